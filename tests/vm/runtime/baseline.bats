#!/usr/bin/env bats
# What only the baseline tier has. That its code is right is checked wherever the other tiers' is.

load ../helpers

@test "baseline code gathers exactly the interpreter's profile" {
    local name
    for name in switch control_flow function_pointers wrong_bound; do
        "$AOTJIT_CC" -w "$VM_TESTS/programs/$name.c" -o "$name" -lm
        AOTJIT_OPTIONS=mode=interp,save-profile=$name.interpreted "./$name"
        AOTJIT_OPTIONS=$BASELINE,save-profile=$name.baseline,events=events.jsonl "./$name"
        log_shows 'levels("main") == [3]'
        # Each file names its run, and ends in a checksum.
        diff <(grep -Ev '^(run|end) ' "$name.interpreted") <(grep -Ev '^(run|end) ' "$name.baseline")
    done
}

@test "a function keeps its baseline code through a failed guard" {
    scenario bounds "$STEPPED,osr=0" 4 7
    log_shows 'count("deopt") == 1 and levels("digest") == [3, 4, 4]'
    # shellcheck disable=SC2016 # jq's variable.
    log_shows 'compiled("digest")[0].id as $id | life($id) == ["compiled"]'
}

@test "baseline code takes at most half of the code cache, and the rest is interpreted" {
    scenario many_functions "$BASELINE"
    log_shows 'at_exit.code_bytes > 4096'
    scenario many_functions "$BASELINE,code-cache=8k"
    log_shows '(baseline | length > 0) and at_exit.code_bytes <= 4096'
}

@test "baseline code reaches its counters in a program at a fixed address" {
    "$GCC" -O2 "$BATS_TEST_DIRNAME/scenarios/many_functions.c" -o fixed.gcc
    # So low that there is no room below it.
    "$AOTJIT_CC" -no-pie -Wl,--image-base=0x10000 "$BATS_TEST_DIRNAME/scenarios/many_functions.c" -o fixed.vm
    matches_gcc ./fixed "$BASELINE"
    log_shows 'levels("stir_49") == [3]'
}

@test "a signal can unwind baseline code from any instruction" {
    scenario interrupted "$BASELINE"
    log_shows 'levels("leaf") == [3] and levels("middle") == [3]'
}
