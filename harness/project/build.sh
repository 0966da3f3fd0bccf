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
tree=$out/tree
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

# A configured tree names its own place, and would be built there.
copy_tree() {
    local file text
    [[ ! -d $tree ]] || chmod -R u+w "$tree"
    rm -rf "$output" "$tree" "$out/tools"
    mkdir -p "$out"
    cp -a source "$tree"
    while IFS= read -rd '' file; do
        IFS= read -rd '' text <"$file" || true
        printf %s "${text//"$directory"/"$tree"}" >"$file"
        touch -r "source/${file#"$tree/"}" "$file"
    done < <(grep -rlIFZ --include={'*[Mm]akefile*',config.status,libtool} \
        --include='*.'{mk,mak,make,cmake,ninja,la,d,Po,Plo,sh} -- "$directory" "$tree")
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
    mkdir "$out/tools"
    declare -p compiler compile_flags link_flags real_path >"$out/tools/settings.bash"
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
    if [[ -z $build ]]; then
        sources=("${sources[@]/#..\//"$directory/../"}")
        build="cc ${sources[*]@Q} -lm -o ${program@Q}"
    else
        build=${build//"$directory"/"$tree"}
    fi
    # Our own Make's flags must not reach the project's, and a cache cannot tell variants apart.
    env -C "$tree" -u MAKEFLAGS -u MFLAGS -u MAKELEVEL -u MAKEOVERRIDES -u OUT -u KIND -u VARIANT \
        -u FAMILY PWD="$tree" PATH="$out/tools:$PATH" CC=cc CCACHE_DISABLE=1 SOURCE_DATE_EPOCH=0 \
        GIT_CEILING_DIRECTORIES="$out" sh -c "$build" >"$out/build.log" 2>&1 && return
    local status=$?
    tail -n 200 "$out/build.log" >&2
    fail "\`$build\` exited with status $status"
}

# Ours are all built for link-time optimisation, so plain code from a C file is another compiler's.
is_foreign() {
    local headers
    headers=$(readelf -WSs "$1" 2>/dev/null) &&
        [[ $headers != *.gnu.lto_* && $headers != *.llvm* && $headers != *.aotjit* ]] &&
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

copy_tree
make_tools "$@"
run_build
check_program
(list_native_libraries) >"$out/native-libraries" || true
touch "$tree/$program"
"$scripts/restore.sh" "$out" remember
ln -s "tree/$program" "$output"
