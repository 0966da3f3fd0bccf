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

@test "wrong usage is refused" {
    run -2 aotjit compare results/a
    run -2 aotjit compare results/a results/missing
    run -2 aotjit compare results/a results/a --fail-if-slower ten
}
