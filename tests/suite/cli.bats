# The command line.
load helpers

@test "every command has help with examples, and is in the man page and the reference" {
    commands=$(aotjit --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')
    lines_are list new check bench run explain recipe report compare classify serve doctor <<<"$commands"
    for command in $commands; do
        run -0 aotjit "$command" --help
        says 'Examples:' "aotjit $command"
        for word in "$command" $(grep -oP '^ +\K--[a-z-]+' <<<"$output"); do
            grep -qF -- "$word" "$ROOT/docs/reference.md"
            grep -qF -- "${word//-/\\-}" "$ROOT/docs/aotjit.1"
        done
    done
    [[ $(aotjit --version) =~ ^aotjit\ [0-9]+\.[0-9]+\.[0-9]+$ ]]
}

@test "a mistyped name gets a suggestion" {
    run -2 aotjit bnech
    says 'did you mean "bench"?'
    run -2 aotjit bench matirx
    says 'did you mean "matrix"?'
    run -2 aotjit bench matrix --variants aot,jitt
    says 'did you mean "jit"?'
    run -2 aotjit bench matrix --varaints=aot
    says 'did you mean "--variants"?'
    run -2 aotjit run matrix mutliply 3
    says 'did you mean "multiply"?'
}

@test "wrong usage is refused before anything is written" {
    while read -r -a options; do
        run -2 aotjit bench leibniz "${options[@]}"
    done <<'END'
--processes 0
--processes 2.5
--min-time 1,5
--min-time nan
--timeout -1
--shard 3/2
--shard 90/99
--filter (
--filter nothing
--name ../up
--name latest
--variants ,
--variants aot:osr=0
--variants jit:cpus=0
--variants aot --baseline jit
--resume
--out
END
    run -2 aotjit run leibniz scalar 1e3
    run -2 aotjit run leibniz scalar
    [[ -z $(ls) ]]
}

@test "a bad workload.ini or claims.ini is a usage error that names the line" {
    good plain 'summary = fine' 'size = 3'
    run -2 aotjit bench plain
    [[ $output == 'aotjit: plain/workload.ini:2: unknown key "size"; did you mean "sizes"?' ]]
    good plain '' 'variants = aot, pog'
    run -2 aotjit check plain --variants aot
    says 'plain/workload.ini:2: unknown variant "pog"'
    good plain
    echo 'nonsense' >plain/claims.ini
    run -2 aotjit check plain
    says plain/claims.ini:1:
}

@test "too many cells are refused" {
    good plain "sizes = $(seq -s ' ' 20000)"
    run -2 aotjit bench plain
    says 'limit of 100000 cells'
}

@test "two workloads of one name are refused, and new overwrites nothing" {
    good a/same
    good b/same
    run -2 aotjit check a/same b/same
    says 'both named "same"'
    run -2 aotjit new a/same
    [[ ! -e a/same/workload.c ]]
}

@test "--dry-run prints one command, which makes the calls from anywhere" {
    workload 'my plain' <<'END'
uint64_t run(void *state) { FILE *log = fopen("calls", "a"); fputc('.', log); fclose(log); return work(state); }
END
    run -0 --separate-stderr aotjit run 'my plain' run 3 --variant jit-interp:cpus=1 --calls 7 --dry-run
    [[ ${#lines[@]} == 1 && ! -e 'my plain/calls' ]]
    [[ $(cd / && sh -c "$output") == 'checksum 000000000000012c' ]]
    [[ $(<'my plain/calls') == ....... ]]
}

@test "a relative path in the VM's options starts where aotjit was run" {
    mkdir 'a, b'
    workload plain <<'END'
uint64_t run(void *state) { return work(state); }
END
    for place in "$PWD" "$PWD/a, b"; do
        AOTJIT_OPTIONS=events=log env -C "$place" \
            aotjit run "$PWD/plain" run 3 --variant jit-eager:dump-ir=ir:cache=kept --calls 1
        [[ -s $place/log && -n $(ls "$place/ir") && -n $(ls "$place/kept") ]]
    done
    [[ ! -e plain/log && ! -e plain/ir && ! -e plain/kept ]]
}

@test "doctor describes the machine, and fails without a tool that a run needs" {
    run -0 aotjit doctor
    says "$(uname -r)" "$(hyperfine --version)"
    GCC=/nonexistent run -1 aotjit doctor
    says 'gcc was not found'
}
