#!/bin/bash
# Times `aotjit report`, `compare` and `classify` on simulated input of growing size.
# Usage: report-benchmark.sh AOTJIT SIMULATE-RUN
set -euo pipefail

aotjit=$(realpath "$1")
simulate=$(realpath "$2")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# measure LABEL ARGUMENT...
measure() {
    env time -f "$1: %e s, %M kB resident" "$aotjit" "${@:2}" >/dev/null
}

for workloads in 1 26 105; do
    cells=$((workloads * 48))
    "$simulate" "results/$cells" --workloads "$workloads" --noise 0.02
    measure "report, $cells cells" report "results/$cells"
    measure "compare, $cells cells" compare "results/$cells" "results/$cells"
done

awk 'BEGIN { for (i = 0; i < 100000; i++) print 1 + rand() / 50 }' >flat.txt
measure "classify, 100000 flat points" classify flat.txt
