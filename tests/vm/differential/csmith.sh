#!/usr/bin/env bash
# Compares the VM with gcc on csmith's random programs, one a seed, on every CPU.
#
# usage: csmith.sh FIRST LAST [DIR]
#
# A seed that differs is kept, with its source and outputs, in DIR/SEED (build/csmith by default).
# AOTJIT_CC, GCC and LLVM_CONFIG choose the compilers, and MORE_OPTIONS is added to the VM's
# options. Exits with 1 if any differs or none agrees.
set -euo pipefail

root=$(realpath "$(dirname "$0")/../../..")
AOTJIT_CC=$(realpath "${AOTJIT_CC:-$root/build/bin/aotjit-cc}")
export AOTJIT_CC GCC=${GCC:-gcc} LLVM_CONFIG=${LLVM_CONFIG:-llvm-config-19}

compile() {
    "$1" -w -I/usr/include/csmith program.c -o "$2"
}

# Every seed runs in both lower tiers, and in one of LLVM's modes, which take most of the time.
modes_for() {
    local hot=background=0,decay=0,osr-threshold=4
    local compiling=(
        "$hot,quick-threshold=3,opt-threshold=3"
        "$hot,quick-threshold=1,opt-threshold=3,stress-deopt=3"
        "$hot,quick-threshold=2,opt-threshold=20"
        mode=eager
        "$hot,quick-threshold=1,opt-threshold=1,mode=quick"
    )
    echo mode=interp mode=baseline,quick-threshold=0 "${compiling[$1 % ${#compiling[@]}]}"
}

# csmith sometimes reaches what C leaves open, where the VM can only follow its front end.
clang_disagrees_with_gcc() {
    compile "$("$LLVM_CONFIG" --bindir)/clang" by-clang && ! timeout 10 ./by-clang 2>&1 | cmp -s - wanted
}

# Works in the current directory, and prints "agree", "skipped: why" or "differ: how".
judge() {
    local seed=$1 options
    if ! { csmith --seed "$seed" --max-funcs 5 --max-block-depth 4 --max-array-dim 2 \
        --max-array-len-per-dim 6 --output program.c && compile "$GCC" by-gcc; } &>build.log; then
        echo "differ: csmith or gcc failed"
        return
    fi
    if ! timeout 0.25 ./by-gcc >wanted 2>&1; then
        echo "skipped: gcc's build does not end quickly"
        return
    fi
    if ! compile "$AOTJIT_CC" by-vm &>build.log; then
        echo "differ: aotjit-cc failed"
        return
    fi
    for options in $(modes_for "$seed"); do
        options+=${MORE_OPTIONS:+,$MORE_OPTIONS}
        AOTJIT_OPTIONS=$options,verify-each timeout 120 ./by-vm >got 2>&1 && cmp -s got wanted && continue
        if clang_disagrees_with_gcc; then
            echo "skipped: clang and gcc disagree"
        else
            echo "differ: AOTJIT_OPTIONS=$options,verify-each"
        fi
        return
    done
    echo agree
}

try_seed() {
    local directory=$1/$2 verdict
    mkdir -p "$directory"
    verdict=$(cd "$directory" && judge "$2")
    echo "$verdict"
    [[ $verdict == agree ]] || echo "seed $2 $verdict" >&2
    [[ $verdict == differ* ]] || rm -r "$directory"
}

if (($# < 2 || $# > 3)) || [[ ! $1 =~ ^[0-9]+$ || ! $2 =~ ^[0-9]+$ ]]; then
    echo "usage: csmith.sh FIRST LAST [DIR]" >&2
    exit 2
fi
kept=${3:-$root/build/csmith}

export -f compile modes_for clang_disagrees_with_gcc judge try_seed
verdicts=$(seq "$1" "$2" | xargs -r -n 1 -P "$(nproc)" bash -c 'try_seed "$@"' csmith "$kept")

count() {
    grep -c "^$1" <<<"$verdicts" || true
}

(($(count differ) == 0)) || echo "the seeds that differ are in $kept"
echo "$(count agree) agree, $(count differ) differ, $(count skipped) skipped"
(($(count differ) == 0 && $(count agree) > 0))
