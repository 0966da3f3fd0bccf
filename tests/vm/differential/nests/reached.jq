# From the event log of one run: a line "NUMBER FACT" for each thing that the VM did with a nest.

def facts:
    (map(select(.event == "compiled" and .level == 4))
     | (.[] | "level 4", (select(.osr) | "OSR"), "guess: \(.speculated[].kind)"),
       (select(group_by(.function) | any(length > 1)) | "compiled more than once")),
    (.[] | select(.event == "deopt") | "deopt: \(.reason)");

[inputs | .number = (.function // "" | capture("^(nest|part)_(?<number>[0-9]+)$").number)]
| group_by(.number)[]
| "\(.[0].number) \(facts)"
