#!/bin/bash
# Usage: fetch.sh ROOT LLVM_VERSION
# Unpacks Debian's arm64 kernel, busybox and LLVM libraries into ROOT, from this machine's apt
# sources. It needs no root, and changes nothing outside ROOT.
set -euo pipefail
[[ ${INSTALL_DEPS:-yes} != no ]] || { echo "$1 is missing, and INSTALL_DEPS=no forbids downloads" >&2 && exit 1; }
root=$(realpath -m "$1")
scratch=$root.fetching
rm -rf "$scratch"
mkdir -p "$scratch"/{lists/partial,cache,root}
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

apt=(-o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::State::status=/dev/null
    -o Dir::State::lists="$scratch/lists" -o Dir::Cache="$scratch/cache" -o APT::Sandbox::User="$(id -un)")
# One unreachable source must not stop a download that the others can serve.
apt-get -qq "${apt[@]}" update || true
kernel=$(apt-cache "${apt[@]}" depends linux-image-arm64 | grep -m1 -oP 'Depends: \Klinux-image-\S+')
apt-get -qq "${apt[@]}" download "$kernel" busybox-static "llvm-$2-dev" zlib1g-dev libzstd-dev
for package in *.deb; do
    dpkg-deb --extract "$package" root
done
mv root "$root"
