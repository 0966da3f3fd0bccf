#!/bin/bash
# Usage: vm.sh CROSS_BUILD [BATS ARGUMENT...]
# Runs cpus.bats on each emulated CPU, and then the VM's tests on the last. With arguments for bats
# it runs only that. ARM_CPUS names other CPUs, as for qemu's -cpu.
set -uo pipefail
here=$(dirname "$0")
cross=$1
shift

# qemu has no Neoverse V1, so its fullest CPU gets that one's number, by which LLVM knows it.
neoverse_v1=max,pauth=off,midr=0x411fd401
# Neither LSE nor SVE; LSE, with an SVE that is turned off; both.
read -ra cpus <<<"${ARM_CPUS:-cortex-a53 $neoverse_v1,sve=off,sme=off $neoverse_v1}"

status=0
on() {
    "$here/machine/boot.sh" "$cross" "$1" bats --tap --timing --print-output-on-failure "${@:2}" || status=1
}

if (($# > 0)); then
    on "${cpus[-1]}" "$@"
else
    for cpu in "${cpus[@]}"; do on "$cpu" "$here/cpus.bats"; done
    # Those that need no more of a program than its output, status and event log.
    on "${cpus[-1]}" "$here"/../vm/{cc/tiers_agree,speculate/speculation,hybrid/windows}.bats \
        "$here"/../vm/runtime/{baseline,freeing,stack,tiers,unwinding}.bats
    # Each of these runs a hundred programs, which takes minutes.
    on "${cpus[-1]}" "$here"/../vm/{,image/}programs.bats \
        --filter 'every program builds|when interpreted|baseline code|training did not see'
fi
exit $status
