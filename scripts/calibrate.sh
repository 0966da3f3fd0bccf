#!/bin/bash
# Usage: calibrate.sh AOTJIT DIRECTORY [CHECK...]
# Tests the figures on this machine where the truth is known. Each check runs twice: on the machine
# as it is, and beside a neighbour that comes and goes. CHECK:quiet or CHECK:neighbour picks one.
#
#   known   50 comparisons each of equal code, 2% more work and 10% more; none of it warms up
#   rare    kernels with one slow call in 50, and one in 200,000
#   empty   an empty kernel in every compiled variant
#   longer  the default speed-ups against those with --min-time 1
#   suite   all the bundled workloads, twice
set -euo pipefail
aotjit=$1 out=$(realpath -m "$2")
shift 2
(($#)) || set -- known rare empty
files=$(realpath "$(dirname "$0")/calibration")
export XDG_CONFIG_HOME=$files
mkdir -p "$out"
trap 'jobs -pr | xargs -r kill || true' EXIT

# For up to two seconds at a time: away, on one CPU, or on all of them.
neighbour() {
    local seconds loads=(0 1 "$(nproc)")
    while :; do
        seconds=$((RANDOM % 2)).$((RANDOM % 9 + 1))
        for ((spinner = loads[RANDOM % 3]; spinner > 0; spinner--)); do
            timeout "$seconds" sh -c 'while :; do :; done' &
        done
        sleep "$seconds"
    done
}

# measure RUN ARGUMENT...
measure() {
    rm -rf "$out/results/$1-$machine" "$out/plots/$1-$machine"
    "$aotjit" bench "${@:2}" --out "$out" --name "$1-$machine" &>"$out/$1-$machine.log" ||
        { cat "$out/$1-$machine.log" >&2 && exit 1; }
}

# figure PROGRAM RUN...: what an awk program prints at its end. For each cell it has `cell(COLUMN)`,
# the cell's `name` and the `run`'s number. `tally(CONDITION)` makes it print a share in percent.
figure() {
    local run tables=()
    for run in "${@:2}"; do tables+=("$out/results/$run-$machine/summary.csv"); done
    awk -F, '
        function cell(heading) { return $column[heading] }
        function tally(condition) { hits += condition; tallied++ }
        FNR == 1 { for (i = 1; i <= NF; i++) column[$i] = i; run++; next }
        { name = $1 "/" $2 "/" $3 " " $4; compared = cell("verdict") && $4 != cell("baseline") }
        END { if (tallied) printf "%.1f", 100 * hits / tallied }'"
        $1" "${tables[@]}"
}

failures=0
# expect WHAT RELATION BOUND PERCENT
expect() {
    local outcome=ok
    awk "BEGIN { exit !(\"$4\" != \"\" && ${4:-0} $2 $3) }" || { outcome=FAILED && ((++failures)); }
    printf '%-10s %-52s %5s%% (wanted %s %s%%): %s\n' "$machine" "$1" "$4" "$2" "$3" "$outcome"
}

check_known() {
    measure known "$files/known"
    expect 'equal code is faster or slower' '<=' 2 \
        "$(figure 'cell("variant") == "aot-padded" { tally(cell("verdict") ~ /faster|slower/) }' known)"
    expect '2% more work has an interval below 1' '>=' 90 \
        "$(figure 'cell("variant") == "aot-plus-2" { tally(compared && cell("speedup_high") < 1) }' known)"
    expect '10% more work is slower' '>=' 98 \
        "$(figure 'cell("variant") == "aot-plus-10" { tally(cell("verdict") == "slower") }' known)"
    expect 'native code is flat' '>=' 95 "$(figure '{ tally(cell("warmup_class") == "flat") }' known)"
}

check_rare() {
    measure rare "$files/rare"
    expect 'rare slow calls are within 10%, or not settled' '>=' 100 "$(figure '
        cell("kernel") == "even" { even[cell("size")] = cell("steady_ns"); next }
        { error = cell("steady_ns") / even[cell("size")] - 1
          tally(error ^ 2 <= 0.1 ^ 2 || cell("warmup_class") == "no-steady-state") }' rare)"
}

check_empty() {
    measure empty empty --variants default,pgo-exact,pgo-flags,jit-quick,jit-eager,jit-cached,jit-safepoint
    expect 'an empty kernel is no-work' '>=' 100 "$(figure '{ tally(cell("status") == "no-work") }' empty)"
}

check_longer() {
    local cells=(leibniz strings loops matrix --variants 'aot,pgo-native,jit'
        --filter '(scalar|builder|concat|sum_int)/1000$|multiply/(4|16)$')
    measure usual "${cells[@]}"
    measure longer "${cells[@]}" --min-time 1 --processes 8
    expect 'speed-ups differ from those with --min-time 1 by' '<=' 3 "$(figure '
        run == 1 && compared { usual[name] = cell("speedup") }
        run == 2 && compared && name in usual { logs += sqrt(log(usual[name] / cell("speedup")) ^ 2); cells++ }
        END { printf "%.1f", 100 * (exp(logs / cells) - 1) }' usual longer)"
}

check_suite() {
    measure first
    measure second
    expect 'verdicts are unclear' '<' 4 \
        "$(figure 'compared { tally(cell("verdict") == "unclear") }' first second)"
    expect 'two runs agree on a verdict' '>=' 95 "$(figure '
        run == 1 && compared { first[name] = cell("verdict") }
        run == 2 && (compared || name in first) { tally(first[name] == cell("verdict")) }' first second)"
}

for request; do
    [[ $request =~ ^(known|rare|empty|longer|suite)(:(quiet|neighbour))?$ ]] ||
        { echo "calibrate.sh: \"$request\" is not known, rare, empty, longer or suite" >&2 && exit 2; }
    for machine in ${BASH_REMATCH[3]:-quiet neighbour}; do
        [[ $machine == quiet ]] || neighbour &
        "check_${request%:*}"
        jobs -pr | xargs -r kill
        wait
    done
done
((failures == 0))
