#!/usr/bin/env bats
# The compiler's process: unseen by the program, never left behind, and not needed for a right result.
# shellcheck disable=SC2154 # bats sets stderr and stderr_lines.

load ../helpers

# wrap_compiler COMMAND: has each compiler add its process id to `started` and run COMMAND first.
wrap_compiler() {
    cat >wrapper <<EOF
#!/bin/sh
echo \$\$ >>started
$1
exec '${AOTJIT_CC%/bin/*}/lib/aotjit/compiler' "\$@"
EOF
    chmod +x wrapper
    export AOTJIT_COMPILER=$PWD/wrapper
}

# A process that has ended is a zombie until somebody waits for it.
# shellcheck disable=SC2016 # The program's shell expands this.
AWAIT_END='while grep -qs "^State:.[^Z]" "/proc/$(tail -n 1 started)/status"; do sleep 0.02; done'

@test "the program has no child, signal, file or thread for the compiler" {
    for options in "" "$DIRECT" mode=eager; do
        scenario unseen_compiler "$options"
        log_shows 'count("compiled") > 0'
    done
}

@test "the compiler and its shared memory are gone when the program has ended" {
    # shellcheck disable=SC2016 # The wrapper expands this.
    wrap_compiler 'echo "$2" >segment'
    scenario bounds "$DIRECT" 4
    [[ -s started && ! -e /proc/$(<started) ]]
    run -1 grep -E "^ *0 +$(<segment) " /proc/sysvipc/shm
}

@test "a compiler that would never finish dies with a program that is killed" {
    wrap_compiler 'exec sleep 600'
    AOTJIT_OPTIONS=$DIRECT "$(built bounds).vm" 4 3>&- &
    until [[ -s started ]]; do sleep 0.02; done
    kill -KILL $!
    timeout 30 sh -c "$AWAIT_END"
}

@test "an idle compiler ends, and another is started for the next compile" {
    wrap_compiler ""
    scenario two_phases "$DIRECT" "[ ! -e started ] || $AWAIT_END"
    log_shows 'count("compiler-loaded") >= 2 and levels("after") == [4] and count("failed") == 0'
}

@test "a compiler that dies in a compile costs that function alone" {
    scenario two_phases "$DIRECT"
    local stem first
    stem=$(built two_phases)
    first=$(from_log 'events("compiled")[0].function')
    wrap_compiler ""
    # The first compile waits for a reader of each of its two dumps, and is killed between them.
    mkdir ir
    mkfifo "ir/1-$first"{.before,}.ll
    AOTJIT_OPTIONS=$DIRECT,dump-ir=ir,events=events.jsonl timeout 60 "$stem.vm" >output 2>errors 3>&- &
    timeout 30 cat "ir/1-$first.before.ll" >/dev/null
    kill -KILL "$(<started)"
    wait $!
    [[ $(<output) == "$("$stem.gcc")" ]]
    [[ $(<errors) == "aotjit: cannot compile $first: "*died* ]]
    log_shows 'count("failed") == 1 and levels("after") == [4]'
}

@test "a compiler that is missing or damaged is reported once, and the program goes on" {
    local stem
    stem=$(built many_functions)
    echo "not a program" >damaged
    chmod +x damaged
    cp "$(type -P true)" silent
    wrap_compiler 'shift; set -- other-version "$@"'
    for compiler in missing damaged silent wrapper; do
        for options in "$TINY" "$DIRECT" mode=eager; do
            rm -f events.jsonl
            AOTJIT_COMPILER=$PWD/$compiler AOTJIT_OPTIONS=$options,events=events.jsonl \
                run -0 --separate-stderr timeout 60 "$stem.vm"
            [[ $output == "$("$stem.gcc")" ]]
            [[ ${#stderr_lines[@]} == 1 && $stderr == "aotjit: "*"/$compiler: "* ]]
            log_shows 'count("failed") == 1 and count("compiled") == 0'
        done
    done
}

# refused_with PATTERN: the program's one warning matches it.
refused_with() {
    AOTJIT_OPTIONS=$DIRECT run -0 --separate-stderr "$(built bounds).vm" 4
    # shellcheck disable=SC2053 # It is a pattern.
    [[ ${#stderr_lines[@]} == 1 && $stderr == $1 ]] || fail "$stderr"
}

@test "the warning names the reason why the compiler cannot start" {
    built bounds
    (ulimit -v 50000 && refused_with '*shared memory*ulimit -v` is 50000*')
    (ulimit -v 100000 && refused_with '*ulimit -v` is 100000*too little memory*')
    AOTJIT_COMPILER=$PWD/missing refused_with '*No such file*'
    wrap_compiler 'kill -KILL $$'
    refused_with '*died of SIGKILL*'
    wrap_compiler 'exit 9'
    refused_with '*status 9*'
    wrap_compiler 'shift; set -- other-version "$@"'
    refused_with '*has changed*'
}

@test "the CPU time of a compiler that is still working at exit is counted" {
    # This one never answers, and says when it has used a fifth of a second.
    # shellcheck disable=SC2016 # The wrapper expands this.
    wrap_compiler 'until read -r stat </proc/$$/stat && set -- $stat && [ $((${14} + ${15})) -ge 20 ]; do :; done
        : >busy; exec sleep 600'
    scenario exit_when_busy "$TINY"
    log_shows 'count("compiler-loaded") == 0 and at_exit.compiler_cpu_ns >= 190e6'
}

@test "the compiler finds the program however it was linked, or says that it cannot" {
    "$GCC" -O2 "$VM_TESTS/scenarios/bounds.c" -o bounds.gcc
    for flags in -no-pie -s -Wl,--no-rosegment -Wl,-z,separate-loadable-segments; do
        "$AOTJIT_CC" "$VM_TESTS/scenarios/bounds.c" "$flags" -o bounds.vm
        matches_gcc ./bounds "$DIRECT" 4
        log_shows 'levels("digest") == [4]'
    done
    loader=$(ldd bounds.vm | grep -o '/[^ ]*/ld-linux[^ ]*')
    AOTJIT_OPTIONS=$DIRECT run -0 --separate-stderr "$loader" ./bounds.vm 4
    [[ $output == "$(./bounds.gcc 4)" && $stderr == "aotjit: "*/proc/self/exe* ]]
}

@test "a program with nothing hot does not need the compiler" {
    AOTJIT_COMPILER=$PWD/missing scenario bounds ""
    log_shows 'count("failed") == 0'
}

@test "nor does one whose code is all in the disk cache" {
    scenario bounds "$DIRECT,cache=cache" 4
    AOTJIT_COMPILER=$PWD/missing scenario bounds "$DIRECT,cache=cache" 4
    log_shows 'count("failed") == 0 and count("compiled") > 0'
}
