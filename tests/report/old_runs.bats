#!/usr/bin/env bats
# Runs that earlier versions stored still open whole. runs/format-1 is what commit 298923a wrote,
# and must never be made again. Its steady times, classes and verdicts follow the estimator, so
# they are not pinned.

load helpers

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    mkdir results
    cp -r "$BATS_TEST_DIRNAME/runs/format-1" results/
}

# columns NAME...: of summary.csv, a cell a line, with - for an empty field.
columns() {
    awk -F, -v wanted="$*" '
        NR == 1 { for (i = 1; i <= NF; i++) column[$i] = i; count = split(wanted, names, " "); next }
        { for (i = 1; i <= count; i++)
              printf "%s%s", $column[names[i]] == "" ? "-" : $column[names[i]], i < count ? " " : "\n" }' \
        results/format-1/summary.csv
}

@test "report finds every cell, status, checksum and process of format 1" {
    run -0 aotjit report results/format-1
    says "brittle/run/short jit: the process was killed by SIGABRT"
    says "brittle.c has an #if on __clang__"
    says "AMD EPYC"
    run ! says unfinished
    diff <(columns workload kernel size variant status checksum processes binary_bytes) - <<'END'
shapes run 100 aot ok 00000000000529ae 5 22080
shapes run 100 pgo ok 00000000000529ae 5 22080
shapes run 100 jit ok 00000000000529ae 5 229752
shapes run 1000 aot ok 0000000013e5e51c 5 22080
shapes run 1000 pgo ok 0000000013e5e51c 5 22080
shapes run 1000 jit no-work 0000000013e5e51c 5 229752
brittle run short aot ok f9d70be63bb24e00 5 21960
brittle run short pgo ok f9d70be63bb24e00 5 21960
brittle run short jit crashed - - 220360
END
    [[ $(columns steady_ns startup_ms | grep -cv -e -) == 8 ]]
    [[ $(columns workload shifted_ns | grep -c '^shapes [0-9]') == 6 ]]
    [[ -s plots/format-1/shapes-warmup.svg ]]
    diff -r -x '*.csv' -x '*.md' -x benchmark.json results/format-1 "$BATS_TEST_DIRNAME/runs/format-1"
}

@test "the claims of format 1 are judged from its batches and events" {
    run -0 aotjit report results/format-1
    run -0 tail -n +2 results/format-1/findings.csv
    [[ ${#lines[@]} == 3 ]]
    [[ ${lines[0]} == shapes/compiles,jit,holds,*"5 of 5 processes"* ]]
    [[ ${lines[1]} =~ ^shapes/grows,jit,(holds|unclear), ]]
    [[ ${lines[2]} == shapes/starts,jit,fails,* ]]
}

@test "compare matches every cell of format 1, and puts it beside a run of today" {
    run -0 aotjit compare results/format-1 results/format-1
    says "Verdicts changed: 0. Findings changed: 0."
    [[ $(grep -cE '^(shapes|brittle)/run/[a-z0-9]+ (aot|pgo|jit) ' <<<"$output") == 9 ]]
    says "brittle/run/short jit crashed crashed"
    simulate today
    run -0 aotjit compare results/format-1 results/today
    says "9 only in format-1, 48 only in today"
}
