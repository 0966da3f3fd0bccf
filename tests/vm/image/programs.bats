#!/usr/bin/env bats
# Every program in ../programs/ must behave as gcc's build does when it is an image. Training ends
# before the late rounds, in which the programs change what they do.

load ../helpers

# image_matches_gcc OPTIONS SOURCE
image_matches_gcc() {
    local stem options
    stem=$BATS_FILE_TMPDIR/$(basename "$2" .c)
    read -ra options <<<"${1//PROFILE/$stem.profile}"
    if [[ ! -e $stem.wanted ]]; then
        build_both "$stem" "$2" 2>/dev/null
        transcript "$stem.gcc" >"$stem.wanted"
        EARLY_ROUNDS_ONLY=1 AOTJIT_OPTIONS=save-profile=$stem.profile transcript "$stem.vm" >/dev/null
    fi
    "$AOTJIT_CC" --image --verify-each --print-passes "${options[@]}" -w "$2" -o "$stem.image" -lm \
        -pthread 2>"${stem##*/}.passes" && transcript "$stem.image" | cmp -s - "$stem.wanted" && return
    echo "$2 differs from gcc's build with $1"
    return 1
}
export -f image_matches_gcc

all_match_gcc() {
    printf '%s\0' "$VM_TESTS"/programs/*.c |
        xargs -0 -n 1 -P "$(nproc)" bash -c 'image_matches_gcc "$@"' image "$1"
}

@test "images match gcc on input that training did not see, and guess what then changes" {
    all_match_gcc "--profile=PROFILE"
    grep -q 'guesses a value' wrong_bound.passes
    grep -q 'guesses a value' wrong_divisor.passes
    run -1 grep -E 'stale|another program' ./*.passes
}

@test "images match gcc when guards are made to fail" {
    all_match_gcc "--profile=PROFILE --stress-guards=13"
    (($(grep -l ': exits' ./*.passes | wc -l) >= 30))
}

@test "images match gcc without a profile" {
    all_match_gcc ""
    grep -q ': alias-checks' swapped_buffers.passes
}
