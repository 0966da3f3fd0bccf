#!/bin/bash
# Usage: check.sh BUILD CROSS_BUILD
# Runs the core workloads for aarch64 under qemu-user, built by gcc and interpreted by the VM, and
# compares their checksums with this machine's. CROSS_BUILD holds the VM's runtime for aarch64,
# and copies of aotjit and aotjit-cc.
set -euo pipefail
build=$1 cross=$2
cells=(leibniz strings loops matrix --filter '(leibniz.*/1000|/100|/7)$')

ln -sfr -t "$cross/share/aotjit" "$build"/share/aotjit/*/

"$build/bin/aotjit" check "${cells[@]}" --variants aot,jit-interp >"$cross/expected"
GCC=aarch64-linux-gnu-gcc AOTJIT_BUILD_DIR=$cross/workload-builds \
    XDG_CONFIG_HOME=$(realpath "$(dirname "$0")") \
    "$cross/bin/aotjit" check "${cells[@]}" --variants qemu-aot,qemu-interp | diff "$cross/expected" -
echo "aarch64 gives this machine's checksums in all $(grep -c ', 2 ok$' "$cross/expected") cases."
