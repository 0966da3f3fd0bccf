#!/bin/bash
# Measures what each of the optimiser's own passes gains, by switching it off wherever it has
# changed something. Prints a row for each pass: in how many cases, the geometric mean of the gain,
# how many cases gain or lose over 5%, and the largest gain.
# Usage: pass-benchmark.sh AOTJIT OUT WORKLOAD...
set -euo pipefail

aotjit=$1
out=$2
shift 2
own_passes=$(grep '^PASS(.*OPTIONAL' "$(dirname "$0")/../jit/common/passes.def" |
    grep -vP ' NULL, +\w+_RECIPE' | cut -d'"' -f2)

# bench NAME WORKLOAD ARGUMENT...
bench() {
    rm -rf "$out/results/$1" "$out/plots/$1"
    "$aotjit" bench --quick --out "$out" --name "$@" >"$out/$1.log"
}

# Prints `KERNEL/SIZE PASS` for each pass that has changed something in that case of a run.
changes() {
    zcat "$out/results/$1"/samples/*.gz | jq -r '"\(.kernel)/\(.size) " +
        ([.. | .passes? // empty | to_entries[] | select(.value.count > 0).key] | unique[])' |
        grep -wF "$own_passes" || true
}

# Prints `PASS GAIN CASE` for each of those changes.
gains() {
    awk -F'[ ,]' 'NR == FNR { changed[$1 " jit:disable=" $2] = $2; next }
        { key = $2 "/" $3 " " $4 }
        key in changed && $12 { print changed[key], 1 / $12, $1 "/" $2 "/" $3 }' \
        <(changes "$1-survey") "$out/results/$1/summary.csv"
}

mkdir -p "$out"
for workload; do
    name=$(basename "$workload")
    echo "measuring $name" >&2
    bench "$name-survey" "$workload" --variants jit --processes 2
    switches=$(changes "$name-survey" | sed 's/.* /,jit:disable=/' | sort -u | tr -d '\n')
    bench "$name" "$workload" --variants "jit$switches" --processes 3
    gains "$name"
done >"$out/gains.txt"

echo "pass cases mean gain lose most"
sort -k1,1 -k2,2g "$out/gains.txt" | awk '
    function finish() {
        printf "%s %d %.2f %d %d %s\n", pass, cases, exp(logs / cases), gain, lose, most
        cases = logs = gain = lose = 0
    }
    cases && $1 != pass { finish() }
    { pass = $1; cases++; logs += log($2); gain += $2 > 1.05; lose += $2 < 1 / 1.05
      most = sprintf("%.1f %s", $2, $3) }
    END { if (cases) finish() }'
