#!/usr/bin/env bats
# The VM against gcc on code that was not written around it: libraries, random input, benchmarks.

load ../helpers

NESTS=$BATS_TEST_DIRNAME/nests/nests.sh

library_matches_gcc() {
    build_both library "$BATS_TEST_DIRNAME/libraries/$1.c"
    [[ $(transcript ./library.gcc) == *"exit status 0" ]]
    for options in mode=interp "$BASELINE" "" "$REPEATABLE,quick-threshold=500,opt-threshold=5000,stress-deopt=101"; do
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
                matches_gcc "$stem" "$BASELINE" "$size"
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
    for options in mode=interp mode=interp "$BASELINE" "$BASELINE" "mode=quick,$DIRECT" mode=eager "$STEPPED"; do
        AOTJIT_OPTIONS=$options run -0 ./arithmetic $((++seed))
        [[ $output == "208000 cases agree" ]]
    done
}

# reached FACT: the number of nests that the file `counts` gives for it.
reached() {
    sed -n "s/^ *\([0-9]*\) $1\$/\1/p" counts
}

@test "60 generated loop nests give gcc's results, and reach the code that they are to test" {
    "$NESTS" 1 60 kept >counts
    grep -qx "60 agree, 0 differ" counts
    (($(reached "level 4") >= 56 && $(reached OSR) >= 24))
    (($(reached "guess: value") >= 30 && $(reached "guess: arrays") >= 12))
    (($(reached "deopt: stress") > 0 && $(reached "compiled more than once") > 0))
}

@test "nests.sh names the one nest that is wrong, keeps it alone and goes on" {
    cat >wrong-cc <<-EOF
	#!/bin/sh
	sed -i '/ nest_4(/,/^}/s/^    return /&1 + /' nests.c
	exec "$GCC" "\$@"
	EOF
    chmod +x wrong-cc
    AOTJIT_CC=$PWD/wrong-cc run -1 "$NESTS" 1 6 kept
    [[ ${lines[-1]} == "5 agree, 1 differ" && $(ls kept) == 4 ]]
    [[ $(grep -c '^HELPERS' kept/4/nests.c) == 1 ]]
    run -1 kept/4/nests 1
    [[ ${lines[1]} == "differs: wrong result" ]]
}

@test "20 csmith programs give gcc's checksums" {
    run -0 "$BATS_TEST_DIRNAME/csmith.sh" 1 25 kept
    [[ ${lines[-1]} =~ ^([0-9]+)\ agree,\ 0\ differ ]]
    ((BASH_REMATCH[1] >= 20))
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
