#!/bin/bash
# Usage: check.sh SCRATCH_DIRECTORY COMPILER [EMULATOR...]
# Code that the VM's linker has linked must print what it prints when the system's linker has.
set -euo pipefail
here=$(dirname "$0") scratch=$1 compiler=$2
shift 2
root=$here/../../../..
host=(-O2 -D_GNU_SOURCE -I"$root" "$here/host.c" "$root"/jit/runtime/code/{linker,relocation}.c)

mkdir -p "$scratch"
"$compiler" -O2 -fPIC -c "$here/linked.c" -o "$scratch/linked.o"
"$compiler" "${host[@]}" "$scratch/linked.o" -o "$scratch/by-system"
"$@" "$scratch/by-system" </dev/null >"$scratch/expected"
grep -q '^two 21 642 21 0.74 7.0 1$' "$scratch/expected"
for kind in -pie -no-pie; do
    "$compiler" "${host[@]}" "$kind" -o "$scratch/by-vm"
    "$@" "$scratch/by-vm" <"$scratch/linked.o" | diff "$scratch/expected" -
done
