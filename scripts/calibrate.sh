#!/bin/bash
# Usage: calibrate.sh AOTJIT DIRECTORY [equal] [planted] [loaded]
# Tests the verdicts on this machine where the truth is known, 40 comparisons each:
#
#   equal    two builds of the same code, one with an unused function added
#   planted  the second build does 10% more work
#   loaded   equal code, while another process loads a core for the second half of the run
set -euo pipefail
aotjit=$1 out=$(realpath -m "$2")
shift 2
(($#)) || set -- equal planted loaded
files=$(realpath "$(dirname "$0")/calibration")
export XDG_CONFIG_HOME=$files
rm -rf "$out"
mkdir -p "$out"
trap 'jobs -pr | xargs -r kill || true' EXIT

# Spins once 20 of the run's 40 groups are stored, for as long as the run lasts.
load_from_halfway() {
    until [[ -e $out/results/loaded/samples/00019.json.gz ]]; do sleep 0.2; done
    while [[ ! -e $out/results/loaded/summary.csv ]]; do :; done
}

# Prints how many of the second variant's cells have a verdict that matches the pattern.
count() {
    awk -F, -v wanted="^($2)\$" '
        NR == 1 { for (i = 1; i <= NF; i++) column[$i] = i; next }
        $column["variant"] != "aot" && $column["verdict"] ~ wanted { found++ }
        END { print found + 0 }' "$out/results/$1/summary.csv"
}

failures=0
expect() {
    local run=$1 pattern=$2 least=$3 most=$4 found outcome=ok
    found=$(count "$run" "$pattern")
    ((least <= found && found <= most)) || { outcome=FAILED && ((++failures)); }
    printf '%-8s %2d of 40 are %-14s (wanted %d to %d): %s\n' "$run" "$found" "$pattern" "$least" "$most" "$outcome"
}

measure() {
    "$aotjit" bench "$files/known" --variants "aot,$2" --out "$out" --name "$1" &>"$out/$1.log" ||
        { cat "$out/$1.log" >&2 && exit 1; }
}

for run; do
    case $run in
    equal)
        measure equal aot-padded
        expect equal 'faster|slower' 0 2
        expect equal same 30 40
        ;;
    planted)
        measure planted aot-planted
        expect planted slower 36 40
        ;;
    loaded)
        load_from_halfway &
        measure loaded aot-padded
        wait
        expect loaded 'faster|slower' 0 2
        ;;
    *) echo "calibrate.sh: \"$run\" is not equal, planted or loaded" >&2 && exit 2 ;;
    esac
done
((failures == 0))
