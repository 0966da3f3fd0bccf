#!/usr/bin/env bats
# Old code is freed, but never while something can return into it.

load ../helpers

@test "code is kept for a suspended coroutine, wherever its stack is" {
    for place in mapped shared local copied protected; do
        scenario suspended "$DIRECT" "$place"
        log_shows 'life(optimised("digest")[0].id) == ["compiled", "deopt", "not-entrant"]'
    done
}

@test "without the coroutine, the same code is freed" {
    scenario suspended "$DIRECT" nowhere
    log_shows 'life(optimised("digest")[0].id)[-1] == "zombie"'
}

@test "a program too large to search often is searched when the code cache needs room" {
    need_x86 "on AArch64, a stale return address in this program's stack keeps the old code"
    echo 'char ballast[8 << 20];' | "$GCC" -x c -c - -o ballast.o
    build_both bounds "$VM_TESTS/scenarios/bounds.c" ballast.o
    matches_gcc ./bounds "$DIRECT" 4 7
    log_shows 'count("not-entrant") > 0 and count("zombie") == 0'
    local unbounded
    unbounded=$(from_log 'at_exit.code_bytes')
    matches_gcc ./bounds "$DIRECT,code-cache=$((unbounded - 1))" 4 7
    log_shows 'count("zombie") > 0 and count("code-cache-full") == 0'
}
