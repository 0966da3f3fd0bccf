#!/usr/bin/env bats
# A recursion that fits the stack under gcc -O0 fits it in every tier.

load ../helpers
load modes

setup_file() {
    export STEM=$BATS_FILE_TMPDIR/recursion
    build_both "$STEM" "$BATS_TEST_DIRNAME/scenarios/recursion.c" -O0
}

@test "on the main thread" {
    fits main
}

@test "after the program has raised or lowered its limit" {
    fits raised
    fits lowered
}

@test "under a hard limit, and with little address space" {
    (ulimit -s 8192 && fits main)
    (ulimit -v 150000 && matches_gcc "$STEM" mode=interp main)
}

@test "after the program has limited its address space, which the room does not use up" {
    fits confined
}

@test "without address randomisation, which leaves less space below the stack" {
    needs setarch -R true
    [[ $(AOTJIT_OPTIONS=mode=interp transcript setarch -R "$STEM.vm" main) == "$(transcript "$STEM.gcc" main)" ]]
}

@test "on threads of the default size or their own, which see the size that they asked for" {
    fits threads
    fits c11
}

@test "on threads under a limit on address space" {
    ulimit -v 8000000
    fits c11
}

@test "the room of many threads does not use up a limit on address space or data" {
    scenario many_threads "" address-space
    scenario many_threads "" data
}

@test "a runaway recursion ends in SIGSEGV" {
    ulimit -c 0 -s 512
    for which in runaway runaway-thread; do
        for options in "" mode=interp mode=eager; do
            AOTJIT_OPTIONS=$options run -139 timeout 60 "$STEM.vm" "$which"
        done
    done
}

@test "the programs that it starts get the limit that it had" {
    scenario two_phases "$DIRECT" 'ulimit -s'
}
