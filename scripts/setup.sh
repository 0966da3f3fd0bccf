#!/bin/bash
# Usage: setup.sh GROUP...
# Installs the missing packages of those groups of packages.txt with apt, or says how to get them.
set -euo pipefail
here=$(dirname "$0")

has_header() { "${GCC:-gcc}" -E -include "$1" -x c /dev/null; }
has_llvm() { [[ $llvm && -x $("$llvm" --prefix)/$1 ]]; }
has_profile_runtime() {
    has_llvm bin/clang &&
        find -L "$("$("$llvm" --bindir)/clang" -print-resource-dir)" -name 'libclang_rt.profile*' | grep .
}

# Fills debian, fedora and conda with the names of what is missing from the given groups.
find_missing() {
    debian=() fedora=() conda=()
    local group on_debian on_fedora on_conda test
    while read -r group on_debian on_fedora on_conda test; do
        [[ $group && " $* " == *" $group "* ]] || continue
        eval "$test" &>/dev/null </dev/null && continue
        debian+=("$on_debian")
        [[ $on_fedora == - ]] || fedora+=("$on_fedora")
        [[ $on_conda == - ]] || conda+=("$on_conda")
    done <"$here/packages.txt"
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

install_missing() {
    [[ ${INSTALL_DEPS:-yes} != no ]] && command -v apt-get >/dev/null || return 1
    ((EUID == 0)) || command -v sudo >/dev/null || return 1
    echo "Installing with apt (INSTALL_DEPS=no turns this off): ${debian[*]}" >&2
    # One unreachable source must not stop an install that the others can serve.
    as_root apt-get update -qq >&2 || true
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${debian[@]}" >&2
}

explain_missing() {
    echo "Missing: ${debian[*]}"
    echo "  Debian, Ubuntu:  sudo apt-get install ${debian[*]}"
    ((${#fedora[@]} == 0)) || echo "  Fedora:          sudo dnf install ${fedora[*]}"
    ((${#conda[@]} == 0)) || echo "  without root:    micromamba install -c conda-forge ${conda[*]}"
    echo "  docs/setup.md has the details."
} >&2

provide() {
    find_missing "$@"
    ((${#debian[@]} == 0)) || install_missing || { explain_missing && false; }
}

llvm=$("$here/find-llvm.sh")
groups=("$@")
# clang-tidy reads the tests, and so needs their libraries' headers.
[[ " $* " != *" lint "* ]] || groups+=(test)
provide "${groups[@]}"

# LLVM is optional. Someone who chose an LLVM, or none, does not want Debian's.
if [[ " $* " == *" bench "* && ! -v LLVM_CONFIG ]]; then
    provide llvm || echo "Going on without them; variants that need LLVM may be skipped." >&2
fi

# So are the plots' fonts, which are not worth a complaint: without them gnuplot takes another.
if [[ " $* " == *" bench "* ]]; then
    find_missing fonts
    ((${#debian[@]} == 0)) || install_missing || true
fi
