bats_require_minimum_version 1.5.0

aotjit() {
    "$BUILD/bin/aotjit" "$@"
}

# simulate NAME [OPTION...]: stores a run with a known truth as results/NAME.
simulate() {
    "$BUILD/tests/simulate-run" "results/$1" "${@:2}"
}

# edit FILE FILTER: changes a stored file, compressed or not, with jq.
edit() {
    zcat -f "$1" | jq -c "$2" | if [[ $1 == *.gz ]]; then gzip; else cat; fi >edited
    mv edited "$1"
}

# field RUN VARIANT COLUMN: of the first cell of that variant in summary.csv.
field() {
    awk -F, -v variant="$2" -v name="$3" '
        NR == 1 { for (i = 1; i <= NF; i++) if ($i == name) column = i }
        $4 == variant { print $column; exit }' "results/$1/summary.csv"
}

# near VALUE EXPECTED: within 3%.
near() {
    awk -v value="$1" -v expected="$2" 'BEGIN { exit !(value > 0.97 * expected && value < 1.03 * expected) }'
}

# says TEXT: whether $output holds TEXT, wherever its lines were wrapped.
says() {
    # shellcheck disable=SC2154 # bats sets it
    tr -s ' \n' ' ' <<<"$output" | grep -qF -- "$1"
}

# shellcheck disable=SC2034 # for --claims
CLAIM='claim = The JIT doubles the speed.
runtime = jit
test = steady(first/10/aot) > 2 * steady(first/10/jit)'
