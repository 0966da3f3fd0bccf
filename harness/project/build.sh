#!/bin/bash
# Usage: build.sh ACTION OUTPUT COMPILER [FLAG...], in a workload's build directory.
# Does for a whole program what ../compile.sh does for kernels.
#
#   preprocess  prints what the compiler predefines; the driver watches the project's own files
#   together    runs the project's build in a fresh copy, `tree` beside OUTPUT, with cc.sh as its
#               compiler. OUTPUT becomes a link to the program
set -euo pipefail
# shellcheck source=../inputs.bash
source suite/harness/inputs.bash

action=$1 output=$PWD/$2 scripts=$PWD/suite/harness/project
out=${output%/*}
tree=$out/tree real_directory=$(realpath "$directory")
compiler=("$3")
[[ $3 != bin/* ]] || compiler=("$PWD/$3")
shift 3
[[ $action != preprocess ]] || exec "${compiler[@]}" "$@" -E -dM -x c /dev/null

# Every link that cc.sh makes has this as its build ID, which survives `strip`.
mark='linked-by-aotjit'

fail() {
    echo "error: $*" >&2
    exit 1
}

# redirect [SED ARGUMENT...]: puts the copy's path in the place of the project's, by either of its names.
redirect() {
    local names before='(^|[^[:alnum:]_./)}-]|-[IL])' after='($|[^[:alnum:]_.-])'
    names=$(printf '%s\n' "$directory" "$real_directory" | sed 's/[][\\.*^$+?(){}|#]/\\&/g' | paste -sd'|')
    # shellcheck disable=SC2001 # each of several characters is escaped
    sed -E -e ":next; s#$before($names)$after#\\1\x01\\3#; t next" \
        -e "s#\x01#$(sed 's/[\\&#]/\\&/g' <<<"$tree")#g" "$@"
}

# A configured tree names its own place, and would be built there.
copy_tree() {
    local file
    [[ ! -d $tree ]] || chmod -R u+w "$tree"
    rm -rf "$output" "$tree" "$out/warning"
    mkdir -p "$out"
    cp -a source "$tree"
    while IFS= read -rd '' file; do
        redirect --in-place "$file"
        touch -r "source/${file#"$tree/"}" "$file"
    done < <(grep -rlIFZ --exclude='*.[ch]' -e "$directory" -e "$real_directory" "$tree")
}

# libraries [ACTION...]: find, for those in the tree.
libraries() {
    find "$tree" ! -type d -regex '.*\.\(a\|la\|so\|so\.[0-9.]+\)' "$@"
}

make_tools() {
    local flag name archiver compile_flags=() link_flags=() real_path=$PATH
    for flag in "$@" "${cflags[@]}"; do
        case $flag in
        -Wl,* | -l* | -fuse-ld=*) link_flags+=("$flag") ;;
        *) compile_flags+=("$flag") ;;
        esac
    done
    link_flags+=("${libs[@]}" "-Wl,--build-id=0x$(printf %s $mark | od -An -tx1 | tr -d ' \n')")
    rm -rf "$out/tools"
    mkdir "$out/tools"
    declare -p compiler compile_flags link_flags real_path real_directory tree >"$out/tools/settings.bash"
    for name in cc c89 c99 {,"$(uname -m)"-linux-gnu-}gcc clang \
        $({ compgen -c gcc-; compgen -c clang-; } | grep -xE '\w+-[0-9.]+'); do
        ln -sf "$scripts/cc.sh" "$out/tools/$name"
    done
    # Only LLVM's archiver is sure to index clang's objects.
    archiver=$("${compiler[@]}" -print-prog-name=llvm-ar 2>/dev/null) || true
    [[ $archiver == /* ]] || return 0
    for name in {,llvm-}{ar,ranlib,nm}; do
        ln -s "${archiver%ar}${name#llvm-}" "$out/tools/$name"
    done
}

run_build() {
    # Our own Make's flags must not reach the project's, and a cache cannot tell variants apart.
    env -C "$tree" -u MAKEFLAGS -u MFLAGS -u MAKELEVEL -u MAKEOVERRIDES -u OUT -u KIND -u VARIANT \
        -u FAMILY PWD="$tree" PATH="$out/tools:$PATH" CC=cc CCACHE_DISABLE=1 SOURCE_DATE_EPOCH=0 \
        GIT_CEILING_DIRECTORIES="$out" sh -c "$build" >"$out/build.log" 2>&1
}

# A library from an earlier build would pass for up to date. One that the build cannot do without
# came with the project.
build_afresh() {
    local shipped
    copy_tree
    shipped=$(libraries -printf '%f\n' -delete | paste -sd' ')
    run_build && return
    if [[ $shipped ]]; then
        copy_tree
        run_build && echo "its build needs libraries that it does not make ($shipped): time spent" \
            "there is the same in every variant" >"$out/warning" && return
    fi
    tail -n 200 "$out/build.log" >&2
    fail "the command \`$build\` failed"
}

# Ours are all built for link-time optimisation, so plain code from a C file is another compiler's.
is_foreign() {
    local headers
    headers=$(readelf -WSs "$1" 2>/dev/null) &&
        [[ $headers != *.gnu.lto_* && $headers != *.llvm.lto* && $headers != *.aotjit* ]] &&
        grep -qE ' FILE .*\.c$' <<<"$headers"
}

check_program() {
    local linked=$tree/$program object
    local advice="let it use \$CC, or cc or gcc from PATH, as with 'make CC=cc'"
    [[ -f $linked ]] || fail "the build left no file \"$program\"; name the executable that it makes"
    # A script, such as libtool's, starts an executable somewhere else in the tree.
    [[ $(head -c 2 "$linked" | tr -d '\0') != '#!' ]] || linked=$tree
    grep -rqaF $mark "$linked" ||
        fail "the build went round the variant's compiler to link \"$program\"; $advice"
    ! grep -qaF .aotjit_unoptimised "$tree/$program" ||
        fail "\"$program\" was not linked from aotjit-cc's objects as they were, so some of it is unoptimised"
    while IFS= read -rd '' object; do
        ! is_foreign "$object" ||
            fail "the build went round the variant's compiler for \"${object#"$tree/"}\"; $advice"
    done < <(grep -rlZP --include='*.o' --binary-files=text '\A\x7fELF' "$tree" |
        xargs -0r grep -LZaF .gnu.lto_)
}

# aotjit-cc marks the shared libraries that it builds, which its VM does not run. A script may start
# a program that needs any of them.
list_native_libraries() {
    cd "$tree"
    if ldd "./$program" &>/dev/null; then
        ldd "./$program" | grep -oP '=> \K.*(?= \(0x)' | xargs -rd '\n' grep -laF .aotjit_native
    else
        grep -rlaF --include='*.so' --include='*.so.*' .aotjit_native
    fi | sed 's|.*/||' | paste -sd ' '
}

[[ -z $build ]] || build=$(redirect <<<"$build")
build=$(project_build)
mkdir -p "$out"
make_tools "$@"
build_afresh
check_program
native=$(list_native_libraries) || true
[[ -z $native ]] || echo "its shared libraries ($native) are native code, which the VM does not" \
    "run; link them statically to measure the JIT on them" >"$out/warning"
touch "$tree/$program"
"$scripts/restore.sh" "$out" remember
ln -s "tree/$program" "$output"
