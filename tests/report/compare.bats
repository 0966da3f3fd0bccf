#!/usr/bin/env bats

load helpers

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    simulate a --claims "$CLAIM"
}

@test "a run beside itself has nothing to report" {
    run -0 aotjit compare results/a results/a --fail-if-slower 0
    says "1.00× the speed of a"
    says "Verdicts changed: 0. Findings changed: 0."
    run ! says warning
}

@test "changed verdicts, findings and machines are named, in the terminal and on the page" {
    simulate b --claims "$CLAIM" --cpu "Another CPU" --slowdown 8
    run -0 aotjit compare results/a results/b --out "else where"
    says "Verdicts changed: 6. Findings changed: 1."
    [[ $output =~ sim/first/10\ jit\ +faster\ [0-9.]+×\ +slower ]]
    says "holds fails"
    says "cpu Simulated CPU Another CPU"
    grep -q "Another CPU" "else where/plots/compare-a-vs-b/index.html"
}

@test "another source or checksum is warned of" {
    simulate b --hash edited
    run -0 aotjit compare results/a results/b
    says "sim: its source differs"
    says "its checksum differs"
}

@test "--fail-if-slower fails on a slowdown past its limit, in any later run" {
    simulate b --slowdown 1.2
    run -0 aotjit compare results/a results/b --fail-if-slower 25
    run -0 aotjit compare results/b results/a --fail-if-slower 10
    run -1 aotjit compare results/a results/a results/b --fail-if-slower 10%
    says "sim/first/1 jit takes 20% longer in b"
}

@test "--fail-if-slower fails on a new crash, and when there is nothing to check" {
    simulate crashed --crash pgo
    run -1 aotjit compare results/a results/crashed --fail-if-slower 10
    says "crashed sim/first/1 pgo"
    simulate other --name other
    run -0 aotjit compare results/a results/other
    says "48 only in a, 48 only in other"
    run -1 aotjit compare results/a results/other --fail-if-slower 10
}

# edit FILE FILTER: changes a stored file, compressed or not, with jq.
edit() {
    zcat -f "$1" | jq -c "$2" | if [[ $1 == *.gz ]]; then gzip; else cat; fi >edited
    mv edited "$1"
}

@test "--fail-if-slower passes neither an unfinished run nor a cell that it could not check" {
    simulate killed
    rm results/killed/samples/00005.json.gz
    run -1 aotjit compare results/a results/killed --fail-if-slower 10
    says "killed has 5 of its 6 cases"
    run -1 aotjit compare results/killed results/a --fail-if-slower 10
    simulate fewer --sizes 2
    run -1 aotjit compare results/a results/fewer --fail-if-slower 10
    says "missing sim/first/100 aot is not in fewer"
    simulate skipped
    edit results/skipped/samples/00000.json.gz \
        '.cells[7] += {status: "skipped", message: "no LLVM", processes: [], startup_ns: []}'
    run -1 aotjit compare results/a results/skipped --fail-if-slower 10
    says "skipped sim/first/1 jit in skipped: no LLVM"
    run -0 aotjit compare results/skipped results/a --fail-if-slower 10
    says "Cells checked: 47."
}

@test "--fail-if-slower does not pass a cell without a steady time" {
    simulate zero --zero
    cp results/zero/samples/00000.json.gz first.gz
    simulate b
    mv first.gz results/b/samples/00000.json.gz
    run -1 aotjit compare results/a results/b --fail-if-slower 10
    says "not settled sim/first/1 aot has no steady time in b"
    simulate c
    edit results/c/samples/00000.json.gz '.cells[].processes[].main.settled = false'
    run -1 aotjit compare results/a results/c --fail-if-slower 10
    says "not settled sim/first/1 aot has no steady time in c"
}

@test "--fail-if-slower fails on a checksum that changed by more than the tolerance" {
    simulate b
    edit results/a/samples/00000.json.gz '.cells[].checksum = "3ff0000000000000"'
    edit results/b/samples/00000.json.gz '.cells[].checksum = "3ff0000000000001"'
    run -1 aotjit compare results/a results/b --fail-if-slower 10
    says "sim/first/1 aot computes another result in b"
    edit results/b/run.json '.workloads[].tolerance = 1e-9'
    run -0 aotjit compare results/a results/b --fail-if-slower 10
    simulate shifts --shift
    cp -r results/shifts results/changed
    edit results/changed/samples/00001.json.gz '.cells[].processes[].shifted.checksum = "0000000000000bad"'
    run -1 aotjit compare results/shifts results/changed --fail-if-slower 10
    says "cells with another result: 8"
}

@test "wide intervals neither pass nor fail, and name no winner" {
    simulate noisy --noise 0.3
    simulate again --noise 0.3 --cpu "Another seed"
    run -3 aotjit compare results/noisy results/again --fail-if-slower 10
    says "Neither run is clearly faster"
    says "95% interval"
    says "cannot tell sim/"
    says "--processes 20"
    simulate once --processes 1
    run -3 aotjit compare results/a results/once --fail-if-slower 10
}

@test "a slowdown within the noise that a run recorded is no regression, and one beyond it is" {
    simulate b --slowdown 1.25
    edit results/a/machine.json '.noise_percent = 12'
    edit results/b/machine.json '.noise_percent = 40 | .busy_cpus = 1.5'
    run -3 aotjit compare results/a results/b --fail-if-slower 10
    says "was 12% in a and 40% in b (other programs kept 1.5 CPUs busy). Measure both runs again"
    run ! says "longer in b"
    simulate c --slowdown 4
    edit results/c/machine.json '.noise_percent = 900'
    run -1 aotjit compare results/a results/c --fail-if-slower 10
}

@test "the headline names the slower run, and a cell's speed is the quotient of its times" {
    simulate b --slowdown 8
    run -0 aotjit compare results/a results/b
    says "b is slower: b runs at 0.771× the speed of a (geometric mean; 95% interval"
    read -r _ _ before _ after _ speed < <(grep -E '^sim/first/1 jit +[0-9.]+ ns' <<<"$output")
    near "${speed%×}" "$(awk "BEGIN { print $before / $after }")"
}

@test "wrong usage is refused" {
    run -2 aotjit compare results/a
    run -2 aotjit compare results/a results/missing
    run -2 aotjit compare results/a results/a --fail-if-slower ten
}
