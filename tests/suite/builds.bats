# Rebuilds, profiles, and variants of one's own.
load helpers

program_of() {
    aotjit run "$@" --calls 1 --dry-run | grep -o '[^ ]*/program'
}

@test "a rebuild follows a header anywhere, the source and workload.ini, and nothing else" {
    echo '#define EXTRA 1' >outside.h
    workload plain <<<$'#include "../outside.h"\nuint64_t run(void *state) { return work(state) + EXTRA + MORE; }'
    echo 'cflags = -DMORE=10' >plain/workload.ini
    all_give() {
        run -0 aotjit check plain --variants aot,pgo,jit
        says "$(printf '%016x, 3 ok' "$1")"
    }
    all_give 111
    stat -c '%n %y' "$AOTJIT_BUILD_DIR"/*/*/program >before
    all_give 111
    stat -c '%n %y' "$AOTJIT_BUILD_DIR"/*/*/program | diff before -
    echo '#define EXTRA 2' >outside.h
    touch -d 2001-01-01 outside.h
    all_give 112
    echo 'cflags = -DMORE=20' >plain/workload.ini
    all_give 122
    sed -i 's/+ MORE/- MORE/' plain/main.c
    all_give 82
}

@test "builds carried to another CPU are made again" {
    needs_mounts
    good plain
    program=$(program_of plain run 1 --variant aot-native)
    echo 'exit 9' >"$program"
    sed -E 's/^(flags|Features)(\s*):/& extra/' /proc/cpuinfo >cpuinfo
    run -0 unshare --map-root-user --mount sh -c \
        'mount --bind cpuinfo /proc/cpuinfo && aotjit run plain run 1 --variant aot-native --calls 1'
    says 0000000000000064
}

@test "an unused function leaves a kernel's alignment alone, in every family" {
    workload plain <<'END'
__attribute__((used)) static int unused(int x) { return x * x + 3; }
uint64_t run(void *state) { return work(state); }
END
    for variant in aot pgo clang-pgo; do
        address=$(nm "$(program_of plain run 1 --variant $variant)" | awk '$3 == "run" { print $1 }')
        ((0x$address % 64 == 0))
    done
}

@test "a variant is one file, which may name its own launcher or a reason to skip" {
    workload plain <<<'uint64_t run(void *state) { return getenv("WRAPPED") ? SMALL : 0; }'
    folder=$XDG_CONFIG_HOME/aotjit/aot
    mkdir -p "$folder"
    # shellcheck disable=SC2016
    printf '%s\n' 'SUMMARY = small code' 'FLAGS = -Os -DSMALL=__OPTIMIZE_SIZE__' \
        'LAUNCH = env WRAPPED=1 {build}/$(PROGRAM)' >"$folder/aot-os.mk"
    printf '%s\n' 'SUMMARY = another gcc' 'COMPILER = gcc-99' >"$folder/aot-99.mk"
    aotjit list | grep 'aot-os  *small code'
    run -0 aotjit check plain --variants aot-os,aot-99
    says '0000000000000001, 1 ok, aot-99 skipped' 'gcc-99 is not installed'
}

@test "a checkout whose path the tools cannot take builds in the user's cache" {
    good plain
    mkdir -p 'a%2Fb,c'/{bin,workload-builds}
    cp "$BUILD/bin/aotjit" 'a%2Fb,c/bin'
    ln -s "$BUILD/share" 'a%2Fb,c'
    AOTJIT_BUILD_DIR='' XDG_CACHE_HOME=$PWD/cache run -0 'a%2Fb,c/bin/aotjit' check plain --variants pgo,clang-pgo
    AOTJIT_BUILD_DIR='a%2Fb,c' run -2 aotjit check plain
    says 'set AOTJIT_BUILD_DIR'
}

@test "without LLVM the gcc variants run and the rest are skipped" {
    good plain
    LLVM_CONFIG=/nonexistent run -0 brief plain
    cells status | uniq -c | xargs | lines_are "5 ok $((DEFAULTS - 5)) skipped"
}

@test "nothing in the caller's environment breaks or changes a build, and the workload sees it all" {
    workload plain <<'END'
uint64_t run(void *state) { return strcmp(getenv("VARIANT"), "re $(lease)\n") ? 0 : work(state); }
END
    echo 'exit 1' >poison
    # shellcheck disable=SC2016
    run -0 env VARIANT=$'re $(lease)\n' FAMILY=x FLAGS=-x OUT=/ MAKEFLAGS=-n MAKEFILES="$PWD/poison" \
        BASH_ENV="$PWD/poison" CDPATH=/ SHELLOPTS=noexec GCOV_PREFIX="$PWD/stray" GCC= \
        LLVM_PROFILE_FILE=/dev/null CCC_OVERRIDE_OPTIONS=+-x DEPENDENCIES_OUTPUT="$PWD/stray" \
        GNUTARGET=none POSIXLY_CORRECT=1 TMPDIR=/nonexistent 'BASH_FUNC_cd%%=() { false; }' \
        aotjit check plain --variants aot,pgo,clang-pgo,jit
    says '0000000000000064, 4 ok'
    [[ ! -e stray ]]
}

@test "a compiler's search path works, and so does a variable that a variant's file names" {
    workload plain <<<$'#include <far.h>\nuint64_t run(void *state) { return FAR + MINE; }'
    mkdir -p far "$XDG_CONFIG_HOME/aotjit/aot"
    echo '#define FAR 1' >far/far.h
    # shellcheck disable=SC2016
    printf '%s\n' 'SUMMARY = mine' 'FLAGS = $(MY_FLAGS)' >"$XDG_CONFIG_HOME/aotjit/aot/mine.mk"
    CPATH=$PWD/far MY_FLAGS=-DMINE=2 run -0 aotjit check plain --variants mine
    says '0000000000000003, 1 ok'
}

@test "a build tool that is killed or has no space ends the run, and --resume measures its cells" {
    good plain
    mkdir tools
    # shellcheck disable=SC2016
    printf '%s\n' '#!/bin/bash' "source $PWD/fault" 'exec "$(command -pv ld)" "$@"' >tools/ld
    chmod +x tools/ld
    echo "cflags = -B$PWD/tools" >plain/workload.ini
    echo 'kill -9 $$' >fault
    run -1 brief plain --variants aot
    says 'killed, most likely for lack of memory'
    echo 'echo "ld: final link failed: Disk quota exceeded" >&2; exit 1' >fault
    run -1 brief plain --variants aot --resume
    says 'no space left to build in'
    : >fault
    run -0 brief plain --variants aot --resume
    cells status | lines_are ok
}

@test "a compile error that quotes such words is the workload's" {
    workload bad <<<'uint64_t run(void *state) { return puts("No space left on device") }'
    run -1 aotjit check bad --variants aot
    says 'aot build-failed'
}
