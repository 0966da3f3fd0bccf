#!/usr/bin/env bats
# What the pages say. tests/report/simulate_run.c has the truth behind these runs.

load helpers

setup() {
    cd "$BATS_TEST_TMPDIR" || return
}

@test "the advice names the length at which the lead changes" {
    # A job of L takes L / 2.5 under clang-pgo and 30 ms + L / 4 under jit: equal at 200 ms.
    simulate a --programs 1 --noise 0
    run -0 aotjit report results/a
    says "Up to 200 ms: clang-pgo (takes 0.400× the time of aot at 200 ms). From 200 ms on: jit (takes 0.280×"
    near "$(awk '$5 == "\"jit\"" { print $1 }' plots/a/all-job-length.dat)" 200e6
    grep -q 'Up to 200 ms' plots/a/index.html results/a/summary.md

    # In 19 ms of interpreting jit does 19 / 30 ms of its work: 19.4 ms + L / 4 = 0.6 ms + L / 2.5.
    simulate kernels --noise 0
    run -0 aotjit report results/kernels
    says "Up to 130 ms: clang-pgo"
    says "From 130 ms on: jit (takes 0.252× the time of aot at 10 s)"
}

@test "the advice names no winner that noise could explain, and no JIT that loses" {
    simulate once --processes 1
    run -0 aotjit report results/once
    says "to 10 s: aot (nothing else is clearly quicker)"
    simulate lost --noise 0 --slowdown 8
    run -0 aotjit report results/lost
    says "to 10 s: clang-pgo (takes 0.400×"
}

@test "kernels and whole programs are told apart, with what was tuned on and what exits with an error" {
    simulate a --workloads 4 --programs 2
    edit results/a/run.json '.workloads[2] += {tuned: true, package: "lua 5.4"}'
    edit results/a/samples/00012.json.gz '.trained = true | .cells[].message = "it exits with status 2"'
    run -0 aotjit report results/a
    says "Whole programs Not tuned on Our compiler was tuned on 1 of these 2 workloads"
    says "Beware sim-3/first/1 may be timing an error message: it exits with status 2"
    grep -q 'class="alert">sim-3/first/1 may be timing' plots/a/index.html
    grep -q 'sim-3 †' plots/a/index.html
    grep -q 'built from lua 5.4 · our compiler was tuned on it' plots/a/workload-sim-3.html
    [ "$(grep -c '>sim-3/first/1</a> <small>trained' plots/a/cases.html)" -eq 2 ]
    grep -q 'tuned on sim-3. Built from lua 5.4' results/a/summary.md
    [ "$(grep -c '^| variant | speed-up' results/a/summary.md)" -eq 2 ]
}

@test "every link leads to a file in the folder, and to an id in it" {
    simulate a --workloads 2 --name 'Odd #1?' --claims \
        $'[two words]\nclaim = It is quick.\nroles = it\nruntime = jit: jit\nruntime = gcc: aot\ntest = steady(*/*/it) < 1 s'
    aotjit report results/a
    cd plots/a
    cmp summary.csv ../../results/a/summary.csv
    grep -ohE '(href|src|srcset)="[^"#:]+(#[^"]*)?"' ./*.html | cut -d'"' -f2 | sort -u >../links
    grep -q '#finding-Odd%20%231%3F/two%20words-on-gcc$' ../links
    while IFS='#' read -r file id; do
        [ -s "$file" ]
        [ -z "$id" ] || grep -qF "id=\"$id\"" "$file"
    done <../links
}

@test "a workload's page has its source, and each finding's figures, reason and command" {
    simulate a --noise 0 --slowdown 8 --source $'a < b\r\n\r\nc' \
        --claims "$CLAIM"$'\nbecause = It guesses: well.\nunless = jit: It was slowed.'
    aotjit report results/a
    output=$(<plots/a/workload-sim.html)
    says '<span id="run.c:1">a &lt; b</span><span id="run.c:2"></span><span id="run.c:3">c</span>'
    says 'id="finding-sim"'
    says 'time per call of first/10 under aot: 1.00 µs time per call of first/10 under jit: 2.00 µs'
    says 'It guesses: well.'
    says 'It was slowed.'
    says '>aotjit bench sim --variants aot,jit<'
    simulate held --claims "$CLAIM"$'\nunless = jit: It was slowed.'
    aotjit report results/held
    run -1 grep 'It was slowed' plots/held/workload-sim.html
}

@test "every case has a warm-up curve, and a plot's data names its cases" {
    simulate a --sizes 13 --processes 2
    aotjit report results/a
    [ "$(cat plots/a/sim*-warmup.dat | grep -E '^# "[a-z]+/[0-9]+" "jit"$' | sort -u | wc -l)" -eq 26 ]
    [ "$(grep -c '"sim/second/100"$' plots/a/all-overview.dat)" -eq 7 ]
}

@test "a slow variant's bar is broken off, and keeps its true figure" {
    simulate a --noise 0 --slowdown 400
    aotjit report results/a
    # jit takes 10 µs; the longest of the others, 125 ns.
    read -r _ value _ _ _ end _ < <(grep -m1 '"jit"$' <(grep -v '^#' plots/a/sim-steady.dat))
    near "$value" 10000
    near "$end" 156
    grep -q '>10.0 µs<' plots/a/sim-steady.svg
}
