# What the recipes of kernels and of whole programs share. ../build.mk gives them its variables
# through the environment, with @OUT@ for the build's directory. A recipe is for any POSIX shell.
# shellcheck disable=SC2016,SC2034,SC2153 # it prints shell code, and sets what the recipes use
# shellcheck source=../inputs.bash
source suite/harness/inputs.bash

# words WORD...: as a shell would need them typed.
words() {
    local word quoted=()
    for word; do
        [[ $word =~ ^[[:alnum:]_./=,:+@%-]+$ ]] || word=\'${word//\'/\'\\\'\'}\'
        quoted+=("$word")
    done
    printf %s "${quoted[*]}"
}

# in_out TEXT: Make's shell words, with the recipe's $out for the build's directory.
in_out() {
    local text=${1//'$PWD/@OUT@'/'$out'}
    printf %s "${text//@OUT@/'"$out"'}"
}

suite=$(realpath suite)
read -ra compiler <<<"$COMPILER"
compiler[0]=$(command -v "${compiler[0]}")
[[ ${compiler[0]} == /* ]] || compiler[0]=$(realpath "${compiler[0]}")

begin_recipe() {
    local name=${directory##*/}
    cat <<END
#!/bin/sh
# $VARIANT: $SUMMARY
# Builds in the directory \$1, and prints the program's path.${OPTIONS:+ Run that with $OPTIONS_VARIABLE=$OPTIONS.}
set -eu
[ \$# -gt 0 ] || set -- $(words "./$name-$VARIANT${AOTJIT_SIZE:+-${AOTJIT_SIZE//\//-}}")
mkdir "\$1"
out=\$(realpath "\$1")
export SOURCE_DATE_EPOCH=0
END
}
