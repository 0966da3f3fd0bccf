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

@test "another CPU opens with whether the conclusions reproduce, and is told apart by its model" {
    simulate one --cpu "AMD EPYC" --model "family 26, model 2, stepping 1" --workloads 2 --claims "$CLAIM"
    simulate two --cpu "AMD EPYC" --model "family 25, model 1, stepping 1" --sizes 2 --claims "$CLAIM"
    run -0 aotjit compare results/one results/two
    [[ ${lines[0]} == "The conclusions of one on AMD EPYC (Zen 5) reproduce in two on AMD EPYC (Zen 3)"* ]]
    says "over the 4 cases that both share, 9 of 9 agree. Cells' verdicts that are clear in both: 28 of 28"
    says "Findings that are clear in both: 1 of 1 agree. Raw speed."

    simulate three --cpu "AMD EPYC" --model "family 99, model 1, stepping 0" --slowdown 2
    simulate four --cpu "AMD EPYC" --model "family 99, model 2, stepping 0"
    run -0 aotjit compare results/four results/three
    says "four on AMD EPYC (family 99, model 2, stepping 0) partly reproduce in three on AMD EPYC (family 99, model 1,"
    says "7 of 9 agree. What differs: the fastest (jit, then clang-pgo); jit against the best AOT (faster 1.6"
}

@test "the best AOT build of a conclusion is one that both runs have" {
    simulate b --noise 0
    simulate c --noise 0 --crash clang-pgo --cpu "Another CPU"
    run -0 aotjit compare results/b results/c
    says "jit against the best AOT yes faster 2.00× faster 2.00×"
}

@test "start-up and memory have gates of their own" {
    simulate b --startup 1.5 --memory 1.3
    run -0 aotjit compare results/a results/b --fail-if-slower 10
    run -1 aotjit compare results/a results/b --fail-if-startup-slower 40
    says "start-up sim/first/1 jit takes 50% longer to start in b"
    says "cells over the limit: 6"
    run -1 aotjit compare results/a results/b --fail-if-more-memory 25%
    says "memory sim/first/1 jit needs 30% more memory in b: 2.00 MB, up from 1.54 MB"
    run -0 aotjit compare results/a results/b --fail-if-startup-slower 60 --fail-if-more-memory 35
    says "no cell takes over 60% longer to start or needs over 35% more memory. Cells checked: 48."
    simulate program --programs 1
    run -1 aotjit compare results/program results/program --fail-if-startup-slower 10
    says "can check nothing"
}

@test "--format json prints JSON alone, with the figures and the gate's outcome" {
    simulate b --slowdown 2 --commit 0123456789ab --crash pgo
    run -1 --separate-stderr aotjit compare results/a results/b --format json --fail-if-slower 10
    jq -e '.gate.outcome == "failed" and (.gate.objections | length) == 12 and .runs[1].commit == "0123456789ab"
        and (.comparisons[0].cells | length == 48 and
             (map(select(.variant == "jit")) | all(.verdict == "slower" and (.speedup.value - 0.5 | fabs) < 0.01)) and
             (map(select(.variant == "pgo")) | all(.after.status == "crashed" and .speedup == null)))' <<<"$output"
    aotjit compare results/a results/a --format json 2>/dev/null | jq -e '.gate == null'
    run -2 aotjit compare results/a results/a --format xml
}

@test "--format markdown leads with the gate, keeps names as text, and fits a comment" {
    simulate x --sizes 40 --processes 3 --name '<b>|*'
    simulate y --sizes 40 --processes 3 --name '<b>|*' --slowdown 2
    run -1 --separate-stderr aotjit compare results/x results/y --format markdown --fail-if-slower 10
    [[ ${lines[1]} == '**Failed: --fail-if-slower 10: cells over the limit: 80.**' ]]
    says '| \<b\>\|\*/'
    says 'and 55 more'
    run ! says '<b>'
    [ "${#output}" -lt 10000 ]
}

@test "three runs or more get a trend, by commit where they have one" {
    for i in 1 2 3 4 5; do simulate "n$i" --noise 0 --sizes 1 --slowdown "$i" --commit "${i}bcdef012345"; done
    run -0 aotjit compare results/n?
    says "n4 Simulated CPU 4bcdef012345"
    [ "$(sed -n '/^# "sim" "jit"$/,/^$/p' plots/compare-*/all-trend.dat | awk 'NF == 5 { printf "%.1f %s ", $2, $5 }')" = \
        '1.0 "1bcdef0" 2.0 "2bcdef0" 3.0 "3bcdef0" 4.0 "4bcdef0" 5.0 "5bcdef0" ' ]
}

@test "runs that shared their rounds are paired, so a load that both felt cancels" {
    simulate old --noise 0.15 --sizes 1
    cp -r results/old results/new
    edit results/new/samples/00000.json.gz '.cells[7].processes[].main.elapsed_ns |= map(. * 1.2 | round)'
    edit results/old/machine.json '.noise_percent = 50'
    run -3 aotjit compare results/old results/new --fail-if-slower 5
    for name in old new; do edit "results/$name/run.json" '.settings.rounds = "shared"'; done
    run -1 aotjit compare results/old results/new --fail-if-slower 5
    says "sim/first/1 jit takes 20% longer"
    says "cells over the limit: 1"
}
