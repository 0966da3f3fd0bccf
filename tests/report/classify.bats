#!/usr/bin/env bats

load helpers

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    awk 'BEGIN { for (i = 0; i < 300; i++) print (i < 40 ? 5 : 1) + i % 7 / 1000 }' >warm.txt
}

@test "the labels of Barrett et al.'s series are reproduced" {
    cd "$BATS_TEST_DIRNAME/../../../shared/data/warmup-series" || skip "the series are not here"
    mapfile -t files < <(tail -n +2 labels.tsv | cut -f1)
    [ "${#files[@]}" -eq 22 ]
    diff <(aotjit classify --tolerance 0.001 "${files[@]}" | cut -f1,2) \
        <(tail -n +2 labels.tsv | cut -f1,2 | tr ' ' -)
}

@test "classify prints the file, the class and the first steady index" {
    run -0 aotjit classify warm.txt
    [ "$output" = $'warm.txt\twarmup\t40' ]
}

@test "steady times in whole milliseconds are flat" {
    awk 'BEGIN { for (i = x = 1; i <= 1000; i++) print 5 + ((x = x * 16807 % 2147483647) % 5 == 0) }' >coarse.txt
    [ "$(aotjit classify coarse.txt)" = $'coarse.txt\tflat\t0' ]
}

@test "the tolerance is a share of the median or an amount" {
    [ "$(aotjit classify --tolerance 500% warm.txt | cut -f2)" = flat ]
    [ "$(aotjit classify --tolerance 3.9 warm.txt | cut -f2)" = warmup ]
    [ "$(aotjit classify --tolerance 4.1 warm.txt | cut -f2)" = flat ]
    run -2 aotjit classify --tolerance 5ms warm.txt
    says '"5ms"'
}

@test "a byte order mark, CRLF, comments and blank lines change nothing" {
    { printf '\xef\xbb\xbf# seconds\r\n\r\n' && sed 's/$/ \r/' warm.txt; } >saved.txt
    [ "$(aotjit classify saved.txt)" = $'saved.txt\twarmup\t40' ]
}

@test "a bad line is named, and the other files are still classified" {
    for line in 1,5 12ms nan -1; do
        printf '1\n%s\n' "$line" >bad.txt
        run -2 aotjit classify bad.txt warm.txt
        says "bad.txt:2: \"$line\""
        says warmup
    done
}

@test "an empty, missing or endless binary file is refused" {
    : >empty.txt
    run -2 aotjit classify empty.txt missing.txt /dev/zero .
    says 'empty.txt: there are no times'
    says 'missing.txt: No such file'
    says '/dev/zero:1:'
}
