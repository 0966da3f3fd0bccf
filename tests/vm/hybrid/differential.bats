#!/usr/bin/env bats
# Hybrids against gcc, on ../programs and the code of ../differential.

load ../helpers
load hybrid

# program_matches_gcc SOURCE OPTIONS...: leaves the last run's log as NAME.jsonl.
program_matches_gcc() {
    local stem options
    stem=./$(basename "$1" .c)
    build_both "$stem" "$1" || return
    for options in "${@:2}"; do
        EVENT_LOG=$stem.jsonl matches_gcc "$stem" "$options" || return
    done
}
export -f program_matches_gcc

@test "programs match gcc in native code, and when they keep changing to and from the VM" {
    local eager=quick-threshold=3,opt-threshold=10,osr-threshold=30
    printf '%s\0' "$VM_TESTS"/programs/*.c | xargs -0 -I {} -P "$(nproc)" \
        bash -c 'program_matches_gcc "$@"' hybrid {} "$NATIVE" \
        "window=2,$eager" "$RESTLESS,$REPEATABLE,$eager,stress-deopt=13"
    (($(grep -l '"level":4' ./*.jsonl | wc -l) >= 80))
    (($(grep -l '"event":"deopt"' ./*.jsonl | wc -l) >= 20))
}

@test "generated loop nests give gcc's results" {
    MORE_OPTIONS=$RESTLESS run -0 "$VM_TESTS/differential/nests/nests.sh" 1 12 kept
    [[ ${lines[-1]} == "12 agree, 0 differ" && $output == *"level 4"* ]]
}

@test "csmith's programs give gcc's checksums" {
    MORE_OPTIONS=$RESTLESS run -0 "$VM_TESTS/differential/csmith.sh" 1 3 kept
    [[ ${lines[-1]} == *" agree, 0 differ"* ]]
}
