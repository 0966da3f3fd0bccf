#!/usr/bin/env bats
# backtrace, pthread_exit and pthread_cancel, through every tier.

load ../helpers
load modes

@test "generated code can be unwound, and clean-ups beyond it run" {
    for flags in -fexceptions -fno-exceptions "-fexceptions -no-pie -Wl,--exclude-libs,ALL" -static-libgcc; do
        # shellcheck disable=SC2086 # They are several words.
        build_both unwinding "$BATS_TEST_DIRNAME/scenarios/unwinding.c" $flags
        in_every_mode matches_gcc ./unwinding
    done
    run -0 ./unwinding.gcc
    [[ $output == *"whole: 1"*"whole: 1"*"after exit"*"after cancel" ]]
    matches_gcc ./unwinding "$DIRECT,speculate=0"
    log_shows 'levels("call") == [4]'
}

@test "a program's own malloc can take backtraces" {
    in_every_mode scenario traced_malloc
    log_shows 'count("compiled") > 0'
}
