#!/usr/bin/env bats
# How AOTJIT_OPTIONS is read, and the options that show what the VM did.
# shellcheck disable=SC2154 # bats sets stderr and stderr_lines.

load ../helpers

# refused OPTIONS...: each ends the program before main, with one line that names the option.
refused() {
    local program options
    program=$(built bounds).vm
    for options; do
        echo "AOTJIT_OPTIONS=$options"
        AOTJIT_OPTIONS=$options run ! --separate-stderr "$program" 4
        local culprit=${options##*,}
        [[ $status -lt 126 && -z $output ]]
        [[ ${#stderr_lines[@]} == 1 && $stderr == "aotjit: "*"${culprit%%=*}"* ]]
    done
}

@test "an unknown option is a one-line error" {
    refused turbo turbo=1 mod=interp modes=interp osr=0,speculation=0 =1
}

@test "an unknown choice is a one-line error" {
    refused mode mode= mode=fast mode=interpx mode=inter safepoints safepoints=some
}

@test "a switch takes only 0 or 1" {
    refused {speculate,osr,inline,background}={,2,-1,0x} {print-compilation,perf-map}=maybe
}

@test "a count must be a whole number that fits" {
    refused {{quick,opt,osr}-threshold,stress-deopt,decay,safepoint-interval}{,=,=-5,=ten,=1.5,=12x,=99999999999999999999}
}

@test "a malformed size is a one-line error" {
    refused code-cache{,=,=k,=-1k,=64q,=64kk,=99999999999999999999,=18014398509481984k}
}

@test "a path cannot be empty" {
    refused {cache,events,dump-ir}{,=}
}

@test "an event log that cannot be created is a one-line error" {
    AOTJIT_OPTIONS=events=missing/log run ! --separate-stderr "$(built bounds).vm" 4
    [[ ${#stderr_lines[@]} == 1 && $stderr == "aotjit: "*missing/log* ]]
}

@test "an empty AOTJIT_OPTIONS is the same as none, and leaves no files" {
    local stem
    stem=$(built bounds)
    [[ $(AOTJIT_OPTIONS='' transcript "$stem.vm" 4) == "$(transcript "$stem.gcc" 4)" ]]
    [[ -z $(ls -A) ]]
}

@test "the defaults can be spelt out" {
    scenario bounds "mode=tiered,speculate=1,osr=1,inline=1,$REPEATABLE,$TINY" 4
    log_shows 'events("compiled") | any(.osr) and any(.inlined != []) and any(.speculated != [])'
}

@test "the last of a repeated option wins, so that a variant can add to a list" {
    scenario bounds mode=eager,mode=interp 4
    log_shows 'count("compiled") == 0'
}

@test "every event has its time and its fields" {
    scenario bounds "$STEPPED" 4 7
    log_shows '.[0].event == "start" and .[-1].event == "exit"'
    log_shows 'all(.ms >= 0 and .time_ns > 0) and (map(.time_ns) | . == sort)'
    log_shows 'events("start")[0].duration_ns > 0'
    log_shows 'events("compiler-loaded")[0] | .duration_ns > 0 and .cpu_ns > 0'
    log_shows 'events("compiled") | length > 0 and (map(.id) | length == (unique | length))'
    log_shows 'events("compiled") | all(.size > 0 and .code_bytes > 0 and .duration_ns > 0 and .cpu_ns > 0
        and ([.osr, .blocking, .cached] | all(type == "boolean"))
        and ([.polls, .removed_allocations, .removed_locks] | all(type == "number"))
        and ([.inlined[], (.speculated[] | .kind, .function, .what, .values[])] | all(type == "string")))'
    log_shows 'at_exit | .functions >= 3 and .native_functions == 0 and .code_bytes > 0 and .compiler_cpu_ns > 0'
}

@test "a run starts its log afresh, but a program that it starts adds to it" {
    local stem
    stem=$(built two_phases)
    echo "stale" >events.jsonl
    AOTJIT_OPTIONS=$DIRECT,events=events.jsonl "$stem.vm" "'$stem.vm'"
    log_shows '.[0].event == "start" and count("start") == 1 and count("exit") == 1'
    log_shows 'compiled("before") | map(.pid) | unique | length == 2'
}

@test "a path may hold spaces, quotes and equals signs" {
    EVENT_LOG="it's a=b.jsonl" scenario bounds ""
    EVENT_LOG="it's a=b.jsonl" log_shows 'count("exit") == 1'
}

@test "print-compilation gives a line for each compile, with its flags" {
    AOTJIT_OPTIONS=$STEPPED,print-compilation,events=events.jsonl "$(built long_loop).vm" 2>lines
    log_shows 'events("compiled") | any(.osr)'
    from_log 'events("compiled")[] | "^ *[0-9.]+ +\(.id) +\(if .osr then "% *" else "" end)b +\(.level) +\(.function)\\b.*\\b\(.size)\\b"' >patterns
    while IFS= read -r pattern; do
        grep -Eq "$pattern" lines || fail "no line matches $pattern in: $(<lines)"
    done <patterns
}

@test "print-compilation shows code made not entrant and made zombie" {
    AOTJIT_OPTIONS=$DIRECT,print-compilation "$(built bounds).vm" 4 7 2>lines
    grep -Eq ' 4 +digest.*made not entrant$' lines
    grep -Eq ' 4 +digest.*made zombie$' lines
}

@test "a function that is built native is flagged, with its reason in the log" {
    "$AOTJIT_CC" "$VM_TESTS/programs/assembly_goto.c" -o program
    AOTJIT_OPTIONS=mode=interp,print-compilation,events=events.jsonl ./program 2>lines
    grep -Eq ' n .*native_parity' lines
    log_shows 'events("native"; "native_parity")[0].reason | length > 0'
    log_shows 'at_exit.native_functions == count("native")'
}

@test "perf-map writes the address and size of compiled code where perf looks" {
    local program pid
    program=$(built bounds).vm
    AOTJIT_OPTIONS=$DIRECT,perf-map "$program" 4 &
    pid=$!
    wait "$pid"
    mv "/tmp/perf-$pid.map" map
    grep -Eq '^[0-9a-f]+ [0-9a-f]+ .*digest' map
}

@test "dump-ir writes what was compiled" {
    scenario bounds "$DIRECT,dump-ir=ir" 4
    grep -Erq '^define .*digest' ir
}
