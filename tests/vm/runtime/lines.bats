#!/usr/bin/env bats
# Source lines and names: in the log, in a jitdump and in an image. Switching one guess off.

load ../helpers

# line_of WORD: the number of the line whose comment is that word.
line_of() {
    grep -n "/\* $1 \*/" "$VM_TESTS/runtime/scenarios/named.c" | cut -d: -f1
}

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    cp "$VM_TESTS/runtime/scenarios/named.c" .
    "$AOTJIT_CC" named.c -o program
    "$GCC" -O2 named.c -o native
}

# guesses [OPTIONS]: runs the program, and prints each guess once.
guesses() {
    [[ $(AOTJIT_OPTIONS=$DIRECT,verify-each,events=events.jsonl,${1:-} ./program) == "$(./native)" ]] &&
        jq -r '.speculated[]? | "\(.file):\(.line) \(.what) \(.values | join(","))"' events.jsonl | sort -u
}

id_of() {
    jq -rs --arg kind "$1" '[.[].speculated[]? | select(.kind == $kind)][0].guess' events.jsonl
}

# The instructions of each function that LLVM compiled, in bytes.
code_sizes() {
    jq -c 'select(.event == "compiled" and .level == 4) | [.function, .code_bytes]' events.jsonl
}

@test "a guess names its line and its variable, and so does its failure" {
    guesses >made
    grep -Fx "named.c:$(line_of first) field format->divisor 7" made
    grep -Fx "named.c:$(line_of nested) field format->window.shift 3" made
    grep -Fx "named.c:$(line_of parameter) argument base 10" made
    grep -Fx "named.c:$(line_of global) global modulus 13" made
    grep -Fx "named.c:$(line_of call) call through field format[].finish twice" made
    grep -Fx "named.c:$(line_of rows) the arrays of a loop do not overlap " made
    [[ $(jq -r 'select(.event == "deopt") | "\(.file):\(.line)"' events.jsonl) == "named.c:$(line_of parameter)" ]]
    [[ $(jq -s '[.[] | select(.event == "deopt").guess] - [.[].speculated[]?.guess]' events.jsonl) == '[]' ]]
}

@test "no-guess switches off one guess, and leaves the others" {
    guesses >all
    local target arrays
    target=$(id_of target) arrays=$(id_of arrays)
    guesses no-guess=7 | diff - <(grep -v ' 7$' all)
    guesses "no-guess=$target,no-guess=$arrays" | diff - <(grep -v 'twice\|overlap' all)
    guesses no-guess=value-999999,no-guess=-7 | diff - all
    for wrong in '' x value- branch--1 7x; do
        AOTJIT_OPTIONS=no-guess=$wrong run -2 ./program
    done
}

@test "asking for lines, with -g or for a jitdump, changes no code" {
    guesses >plain
    code_sizes >sizes
    guesses jitdump=dump | diff - plain
    code_sizes | diff - sizes
    grep -aq 'named\.c' dump/jit-*.dump
    "$AOTJIT_CC" -g named.c -o program
    guesses | diff - plain
    code_sizes | diff - sizes
}

@test "perf finds the lines of generated code in a jitdump" {
    perf record -q -k mono -e cpu-clock:u -o probe.data true 2>/dev/null || skip "perf cannot record here"
    export HOME=$PWD # for perf's cache
    AOTJIT_OPTIONS=jitdump=dump,inline=0 perf record -q -k mono -e cpu-clock:u -o raw.data ./program 300
    perf inject --jit -i raw.data -o perf.data
    perf annotate -i perf.data --stdio --symbol scale >annotated
    grep -F 'jitted-' annotated
    grep -F '/* first */' annotated
}

@test "an image has lines with -g1, and the same code" {
    AOTJIT_OPTIONS=save-profile=profile ./program
    "$AOTJIT_CC" --image --profile=profile --fresh-profile named.c -o plain
    "$AOTJIT_CC" --image --profile=profile --fresh-profile --verify-each -g1 named.c -o lined
    cmp <(objdump -s -j .text plain | tail -n +4) <(objdump -s -j .text lined | tail -n +4)
    objdump -dl lined | grep -q "named.c:$(line_of first)\b"
    run ! grep -q named.c: <(objdump -dl plain)
}
