#!/usr/bin/env bash
# Measures how aotjit-cc's build time and its programs' start-up grow with the size of the program,
# and its build time against clang -O2 on 50,000 lines. AOTJIT_CC and LLVM_CONFIG choose the tools.
set -euo pipefail
export LC_ALL=C

here=$(realpath "$(dirname "$0")")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
ln -s "$(realpath "${AOTJIT_CC:-$here/../../../build/bin/aotjit-cc}")" "$work/aotjit-cc"
ln -s "$("${LLVM_CONFIG:-llvm-config-19}" --bindir)/clang" "$work/clang"
cd "$work"

# median_ms RUNS COMMAND
median_ms() {
    hyperfine -N --style none --runs "$1" --export-json times.json "$2" >/dev/null 2>errors ||
        { cat errors >&2 && return 1; }
    jq '.results[0].median * 1000' times.json
}

generate() {
    awk -v functions="$1" -f "$here/many_functions.awk" >program.c
}

ratio() {
    jq -n "$1 / $2"
}

build_ms=() idle_ms=() busy_ms=()
row='%-12s %12.1f %14.2f %26.2f\n'
printf '%-12s %12s %14s %26s\n' functions "build, ms" "start-up, ms" "calling each once, ms"
for functions in 1000 10000; do
    generate "$functions"
    build_ms+=("$(median_ms 1 './aotjit-cc program.c -o program')")
    idle_ms+=("$(median_ms 30 ./program)")
    busy_ms+=("$(median_ms 30 './program all')")
    # shellcheck disable=SC2059 # One format for three rows.
    printf "$row" "$functions" "${build_ms[-1]}" "${idle_ms[-1]}" "${busy_ms[-1]}"
done
# shellcheck disable=SC2059
printf "$row" "growth (10x)" "$(ratio "${build_ms[1]}" "${build_ms[0]}")" \
    "$(ratio "${idle_ms[1]}" "${idle_ms[0]}")" "$(ratio "${busy_ms[1]}" "${busy_ms[0]}")"

generate 5000
ours_ms=$(median_ms 1 './aotjit-cc program.c -o program')
clang_ms=$(median_ms 1 './clang -O2 program.c -o program')
printf '\n%d lines: aotjit-cc %.0f ms, clang -O2 %.0f ms, ratio %.2f\n' "$(wc -l <program.c)" \
    "$ours_ms" "$clang_ms" "$(ratio "$ours_ms" "$clang_ms")"
