#!/bin/bash
# Usage: programs.sh CROSS_BUILD
# Runs the VM's test programs for aarch64 under qemu-user, in baseline code, against gcc's builds.
# check.sh has put aotjit-cc into CROSS_BUILD.
set -euo pipefail
cross=$(realpath "$1")
tests=$(realpath "$(dirname "$0")/../vm")

# qemu gives the stack its size once, so the VM cannot add room.
transcript() {
    timeout 60 qemu-aarch64 -s 512M -L /usr/aarch64-linux-gnu "$@" 2>&1 || echo "exit status $?"
}

try_program() {
    local stem wanted options
    stem=$cross/programs/$(basename "$1" .c)
    local flags=(-w -ffp-contract=off "$1" -lm -pthread)
    # Unoptimised, since at -O2 it inlines large frames into a recursion, and overflows.
    aarch64-linux-gnu-gcc "${flags[@]}" -o "$stem.gcc"
    "$cross/bin/aotjit-cc" --target=aarch64-linux-gnu "${flags[@]}" -o "$stem.vm"
    wanted=$(transcript "$stem.gcc")
    # Here this program's output depends on how gcc optimises, so the interpreter is the oracle.
    [[ $stem != */alignment ]] || wanted=$(AOTJIT_OPTIONS=mode=interp transcript "$stem.vm")
    for options in quick-threshold=30 "quick-threshold=0,events=$stem.jsonl"; do
        [[ $(AOTJIT_OPTIONS=mode=baseline,$options transcript "$stem.vm") == "$wanted" ]] ||
            { echo "$1 differs with mode=baseline,$options" && return 1; }
    done
    grep -q '"level":3' "$stem.jsonl" || { echo "$1 got no baseline code" && return 1; }
}

export cross
export -f transcript try_program
mkdir -p "$cross/programs"
sources=("$tests"/programs/*.c "$tests"/runtime/scenarios/{interrupted,unwinding}.c)
# shellcheck disable=SC2016 # The inner shell expands this.
printf '%s\0' "${sources[@]}" | xargs -0 -n 1 -P "$(nproc)" bash -ec 'try_program "$0"'
echo "aarch64's baseline code gives gcc's results in all ${#sources[@]} programs."
