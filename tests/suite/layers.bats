# The driver's dependencies run one way.
load helpers

@test "each of the driver's folders includes only those above it in docs/architecture.md" {
    # shellcheck disable=SC2016
    mapfile -t folders < <(sed -n '/^| `driver\/` | job/,/^$/p' "$ROOT/docs/architecture.md" |
        cut -d'|' -f2 | grep -oP '`\K\w+(?=`)')
    cd "$ROOT/driver"
    printf './%s/\n' "${folders[@]}" | sort | lines_are ./*/
    allowed=(-e '"harness/turn_protocol.h')
    for folder in "${folders[@]}"; do
        allowed+=(-e "\"driver/$folder/")
        upwards=$(grep -r '#include "' "$folder" | grep -vF "${allowed[@]}") || continue
        echo "$upwards" && false
    done
}
