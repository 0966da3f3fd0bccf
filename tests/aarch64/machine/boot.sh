#!/bin/bash
# Usage: boot.sh CROSS_BUILD CPU COMMAND...
# Boots Linux on an emulated aarch64 machine, and runs COMMAND here, with GCC and AOTJIT_CC set to
# compilers whose programs run there. CPU is as for qemu's -cpu.
#
# qemu-user would not do: it lacks the keeper's kind of `clone`, and shows the host's /proc/cpuinfo.
set -euo pipefail
here=$(realpath "$(dirname "$0")")
cross=$(realpath "$1")
cpu=$2
shift 2

# Only what is in CROSS_BUILD can be seen from the machine, so tests keep their files there.
MACHINE=$(mktemp -d "$cross/machine-XXXXXX")
export MACHINE TMPDIR=$MACHINE
qemu=''
trap '[[ -z $qemu ]] || { kill $qemu; wait $qemu; } 2>/dev/null || true; rm -rf "$MACHINE"' EXIT

pack_root() {
    local root=$MACHINE/root modules
    modules=$(find "$cross/debian/" -type d -path '*/lib/modules/*' -prune)
    mkdir -p "$root"/{bin,"lib/modules/${modules##*/}"}
    find "$modules" -regextype egrep -regex '.*/(virtio_mmio|9p|9pnet|9pnet_virtio|netfs|fscache)\.ko.*' \
        -exec cp -t "$root/lib/modules/${modules##*/}" {} +
    find "$cross/debian/" -type f -path '*/bin/busybox' -exec cp -t "$root/bin" {} +
    cp -a /usr/aarch64-linux-gnu/lib/{ld-*,lib{c,m,gcc_s,atomic}.so.*} "$root/lib"
    cp "$here/init" "$cross/lib/aotjit/compiler" "$root"
    echo "$cross" >"$root/shared"
    (cd "$root" && find . | cpio --quiet --create --format=newc)
    rm -r "$root"
}

pack_root >"$MACHINE/root.cpio"
mkfifo "$MACHINE/commands"
qemu-system-aarch64 -machine virt -cpu "$cpu" -smp "$(nproc)" -m 2G -nodefaults -display none \
    -serial stdio -no-reboot -kernel "$cross"/debian/boot/vmlinuz-* -initrd "$MACHINE/root.cpio" \
    -append "console=ttyAMA0 quiet panic=-1 mitigations=off cryptomgr.notests" \
    -fsdev "local,id=shared,path=${cross//,/,,},security_model=none" \
    -device virtio-9p-device,fsdev=shared,mount_tag=host 0<>"$MACHINE/commands" &>"$MACHINE/console" &
qemu=$!
until grep -qs 'aotjit: ready' "$MACHINE/console"; do
    if ((SECONDS > 300)) || ! kill -0 $qemu 2>/dev/null; then
        echo "Linux did not boot on $cpu: $(<"$MACHINE/console")" >&2
        exit 1
    fi
    sleep 0.2
done

ln -s "$here/cc.sh" "$MACHINE/gcc"
ln -s "$here/cc.sh" "$MACHINE/aotjit-cc"
echo "# on $cpu"
QEMU_PID=$qemu GCC=$MACHINE/gcc AOTJIT_CC=$MACHINE/aotjit-cc TIME_LIMIT_S=600 "$@"
