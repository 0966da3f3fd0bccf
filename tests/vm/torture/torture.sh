#!/usr/bin/env bash
# Runs gcc's C torture tests in every mode of the VM, on every CPU. A test passes by exiting with 0.
#
# usage: torture.sh DIR [PATTERN...]
#
# A pattern, such as 'pr2*' or 'ieee/*', picks tests by name. DIR keeps the sources, clang's verdicts
# and the executables for the next run, and the log of each failure. AOTJIT_CC and LLVM_CONFIG choose
# the compilers, and GCC_SOURCE the archive. Exits with 1 if any test fails or none passes.
set -euo pipefail

here=$(realpath "$(dirname "$0")")
AOTJIT_CC=$(realpath "${AOTJIT_CC:-$here/../../../build/bin/aotjit-cc}")
CLANG=$("${LLVM_CONFIG:-llvm-config-19}" --bindir)/clang
export AOTJIT_CC CLANG EXCUSED=$here/excused.txt

# Most tests call each function once or twice, so only the lowest thresholds compile anything.
modes() {
    local repeatable=background=0,decay=0,verify-each
    local tiny=$repeatable,quick-threshold=2,opt-threshold=2,osr-threshold=3
    echo mode=interp
    echo mode=baseline,quick-threshold=0
    echo mode=eager,verify-each
    echo "$repeatable,mode=quick,quick-threshold=1,opt-threshold=1,osr-threshold=3"
    echo "$tiny"
    echo "$repeatable,quick-threshold=1,opt-threshold=8,osr-threshold=8"
    echo "$tiny,stress-deopt=3"
}

unpack() {
    local archives=(/usr/src/gcc-12/gcc-12*.tar.xz) scratch
    scratch=$(mktemp -d unpacking-XXXXXX)
    tar -xf "${GCC_SOURCE:-${archives[0]}}" -C "$scratch" --strip-components=3 --wildcards \
        '*/gcc/testsuite/gcc.c-torture/execute/*'
    mv "$scratch" source
}

# The options that a test asks for on every target and that change what its C means.
options_of() {
    grep -E 'dg-(additional-)?options' "$1" | grep -v target |
        grep -oE -- '-f(wrapv|no-strict-[a-z]+|gnu89-inline|signed-char|no-builtin[a-z-]*)|-std=[a-z0-9]+' || true
}

# build COMPILER NAME OUTPUT
build() {
    local source=source/gcc.c-torture/execute/$2.c options
    mapfile -t options < <(options_of "$source")
    "$1" -O2 -w -Wno-{implicit-int,implicit-function-declaration,int-conversion} \
        -Wno-{incompatible-function-pointer-types,return-mismatch} "${options[@]}" "$source" -o "$3" -lm
}

# Runs in DIR/NAME, where a test may leave files.
run() {
    (cd "${1%/*}" && ulimit -c 0 && timeout --kill-after=5 120 "./${1##*/}" </dev/null)
}

clang_passes() {
    local name=$1 directory=$2
    if [[ ! -e $directory/clang-verdict ]]; then
        if build "$CLANG" "$name" "$directory/by-clang" && run "$directory/by-clang"; then
            echo passes
        else
            echo fails
        fi 2>/dev/null | tail -n 1 >"$directory/new-verdict"
        rm -f "$directory/by-clang"
        mv "$directory"/{new,clang}-verdict
    fi
    [[ $(<"$directory/clang-verdict") == *passes ]]
}

# Prints why the VM fails the test, if it does. A message means that a compile failed.
find_failure() {
    local name=$1 program=$2/by-vm log=$2/log options
    if [[ ! $program -nt $AOTJIT_CC || ! $program -nt ${AOTJIT_CC%/*}/../lib/aotjit/compiler ||
        ! $program -nt ${AOTJIT_CC%/*}/../lib/aotjit/libruntime.a ]]; then
        build "$AOTJIT_CC" "$name" "$program" &>"$log" || { echo "it does not build" && return; }
    fi
    for options in $(modes); do
        if ! AOTJIT_OPTIONS=$options run "$program" &>"$log" || grep -q '^aotjit' "$log"; then
            echo "AOTJIT_OPTIONS=$options"
            return
        fi
    done
}

# Prints "passed", "failed", "excused" or "skipped".
judge() {
    local name=$1 directory=tests/$1 failure
    mkdir -p "$directory"
    clang_passes "$name" "$directory" || { echo skipped && return; }
    grep -q "^$name " "$EXCUSED" && echo excused && return
    failure=$(find_failure "$name" "$directory")
    [[ $failure ]] || { echo passed && return; }
    echo failed
    echo "$name fails: $failure; see $PWD/$directory/log" >&2
}

names_matching() {
    local source name pattern
    for source in source/gcc.c-torture/execute/{,ieee/}*.c; do
        name=${source#*/execute/}
        for pattern; do
            # shellcheck disable=SC2053 # It is a pattern.
            [[ ${name%.c} == $pattern ]] && echo "${name%.c}" && break
        done
    done
    true
}

if (($# < 1)); then
    echo "usage: torture.sh DIR [PATTERN...]" >&2
    exit 2
fi
mkdir -p "$1"
cd "$1"
shift
(($#)) || set -- '*'
[[ -d source ]] || unpack

export -f modes options_of build run clang_passes find_failure judge
# shellcheck disable=SC2016 # The inner shell expands it.
verdicts=$(names_matching "$@" | xargs -r -n 1 -P "$(nproc)" bash -c 'judge "$1"' torture)

count() {
    grep -c "^$1" <<<"$verdicts" || true
}

echo "$(count passed) pass in every mode, $(count failed) fail, $(count excused) are excused;" \
    "$(count skipped) that clang -O2 fails are skipped"
(($(count failed) == 0 && $(count passed) > 0))
