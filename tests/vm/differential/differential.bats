#!/usr/bin/env bats
# The VM against gcc on code that was not written around it: libraries, random input, benchmarks.

load ../helpers

library_matches_gcc() {
    build_both library "$BATS_TEST_DIRNAME/libraries/$1.c"
    [[ $(transcript ./library.gcc) == *"exit status 0" ]]
    for options in mode=interp "" "$REPEATABLE,quick-threshold=500,opt-threshold=5000,stress-deopt=101"; do
        matches_gcc ./library "$options"
    done
    log_shows 'events("compiled") | any(.level == 4)'
    log_shows 'at_exit | .native_functions < 0.02 * .functions'
}

# ini_list DIRECTORY KEY DEFAULT
ini_list() {
    local value
    value=$(sed -n "s/^$2 *= *//p" "$1/workload.ini" | tr , ' ')
    echo "${value:-$3}"
}

# Says only which kernel differs: whoever tunes the VM must not see the held-out sources.
benchmarks_match_gcc() {
    local directory kernel size stem
    for directory in "$ROOT/benchmarks/$1"/*/; do
        for kernel in $(ini_list "$directory" kernels run); do
            stem=./$(basename "$directory")-$kernel
            "$GCC" -O2 -DKERNEL="$kernel" -c "$BATS_TEST_DIRNAME/workload_main.c" -o main.o
            build_both "$stem" "$directory"*.c main.o &>/dev/null || fail "$stem does not build"
            for size in $(ini_list "$directory" sizes 1); do
                [[ $("$stem.gcc" "$size" | uniq | wc -l) == 1 ]]
                matches_gcc "$stem" "$REPEATABLE" "$size"
                [[ $(from_log 'count("compiled") > 0 and count("native") == 0') == true ]]
            done
        done
    done
}

@test "stb's image writer and reader give gcc's results" {
    library_matches_gcc stb_images
}

@test "xxHash gives gcc's results" {
    library_matches_gcc xxhash
}

@test "uthash gives gcc's results" {
    library_matches_gcc uthash
}

@test "every operator at every width gives gcc's result on seeded operands" {
    "$GCC" -O1 -w -ffp-contract=off -DREFERENCE -c "$BATS_TEST_DIRNAME/arithmetic.c" -o reference.o
    "$AOTJIT_CC" -w -ffp-contract=off "$BATS_TEST_DIRNAME/arithmetic.c" reference.o -o arithmetic
    local seed=0
    for options in mode=interp mode=interp mode=interp "mode=quick,$DIRECT" mode=eager "$STEPPED"; do
        AOTJIT_OPTIONS=$options run -0 ./arithmetic $((++seed))
        [[ $output == "208000 cases agree" ]]
    done
}

@test "random loop nests give gcc's results as their arrays come to overlap" {
    "$GCC" -O1 "$BATS_TEST_DIRNAME/nests.c" -o print-nests
    for seed in {1..8}; do
        ./print-nests "$seed" >program.c
        build_both program -I"$BATS_TEST_DIRNAME" program.c
        EVENT_LOG=calls-$seed.jsonl matches_gcc ./program "$REPEATABLE,osr=0,opt-threshold=100"
        EVENT_LOG=loops-$seed.jsonl matches_gcc ./program "$REPEATABLE,opt-threshold=3000,osr-threshold=60"
    done
    cat ./*-*.jsonl >events.jsonl
    log_shows '[events("deopt")[].reason] | any(. == "overlap") and any(. == "hoisted")'
}

@test "50 csmith programs give gcc's checksums" {
    run -0 "$BATS_TEST_DIRNAME/csmith.sh" 1 58 kept
    [[ ${lines[-1]} =~ ^([0-9]+)\ agree,\ 0\ differ ]]
    ((BASH_REMATCH[1] >= 50))
}

@test "csmith.sh notices a wrong result and keeps the case" {
    printf '#!/bin/sh\nexec "%s" -Dprintf=puts_wrongly "%s" "$@"\n' "$GCC" "$PWD/wrong.o" >wrong-cc
    chmod +x wrong-cc
    echo 'int puts(const char *); int puts_wrongly(void) { return puts("checksum = 0"); }' |
        "$GCC" -x c -c - -o wrong.o
    AOTJIT_CC=$PWD/wrong-cc run -1 "$BATS_TEST_DIRNAME/csmith.sh" 1 1 kept
    [[ ${lines[-1]} == "0 agree, 1 differ"* && -s kept/1/program.c ]]
}

@test "the tuning benchmarks give gcc's checksums" {
    benchmarks_match_gcc tuning
}

@test "the held-out benchmarks give gcc's checksums" {
    benchmarks_match_gcc held-out
}
