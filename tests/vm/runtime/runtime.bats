#!/usr/bin/env bats
# The code cache, safepoints, memory protection, linking and threads.
# shellcheck disable=SC2154 # bats sets stderr and stderr_lines.

load ../helpers

# make is given BUILD as the user spelt it, through MAKEFLAGS; the absolute one may hold spaces.
build_tsan_runtime() {
    env -u BUILD make -s -C "$ROOT" vm-tsan LLVM_CONFIG="$(<"${AOTJIT_CC%/bin/*}/share/aotjit/llvm-config")"
}

@test "a full code cache warns once, keeps to its bound, and the program goes on" {
    scenario many_functions "$DIRECT"
    log_shows 'count("code-cache-full") == 0 and at_exit.code_bytes > 8192'
    local unbounded stem
    unbounded=$(from_log 'count("compiled")')
    stem=$(built many_functions)

    AOTJIT_OPTIONS=$DIRECT,code-cache=8k,events=events.jsonl run -0 --separate-stderr "$stem.vm"
    [[ $output == "$("$stem.gcc")" ]]
    [[ ${#stderr_lines[@]} == 1 && $stderr == aotjit:*cache* ]]
    log_shows 'count("code-cache-full") == 1 and count("failed") == 0 and at_exit.code_bytes <= 8192'
    log_shows "count(\"compiled\") | . > 0 and . < $unbounded"
}

@test "a roomy code cache changes nothing" {
    scenario bounds "$DIRECT,code-cache=16m" 4
    log_shows 'levels("digest") == [4] and count("code-cache-full") == 0'
}

@test "no loop polls by default, or with safepoints=none" {
    for option in "" ,safepoints=none; do
        scenario polls "$DIRECT$option"
        log_shows '(events("compiled") | length > 0 and all(.polls == 0)) and count("safepoint") == 0'
    done
}

@test "safepoints=uncounted puts polls in a 64-bit loop but not in an int loop" {
    scenario polls "$DIRECT,safepoints=uncounted"
    log_shows 'optimised("counted")[-1].polls == 0 and optimised("uncounted")[-1].polls > 0'
}

@test "safepoints=all puts polls in both" {
    scenario polls "$DIRECT,safepoints=all"
    log_shows 'optimised("counted")[-1].polls > 0 and optimised("uncounted")[-1].polls > 0'
}

@test "threads stop at polls, as often as safepoint-interval asks" {
    scenario polls "$DIRECT,safepoints=all,safepoint-interval=2" 200
    log_shows 'events("safepoint") | length > 1 and all(.reach_ns > 0 and .threads >= 1 and .threads <= 2)'
    scenario polls "$DIRECT,safepoints=all,safepoint-interval=600000" 50
    log_shows 'count("safepoint") == 0'
}

@test "a child that is forked during a safepoint does not wait for it to end" {
    scenario fork_at_safepoint safepoints=all,safepoint-interval=1
}

@test "no memory is left writable and executable" {
    AOTJIT_OPTIONS=$STEPPED,events=events.jsonl "$(built mappings).vm" >maps
    log_shows 'count("compiled") > 0'
    grep -q ' r-x. ' maps
    run -1 grep ' .wx. ' maps
}

@test "no memory is ever asked for as writable and executable" {
    "$GCC" -shared -fPIC "$BATS_TEST_DIRNAME/scenarios/watch_protections.c" -o watch.so
    local stem
    stem=$(built bounds)
    # The second run takes its code from the disk cache.
    for _ in compile load; do
        LD_PRELOAD=./watch.so AOTJIT_OPTIONS=$STEPPED,cache=cache "$stem.vm" 4 7 2>requests
        [[ $(sort -u requests) == executable ]]
    done
}

@test "a static keeps its value when a call in a native function returns twice" {
    scenario returns_twice ""
}

@test "the VM's linker does what the system's does" {
    "$BATS_TEST_DIRNAME/linker/check.sh" . "$GCC"
}

@test "compiled code reaches data that is gigabytes away" {
    need_x86 "the medium code model is x86-64's"
    for flags in -pie -no-pie; do
        build_both far_data "$BATS_TEST_DIRNAME/scenarios/far_data.c" -mcmodel=medium "$flags"
        matches_gcc ./far_data "$STEPPED"
        log_shows 'count("compiled") > 0 and count("failed") == 0'
        matches_gcc ./far_data mode=eager,inline=0
        log_shows 'levels("add") == [4] and count("failed") == 0'
    done
}

@test "the runtime is clean under ThreadSanitizer with hot code on 4 threads" {
    build_tsan_runtime
    "$GCC" -O2 "$VM_TESTS/programs/threads.c" -o threads.gcc -pthread
    "$AOTJIT_CC" -fsanitize=thread "$VM_TESTS/programs/threads.c" -o threads.vm -pthread
    for options in "$TINY" "$STEPPED" "$TINY,stress-deopt=50,safepoints=all,safepoint-interval=1"; do
        matches_gcc ./threads "$options"
        log_shows 'count("compiled") > 0'
    done
}

@test "ThreadSanitizer does report a race in a program built that way" {
    build_tsan_runtime
    "$GCC" -fsanitize=thread -c "$BATS_TEST_DIRNAME/scenarios/data_race.c" -o race.o
    "$AOTJIT_CC" -fsanitize=thread "$BATS_TEST_DIRNAME/scenarios/trivial.c" race.o -o racy -pthread
    run ! ./racy
    [[ $output == *"ThreadSanitizer: data race"* ]]
}
