#!/usr/bin/env bats

load helpers

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    awk 'BEGIN { for (i = 0; i < 300; i++) print (i < 40 ? 5 : 1) + i % 7 / 1000 }' >warm.txt
}

@test "the labels of Barrett et al.'s series are reproduced" {
    [[ ${WARMUP_SERIES:-} ]] || skip "WARMUP_SERIES does not name their folder; see docs/method.md"
    cd "$WARMUP_SERIES"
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

@test "standard input is read without a file, or as -" {
    [ "$(aotjit classify <warm.txt)" = $'-\twarmup\t40' ]
    [ "$(tac warm.txt | aotjit classify warm.txt - | cut -f1,2 | head -1)" = $'warm.txt\twarmup' ]
    run -2 aotjit classify - <<<$'\n\n1\nx'
    says 'standard input:4: "x"'
}

@test "each fork of JMH's JSON is a series, and a throughput is turned into times" {
    jq -s '[{benchmark: "a.B.run", mode: "avgt", params: {n: "8"}, primaryMetric: {rawData: [., map(1)]}},
            {benchmark: "a.B.run", mode: "thrpt", primaryMetric: {scoreError: "NaN", rawData: [map(1000 / .)]}},
            {benchmark: "a.B.run", mode: "sample", primaryMetric: {rawDataHistogram: [map([[. / 2, 2], [. * 2, 1]])]}}]' \
        warm.txt >jmh.json
    diff <(aotjit classify jmh.json | tr '\t' '|') - <<'END'
jmh.json:a.B.run n=8 avgt fork 1|warmup|40
jmh.json:a.B.run n=8 avgt fork 2|flat|0
jmh.json:a.B.run thrpt fork 1|warmup|40
jmh.json:a.B.run sample fork 1|warmup|40
END
}

@test "each command of hyperfine's JSON is a series" {
    hyperfine -N --runs 3 --export-json real.json true 'echo a' >/dev/null 2>&1
    jq --slurpfile times warm.txt '.results[1].times = $times' real.json >edited.json
    run -0 aotjit classify <edited.json
    [[ ${lines[0]} == -:true$'\t'* && ${lines[1]} == $'-:echo a\twarmup\t40' ]]
}

@test "JSON that is cut short, of another tool or without times is refused" {
    refused() {
        run -2 aotjit classify <<<"$1"
        says "$2"
    }
    refused $'\n{"results":\n [' 'standard input:4: this is not valid JSON'
    refused '[1, 2]' 'holds no results of JMH'
    refused '{"results": [{"command": "a", "times": [1, -1]}]}' '"a": entry 2 gives no time'
    refused '{"results": [{"command": "a"}]}' '"a" has no times'
    refused '[{"benchmark": "b", "mode": "thrpt", "primaryMetric": {"rawData": [[0]]}}]' 'entry 1 gives no time'
    refused '[{"benchmark": "b", "mode": "ss"}]' 'has no rawData'
}
