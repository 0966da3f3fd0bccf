#!/usr/bin/env bats
# The program does not see the compiler, whatever it does with its processes.

load ../helpers
load modes

NEW_PIDS=(unshare --user --map-root-user --pid --fork)

# alike_under COMMAND... -- ARGUMENT...: both builds of family.c, started by COMMAND, print the same.
alike_under() {
    local stem command=()
    stem=$(built family)
    for _ in "$@"; do
        [[ $1 == -- ]] && break
        command+=("$1") && shift
    done
    shift
    rm -f events.jsonl
    diff <(transcript "${command[@]}" "$stem.gcc" "$@") \
        <(AOTJIT_OPTIONS=$TINY,events=events.jsonl transcript "${command[@]}" "$stem.vm" "$@")
}

@test "a subreaper reaps its own workers alone, however they end" {
    for how in _exit kill; do
        scenario family "$TINY" subreaper "$how"
        log_shows 'events("compiled") | map(.pid) | unique | length >= 2'
    done
}

@test "so does a container's first process" {
    needs "${NEW_PIDS[@]}" true
    alike_under "${NEW_PIDS[@]}" -- workers kill
    log_shows 'count("compiled") > 0'
}

@test "a process that leaves without exit's handlers leaves no orphan to another program" {
    for how in _exit quick_exit exit_group daemon; do
        alike_under "$(built family).gcc" adopt -- workers "$how"
        log_shows 'count("compiled") > 0'
    done
}

@test "the next image has no child, after any kind of exec" {
    for how in execl execle execvp syscall; do
        scenario family "$TINY" exec "$how"
    done
}

@test "compiling goes on after an exec that failed" {
    scenario family "$TINY" failed-exec
    log_shows 'count("compiled") > 0'
}

@test "waiting for every kind of child finds none" {
    scenario family "$TINY" wait-all
    log_shows 'count("compiled") > 0'
}

@test "stopping the program's process group brings it no SIGCHLD" {
    scenario family "$TINY" stop
    log_shows 'count("compiled") > 0'
}

@test "the VM calls none of the program's functions in place of libc's" {
    in_every_mode scenario own_names
    log_shows 'count("compiled") > 0 and count("failed") == 0'
}

@test "the first process of a new PID namespace is the program's own child, which has a compiler" {
    needs "${NEW_PIDS[@]}" true
    alike_under "${NEW_PIDS[@]}" -- unshare
    log_shows 'events("failed")[0].message | test("PID namespace")'
    log_shows 'count("compiled") > 0'
}

@test "the compiler holds no file of the program's on a kernel without close_range" {
    local stem launcher
    stem=$(built unseen_compiler) launcher=$(built without_close_range).gcc
    needs "$launcher" true
    [[ $(AOTJIT_OPTIONS=$DIRECT,events=events.jsonl "$launcher" "$stem.vm") == "$("$stem.gcc")" ]]
    log_shows 'count("compiled") > 0'
}

@test "dlerror keeps its message" {
    in_every_mode scenario pending_dlerror
    log_shows 'count("compiled") > 0 and count("failed") == 0'
}
