#!/usr/bin/env bats
# When the program gives up a privilege, nothing of the VM keeps it.

load ../helpers
load modes

# keeps_nothing HOW [COMMAND...]: with the safepoint thread too. COMMAND starts the program.
keeps_nothing() {
    local stem
    stem=$(built drop_privileges)
    needs "${@:2}" "$stem.gcc" "$1"
    AOTJIT_OPTIONS=$DIRECT,safepoints=all,events=events.jsonl run -0 "${@:2}" "$stem.vm" "$1"
    [[ $output == *"more rights: 0"*"more rights: 0"* ]] && log_shows 'levels("before") == [4]'
}

@test "not the right to gain privileges, and compiling goes on" {
    keeps_nothing no-new-privileges
    log_shows 'levels("after") == [4]'
}

@test "not capabilities" {
    for how in capabilities bounding-set; do
        keeps_nothing "$how" unshare --user --map-root-user
        log_shows 'levels("after") == [4]'
    done
}

@test "not the user or the group" {
    keeps_nothing group
    keeps_nothing user
}

@test "not the system calls that a filter forbids, and the VM does not try them" {
    keeps_nothing seccomp
    log_shows 'levels("after") == []'
}

@test "not even the clock, which strict seccomp takes away" {
    local stem
    stem=$(built strict_seccomp)
    needs "$stem.gcc"
    run -0 "$stem.vm"
    [[ $output == "$("$stem.gcc")" ]]
}

@test "not the old root directory" {
    local stem
    stem=$(built family)
    needs unshare --user --map-root-user "$stem.gcc" chroot
    AOTJIT_OPTIONS=$REPEATABLE,$TINY,events=events.jsonl run -0 unshare --user --map-root-user "$stem.vm" chroot
    [[ $output == *"no children: 1" ]]
    log_shows 'count("compiled") > 0'
}

@test "a forked child does not share the memory that its parent's code arrives in" {
    keeps_nothing fork
}

@test "a program that keeps setting its user still gets compiled code" {
    scenario restless ""
    log_shows 'count("compiled") > 0'
}
