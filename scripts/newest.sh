#!/bin/bash
# Usage: newest.sh DIR [COMMAND...]
# Runs COMMAND with conda-forge's newest gcc, JDK and Node, which it first installs in DIR if they
# are not there. Remove DIR to get newer ones.
set -euo pipefail
(($# > 0)) || { echo "usage: $0 DIR [COMMAND...]" >&2 && exit 2; }
tools=$(realpath -m -- "$1")
shift

fail() {
    echo "$0: $*" >&2
    exit 1
}

# Each has an environment of its own, so that none holds another's libraries back.
fetch() {
    [[ ${INSTALL_DEPS:-yes} != no ]] || fail "$tools has no $1, and INSTALL_DEPS=no forbids downloads"
    command -v micromamba >/dev/null ||
        fail "micromamba is needed to fetch $1 from conda-forge; NEWEST=no uses the installed tools"
    echo "  GET   $1" >&2
    micromamba create --quiet --yes --prefix "$tools/$1" --override-channels --channel conda-forge "$1" >&2 ||
        fail "micromamba could not install $1 in $tools"
    touch "$tools/$1/fetched"
}

# gcc is to use the machine's headers and libraries, as clang's variants do. Left alone it has a
# libc of its own, and its specs make every program search conda's libraries at start-up.
adapt_gcc() {
    rm -f "$tools"/gcc/lib/gcc/*/*/conda.specs
    mkdir -p "$tools/bin"
    # shellcheck disable=SC2016 # The wrapper expands these.
    printf '%s\n' '#!/bin/sh' 'exec "${0%/*}/../gcc/bin/gcc" --sysroot=/ "$@"' >"$tools/bin/gcc"
    chmod +x "$tools/bin/gcc"
}

for package in gcc openjdk nodejs; do
    [[ -e $tools/$package/fetched ]] || fetch $package
done
[[ $tools/bin/gcc -nt $tools/gcc/fetched ]] || adapt_gcc

# By way of PATH, since GCC may hold no space.
PATH=$tools/bin:$PATH GCC=gcc JAVA_HOME=$tools/openjdk/lib/jvm NODE=$tools/nodejs/bin/node exec "$@"
