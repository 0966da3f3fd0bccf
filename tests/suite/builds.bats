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

@test "a changed data file trains PGO again, and rebuilds nothing else" {
    good plain
    mkdir plain/data
    echo 1 >plain/data/input.txt
    built_at() { stat -c '%n %y' "$(program_of plain run 1 --variant "$1")"; }
    trained=$(built_at pgo) untrained=$(built_at aot)
    [[ $(built_at pgo) == "$trained" ]]
    echo 22 >plain/data/input.txt
    [[ $(built_at pgo) != "$trained" ]]
    [[ $(built_at aot) == "$untrained" ]]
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

@test "both compilers really use their profiles" {
    workload plain <<'END'
__attribute__((noinline)) uint64_t rare(void *state) { return work(state) + 1; }
uint64_t run(void *state) { return *(int64_t *)state == 99 ? rare(state) : work(state); }
END
    # A linker that is told to keeps the section that a compiler puts never-run functions in.
    echo 'libs = -fuse-ld=gold -Wl,-z,text-unlikely-segment' >plain/workload.ini
    readelf -S "$(program_of plain run 1 --variant pgo)" | grep text.unlikely
    echo 'libs = -Wl,-z,keep-text-section-prefix' >plain/workload.ini
    readelf -S "$(program_of plain run 1 --variant clang-pgo)" | grep text.unlikely
}

@test "a training run that leaves no profile fails the build" {
    workload plain <<'END'
uint64_t run(void *state) { return work(state); }
static void leave(void) { _exit(0); }
void workload_teardown(void *state) { atexit(leave); }
END
    run -1 aotjit check plain --variants aot,pgo,clang-pgo
    says '1 ok, pgo build-failed, clang-pgo build-failed'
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
    cells status | uniq -c | lines_are '      5 ok' '      3 skipped'
}
