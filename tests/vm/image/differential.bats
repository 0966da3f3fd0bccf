#!/usr/bin/env bats
# Trained images against gcc, on the code of ../differential.

load ../helpers

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    export REAL_CC=$AOTJIT_CC PASSES_LOG=$PWD/passes
    export AOTJIT_CC=$BATS_TEST_DIRNAME/trained-cc.sh
}

# functions_with PASS: how many functions it changed.
functions_with() {
    grep -c ": $1 " passes
}

@test "generated loop nests give gcc's results on calls that training saw, and on others" {
    TRAIN_ARGUMENTS=1 run -0 "$VM_TESTS/differential/nests/nests.sh" 1 40 kept
    [[ ${lines[-1]} == "40 agree, 0 differ" ]]
    (($(functions_with exits) >= 20 && $(functions_with versions) >= 3))
    (($(functions_with alias-checks) >= 5))
}

@test "generated loop nests give gcc's results when guards are made to fail" {
    TRAIN_ARGUMENTS=1 IMAGE_OPTIONS=--stress-guards=11 \
        run -0 "$VM_TESTS/differential/nests/nests.sh" 41 60 kept
    [[ ${lines[-1]} == "20 agree, 0 differ" ]]
    (($(functions_with exits) >= 10))
}

@test "csmith's programs give gcc's checksums when guards are made to fail" {
    IMAGE_OPTIONS=--stress-guards=3 run -0 "$VM_TESTS/differential/csmith.sh" 1 8 kept
    [[ ${lines[-1]} =~ ^([0-9]+)\ agree,\ 0\ differ ]]
    ((BASH_REMATCH[1] >= 6))
}

@test "libraries give gcc's results" {
    for library in stb_images xxhash uthash; do
        IMAGE_OPTIONS=--stress-guards=101 build_both "$library" "$VM_TESTS/differential/libraries/$library.c"
        [[ $(transcript "./$library.gcc") == *"exit status 0" ]]
        matches_gcc "./$library" ""
    done
    (($(functions_with exits) > 0))
}
