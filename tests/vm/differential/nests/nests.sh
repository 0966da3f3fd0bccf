#!/usr/bin/env bash
# Compares the VM with gcc on generated loop nests, one a seed, on every CPU.
#
# usage: nests.sh FIRST LAST [DIR]
#
# A nest that differs is kept alone in DIR/NUMBER (build/nests by default), with the call that went
# wrong and the command that repeats it. AOTJIT_CC and GCC choose the compilers, and MORE_OPTIONS
# is added to the VM's options. Exits with 1 if any nest differs.
set -euo pipefail

here=$(realpath "$(dirname "$0")")
AOTJIT_CC=$(realpath "${AOTJIT_CC:-$here/../../../../build/bin/aotjit-cc}")
export here AOTJIT_CC GCC=${GCC:-gcc}
NESTS_IN_A_PROGRAM=25

# Compiles take most of the time, so each nest gets two of the three modes.
modes_for() {
    if (($1 % 2)); then echo whole baseline osr; else echo whole baseline stress; fi
}

# Prints the seed of the mode's calls, and its options. driver.c warms a nest past these thresholds.
mode_settings() {
    local always=background=0,decay=0,verify-each${MORE_OPTIONS:+,$MORE_OPTIONS}
    case $1 in
    whole) echo 1 "$always,osr=0,opt-threshold=20000" ;;
    osr) echo 2 "$always,opt-threshold=2000000000,osr-threshold=10000" ;;
    stress) echo 3 "$always,osr=0,opt-threshold=20000,stress-deopt=11" ;;
    baseline) echo 4 "$always,mode=baseline" ;;
    esac
}

# build NUMBER...: makes nests.c and ./nests in the current directory. The nests share their modes.
build() {
    local flags=(-w -ffp-contract=off -I"$here")
    [[ $(modes_for "$1") != *osr* ]] || flags+=(-DFOR_OSR)
    "$work/generate" "$here/nests.grammar" "$@" >nests.c &&
        "$GCC" -O0 -pipe "${flags[@]}" -DREFERENCE -c nests.c -o reference.o \
            -fsanitize=shift,integer-divide-by-zero,signed-integer-overflow,bounds,pointer-overflow \
            -fsanitize-undefined-trap-on-error &&
        "$AOTJIT_CC" "${flags[@]}" nests.c reference.o "$work"/*.o -lm -o nests
}

# keep NUMBER MODE: takes the nest's own output on standard input.
keep() {
    local seed options
    read -r seed options < <(mode_settings "$2")
    mkdir -p "$kept/$1"
    cd "$kept/$1"
    { cat && echo "to repeat: AOTJIT_OPTIONS=$options ./nests $seed"; } >"$2.txt"
    [[ -e nests ]] || build "$1"
    echo "nest $1 ($2) $(head -n 1 "$2.txt")" >&2
}

# Any line but "nest N" is a difference, a warning of the VM included. The run resumes after it.
run_mode() {
    local mode=$1 next=$2 last=$3 seed options number
    read -r seed options < <(mode_settings "$mode")
    while ((next <= last)); do
        AOTJIT_OPTIONS=$options,events=$mode-$next.jsonl ./nests "$seed" "$next" &>output ||
            echo "exit status $?" >>output
        number=$(awk -v number="$next" '!/^nest / { print number; exit } { number = $2 }' output)
        [[ $number ]] || break
        echo "$number differs"
        awk '!/^nest / { print; found = 1; next } found { exit }' output | (keep "$number" "$mode")
        next=$((number + 1))
    done
}

# try_program NUMBER...: leaves a line "NUMBER FACT" for all that is true of a nest in any mode.
try_program() {
    local mode
    mkdir "$work/$1"
    cd "$work/$1"
    build "$@" || { echo "these nests do not build: $*" >&2 && exit 255; }
    {
        for mode in $(modes_for "$1"); do
            run_mode "$mode" "$1" "${!#}"
        done
        find . -name '*.jsonl' -exec jq -n -r -f "$here/reached.jq" {} ';'
    } | sort -u >"$work/$1.facts"
    rm -r "${work:?}/$1"
}

if (($# < 2 || $# > 3)) || [[ ! $1 =~ ^[1-9][0-9]*$ || ! $2 =~ ^[1-9][0-9]*$ ]] || (($1 > $2)); then
    echo "usage: nests.sh FIRST LAST [DIR]" >&2
    exit 2
fi
kept=$(realpath -m "${3:-$here/../../../../build/nests}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export kept work
export -f modes_for mode_settings build keep run_mode try_program

for number in $(seq "$1" "$2"); do
    [[ ! -d $kept/$number ]] || rm -r "${kept:?}/$number"
done
cd "$work"
"$GCC" -O1 "$here/generate.c" -o generate
"$GCC" -O2 -c "$here"/{driver,inputs,call,memory}.c
for first in "$1" $(($1 + 1)); do
    seq "$first" 2 "$2" | xargs -r -n "$NESTS_IN_A_PROGRAM"
done | xargs -L 1 -P "$(nproc)" bash -euo pipefail -c 'try_program "$@"' nests

cut -d ' ' -f 2- ./*.facts | sort | uniq -c >counts
differ=$(awk '$2 == "differs" { count = $1 } END { print count + 0 }' counts)
echo "nests that reached each of these:"
grep -v differs counts || true
((differ == 0)) || echo "the nests that differ are in $kept"
echo "$(($2 - $1 + 1 - differ)) agree, $differ differ"
((differ == 0))
