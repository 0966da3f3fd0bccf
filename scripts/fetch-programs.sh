#!/bin/bash
# Usage: fetch-programs.sh SOURCES DIR...
# Gets the source package that each DIR's workload.ini names, from this machine's apt sources, into
# SOURCES/PACKAGE. It needs no root, and changes nothing outside SOURCES.
#
# SOURCES/PACKAGE.version has the version, or SOURCES/PACKAGE.missing why it could not be had, which
# is no error. If DIR has a prepare.sh, that runs in the unpacked source and copies what is needed to $1.
set -euo pipefail
shopt -s nullglob

mkdir -p "$1"
sources=$(realpath "$1")
shift
scratch=$(mktemp -d "$sources/.fetching-XXXXXX")
trap 'rm -rf "$scratch"' EXIT

private_apt() {
    apt-get -qq -o Dir::Etc::sourcelist=/dev/null -o Dir::Etc::sourceparts="$scratch/parts" \
        -o Dir::State::lists="$scratch/lists" -o Dir::Cache="$scratch/cache" \
        -o APT::Sandbox::User="$(id -un)" -o Acquire::Retries=1 "$@"
}

# The machine's own sources with their keys, as sources of source. One that has none must not stop the others.
index_sources() {
    local list='' parts='' file
    eval "$(apt-config shell list Dir::Etc::sourcelist/f parts Dir::Etc::sourceparts/d)"
    mkdir -p "$scratch"/{parts,lists/partial,cache}
    for file in "$list" "$parts"*.list "$parts"*.sources; do
        [[ ! -f $file ]] || sed -E 's/^\s*deb\s/deb-src /; s/^Types:.*/Types: deb-src/' "$file" \
            >"$scratch/parts/${file##*/}"
    done
    private_apt update 2>"$scratch/update.log" || true
}

# fetch PACKAGE PREPARE, in an empty directory. The last line that it prints is why it failed.
fetch() {
    local archives version
    [[ ${INSTALL_DEPS:-yes} != no ]] || { echo 'INSTALL_DEPS=no forbids downloads' && return 1; }
    command -v apt-get >/dev/null || { echo 'this machine has no apt-get' && return 1; }
    [[ -d $scratch/parts ]] || index_sources
    private_apt source --download-only --only-source "$1" || { grep -m 1 -E 'Failed|resolv' "$scratch/update.log"; return 1; }
    archives=("$1"_*.orig.tar.{gz,bz2,xz}*)
    ((${#archives[@]} > 0)) || { echo 'the package has no upstream archive' && return 1; }
    mkdir whole kept
    tar -xf "${archives[0]}" -C whole --strip-components=1 --no-same-owner || return 1
    if [[ -f $2 ]]; then
        (cd whole && sh "$2" "$OLDPWD/kept") || return 1
    else
        mv -T whole kept
    fi
    version=${archives[0]#"$1"_}
    rm -rf "${sources:?}/$1"
    mv kept "$sources/$1"
    echo "${version%.orig.tar.*}" >"$sources/$1.version"
}

for directory; do
    package=$(sed -nE 's/^package\s*=\s*([a-z0-9][a-z0-9.+-]*).*/\1/p' "$directory/workload.ini")
    prepare=$(realpath "$directory")/prepare.sh
    [[ $package ]] || continue
    [[ ! -d $sources/$package || $prepare -nt $sources/$package.version && -f $sources/$package.version ]] || continue
    echo "  GET   $package" >&2
    work=$(mktemp -d "$scratch/work-XXXXXX")
    if (cd "$work" && fetch "$package" "$prepare") >"$work.log" 2>&1; then
        rm -f "$sources/$package.missing"
    else
        tail -n 1 "$work.log" | tee "$sources/$package.missing" | sed "s/^/Going on without $package: /" >&2
    fi
done
