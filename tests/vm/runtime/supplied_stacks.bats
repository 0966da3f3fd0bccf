#!/usr/bin/env bats
# A recursion that fits under gcc -O0 also fits a stack that the program supplies.

load ../helpers
load modes

setup_file() {
    export STEM=$BATS_FILE_TMPDIR/supplied_stacks
    build_both "$STEM" "$BATS_TEST_DIRNAME/scenarios/supplied_stacks.c" -O0
}

@test "in a coroutine" {
    fits coroutine
}

@test "on a thread with the program's memory" {
    fits thread
}

@test "on a timer's thread" {
    fits timer
}

@test "a coroutine that is suspended deep down can go on in another thread" {
    fits migrated
}

@test "coroutines that are abandoned deep down do not use up memory" {
    fits abandoned
}

@test "longjmp leads back from deep down, also when it is fortified" {
    fits jump
    build_both fortified "$BATS_TEST_DIRNAME/scenarios/supplied_stacks.c" -D_FORTIFY_SOURCE=2
    matches_gcc ./fortified mode=interp jump
}

@test "backtrace and pthread_exit unwind from deep down" {
    fits exit
}

@test "compiling and linking fit a stack of 4 kB" {
    local options
    for options in "" "$BASELINE" mode=eager "mode=quick,$REPEATABLE,$TINY" "$STEPPED" "$REPEATABLE,$TINY,stress-deopt=13"; do
        [[ $(AOTJIT_OPTIONS=$options transcript "$STEM.vm" tiny) == "$(transcript "$STEM.gcc" tiny)" ]]
    done
    # Logging a deoptimisation or an OSR entry would not fit.
    matches_gcc "$STEM" "$DIRECT,speculate=0" tiny
    log_shows 'count("compiled") > 0'
}

@test "a shallow coroutine gets its arguments, and has its frames in the program's memory" {
    fits shallow
}

@test "a stack keeps its room after a local array in it was a coroutine's" {
    fits reused
}
