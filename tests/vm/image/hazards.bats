#!/usr/bin/env bats
# What could go wrong only in an image: in general code, or when LLVM sees the whole program.

load ../helpers

# images_match_gcc NAME: without a profile, and then with one of the early rounds. Leaves what the
# passes did in the file `passes`.
images_match_gcc() {
    local stem profile
    stem=$(built "$1")
    transcript "$stem.gcc" >wanted
    grep -qx 'exit status 0' wanted
    EARLY_ROUNDS_ONLY=1 AOTJIT_OPTIONS=save-profile=profile "$stem.vm" >/dev/null
    for profile in "" --profile=profile; do
        "$AOTJIT_CC" -w --image --verify-each --print-passes ${profile:+"$profile"} \
            "$BATS_TEST_DIRNAME/scenarios/$1.c" -o image -lm -pthread 2>>passes
        transcript ./image | diff wanted -
    done
}

@test "an inlined restrict holds for one call in general code too" {
    images_match_gcc restrict_in_general
    grep -q 'chain: exits' passes
}

@test "locals of different blocks share the stack in a function with general code" {
    images_match_gcc scoped_buffers
    grep -q 'descend: exits' passes
}

@test "a recursive function takes on no helper's buffer, nor what was moved off the heap" {
    images_match_gcc helper_frames
    grep -q 'on_heap: heap-to-stack' passes
}

@test "no access moves across a call of the program's own lock" {
    images_match_gcc lock_in_callee
}

@test "a function with a library function's name is the program's own" {
    images_match_gcc namesakes
    images_match_gcc own_mutex
}

@test "constructors run after .preinit_array" {
    images_match_gcc early_constructor
}

@test "a large buffer leaves the stack when its function returns" {
    images_match_gcc large_frames_in_turn
}

@test "a static keeps its value when a call returns twice" {
    images_match_gcc returns_twice
}
