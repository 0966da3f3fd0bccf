#!/usr/bin/env bats
# What depends on the emulated CPU. machine/boot.sh runs these once on each.

load ../vm/helpers

cpu_has() {
    "$BATS_TEST_DIRNAME/machine/run.sh" /bin/grep -qw "$1" /proc/cpuinfo
}

@test "atomics are compiled, whether or not the CPU has LSE" {
    for name in atomics spin_lock; do
        build_both $name "$VM_TESTS/programs/$name.c"
        matches_gcc ./$name mode=eager
        log_shows 'count("compiled") > 1'
    done
}

@test "loops use SVE if the kernel offers it, and otherwise do not" {
    mkdir ir
    scenario vector_loops mode=eager,dump-ir=ir
    if cpu_has sve; then
        grep -q '<vscale x' ir/*.ll
    else
        run -1 grep -q '<vscale x' ir/*.ll
        grep -q '<4 x i32>' ir/*.ll
    fi
}

@test "a wrong guess about a loop is deoptimised" {
    build_both bound "$VM_TESTS/programs/wrong_bound.c"
    matches_gcc ./bound "$STEPPED"
    log_shows 'count("deopt") > 0'
}
