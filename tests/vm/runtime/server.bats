#!/usr/bin/env bats
# The compile server: what it shares, and that no fault of it or of a client gives a wrong result.
# shellcheck disable=SC2154 # bats sets stderr and stderr_lines.

load ../helpers
load modes

AOTJIT=${AOTJIT_CC%-cc}
LIB=${AOTJIT_CC%/bin/*}/lib/aotjit
SERVED=$DIRECT,server=socket

setup_file() {
    "$GCC" -I "$ROOT" "$BATS_TEST_DIRNAME/meddler.c" -o "$BATS_FILE_TMPDIR/meddler"
}

teardown() {
    local id
    for id in $(jobs -pr) $(jobs -ps) $(cat sleeper 2>/dev/null); do
        { kill -KILL "$id" && wait "$id"; } 2>/dev/null || true
    done
}

# await COMMAND...: until it succeeds.
await() {
    local deadline=$((SECONDS + 60))
    until "$@" 2>/dev/null; do
        ((SECONDS < deadline)) || fail "it never came true: $*" || return
        sleep 0.02
    done
}

# listen LOG COMMAND...: starts it, and sets `listener` once it says that it is listening.
listen() {
    rm -f "$1"
    "${@:2}" >"$1" 3>&- &
    listener=$!
    await grep -q '^listening' "$1"
}

serve() {
    listen server.log "$AOTJIT" serve socket "$@"
    server=$listener
}

# serve_with COMMAND: a server whose compilers run COMMAND first.
serve_with() {
    printf '#!/bin/sh\n%s\nexec "%s/compiler" "$@"\n' "$1" "$LIB" >wrapper
    chmod +x wrapper
    listen server.log "$LIB/server" socket 100 "$PWD/wrapper"
    server=$listener
}

meddle() {
    rm -f meddled
    listen meddler.log "$BATS_FILE_TMPDIR/meddler" "$1" socket meddled
}

compiles() {
    [[ $(grep -c "^compiled ${2:-}" server.log) == "$1" ]] || fail "$(<server.log)"
}

was_served() {
    log_shows 'count("compiled") > 0 and count("compiler-loaded") + count("server-lost") == 0'
}

# goes_on SOCKET PATTERN: a client gives one warning that matches, and compiles by itself.
goes_on() {
    local stem
    stem=$(built bounds)
    AOTJIT_OPTIONS=$DIRECT,server=$1,events=events.jsonl run -0 --separate-stderr \
        timeout 60 "$stem.vm" 4 || return
    [[ $output == "$("$stem.gcc" 4)" ]] || fail "$output" || return
    [[ ${#stderr_lines[@]} == 1 && $stderr == "aotjit: server="*"$1: "*$2* ]] || fail "$stderr" || return
    log_shows 'count("server-lost") == 1 and count("failed") == 0 and levels("digest") == [4]'
}

# start_fleet STEM ARGUMENT...: 20 clients, of which every second compiles in the background.
start_fleet() {
    local client options=("$SERVED" "$TINY,server=socket")
    clients=()
    for client in {1..20}; do
        AOTJIT_OPTIONS=${options[client % 2]},events=$client.jsonl timeout 120 "$1.vm" "${@:2}" \
            >"$client.out" 2>"$client.errors" 3>&- &
        clients+=($!)
    done
}

# fleet_prints TEXT: waits for each client, and collects their logs.
fleet_prints() {
    local client
    for client in {1..20}; do
        wait "${clients[client - 1]}" && [[ $(<"$client.out") == "$1" ]] || fail "client $client" || return
    done
    cat {1..20}.jsonl >events.jsonl
}

@test "a second process gets the first one's code, and neither starts a compiler" {
    serve
    scenario bounds "$SERVED" 4
    was_served
    log_shows 'optimised("digest") | map(.cached) == [false]'
    scenario bounds "$SERVED" 4
    was_served
    log_shows 'optimised("digest") | map([.cached, expects("value")]) == [[true, ["4"]]]'
    compiles 1
}

@test "shared call targets and OSR code work at another process's addresses" {
    serve
    for name in targets long_loop escape; do
        scenario "$name" "$REPEATABLE,$TINY,server=socket" 14
        scenario "$name" "$REPEATABLE,$TINY,server=socket" 14
        was_served
        log_shows 'events("compiled") | any(.cached)'
    done
}

@test "each process ends up with code for its own values, and each version is compiled once" {
    serve
    for bound in 4 5 6 7 8 9 4 5 6 7 8 9; do
        scenario bounds "$SERVED" "$bound"
        log_shows "optimised(\"digest\")[-1] | expects(\"value\") == [\"$bound\"]"
    done
    compiles 6
    scenario bounds "$SERVED" 4 7
    log_shows 'count("deopt") == 1 and (optimised("digest") | map(expects("value")) == [["4"], ["7"]])'
    compiles 6
}

@test "another program, other options and another CPU get code of their own" {
    [[ $(uname -m) == x86_64 ]] || skip "the meddler names an x86 CPU"
    serve
    scenario bounds "$SERVED" 4
    scenario bounds "$SERVED,speculate=0" 4
    log_shows 'optimised("digest") | map([.cached, guards("value")]) == [[false, 0]]'
    sed 's/mix(seed, i)/mix(seed, i + 1)/' "$VM_TESTS/scenarios/bounds.c" >bounds.c
    build_both bounds -I "$VM_TESTS/scenarios" bounds.c
    matches_gcc ./bounds "$SERVED" 4
    compiles 3
    run -1 grep 'for x86-64$' server.log
    meddle old-cpu
    scenario bounds "$DIRECT,server=meddled" 4
    was_served
    compiles 4
    grep -x 'compiling digest for x86-64' server.log
}

@test "a build whose lines have moved is not told the old ones" {
    serve
    scenario bounds "$SERVED" 4
    local line
    line=$(from_log 'optimised("digest")[0].speculated[0].line')
    { echo "#line 101 \"$VM_TESTS/scenarios/bounds.c\"" && cat "$VM_TESTS/scenarios/bounds.c"; } >bounds.c
    build_both bounds -I "$VM_TESTS/scenarios" bounds.c
    matches_gcc ./bounds "$SERVED" 4
    log_shows "optimised(\"digest\")[0].speculated[0].line == $line + 100"
}

@test "20 processes that ask at once cause one compile" {
    serve_with 'sleep 1.5' # which is longer than a client waits for a silent server
    local stem client clients=()
    stem=$(built bounds)
    for client in {1..20}; do
        AOTJIT_OPTIONS=$SERVED,events=$client.jsonl "$stem.vm" 4 >"$client.out" 3>&- &
        clients+=($!)
    done
    fleet_prints "$("$stem.gcc" 4)"
    was_served
    log_shows 'optimised("digest") | length == 20'
    compiles 1
}

has_lines() {
    [[ $(wc -l <"$2") == "$1" ]]
}

@test "the server is killed under 20 clients that run its code, and every result is right" {
    local stem
    stem=$(built two_phases)
    serve
    start_fleet "$stem" 'echo >>halfway; until [ -e killed ]; do sleep 0.1; done'
    await has_lines 20 halfway
    kill -KILL "$server"
    : >killed
    fleet_prints "$("$stem.gcc")"
    log_shows '(events("compiled") | any(.cached)) and count("server-lost") >= 10 and count("failed") == 0'
    log_shows 'optimised("after") | map(.pid) | unique | length >= 10'
}

@test "and so it is if they are all waiting for a compile" {
    local stem
    stem=$(built bounds)
    serve_with 'echo $$ >sleeper; exec sleep 600'
    start_fleet "$stem" 4 57
    await test -s sleeper
    kill -KILL "$server"
    fleet_prints "$("$stem.gcc" 4 57)"
    log_shows 'count("server-lost") == 20 and count("failed") == 0'
}

@test "a client goes on without a server that is missing, stopped or dead" {
    goes_on socket 'No such file'
    goes_on no/directory 'No such file'
    serve
    kill -STOP "$server"
    goes_on socket 'does not answer'
    kill -KILL "$server"
    wait "$server" || true
    goes_on socket 'no server is listening'
}

@test "or whose answer is cut short or damaged, or that is of another version" {
    for fault in 'cut:closed the connection' damage:damaged 'version:another version'; do
        serve
        meddle "${fault%:*}"
        goes_on meddled "${fault#*:}"
        kill "$server"
        wait "$server"
    done
}

@test "a client and a server each refuse another user" {
    ((EUID == 0)) || skip "only root can be another user"
    serve
    [[ $(stat -c %a socket) == 600 ]]
    meddle stranger
    goes_on meddled 'another user'
    kill "$server"
    wait "$server"
    # Root passes any mode. The meddler connects as root, and the client sees root listening.
    mkdir -m 777 open
    cp "$LIB/server" open
    listen server.log env -C open setpriv --reuid 12345 ./server socket 100 "$LIB/compiler"
    listen meddler.log "$BATS_FILE_TMPDIR/meddler" nothing open/socket by-root
    goes_on by-root 'closed the connection'
}

@test "a client that stalls or sends nonsense harms no other" {
    serve
    meddle stall
    AOTJIT_OPTIONS=$DIRECT,server=meddled "$(built bounds).vm" 4 3>&- &
    await grep -q stalled meddler.log
    meddle garbage
    goes_on meddled 'makes no sense'
    scenario bounds "$SERVED" 4
    was_served
}

@test "a compiler's crash does not end the server" {
    # shellcheck disable=SC2016 # The wrapper expands this.
    serve_with '[ -e crashed ] || { : >crashed; kill -KILL $$; }'
    goes_on socket 'compiler'
    scenario bounds "$SERVED" 4
    was_served
}

@test "a full server drops what was used longest ago" {
    serve --memory 1
    local threshold cached=
    for threshold in 300 300 {301..400} 300; do
        AOTJIT_OPTIONS=$SERVED,opt-threshold=$threshold,quick-threshold=400,events=$threshold.jsonl \
            "$(built bounds).vm" 4 >/dev/null
        [[ $threshold == 300 ]] && cached+=$(EVENT_LOG=300.jsonl from_log 'optimised("digest")[0].cached'),
    done
    [[ $cached == false,true,false, ]]
}

@test "the program has no child, signal, file or thread for the relay, also across fork and exec" {
    serve
    scenario unseen_compiler "$SERVED"
    was_served
    scenario family "$TINY,server=socket" subreaper kill
    was_served
    scenario family "$TINY,server=socket" exec execl
    scenario family "$TINY,server=socket" wait-all
    was_served
}

@test "only a stale socket is replaced, and the server leaves nothing when it is stopped" {
    echo text >file
    mkdir directory
    serve
    ln -s socket link
    for path in file directory link; do
        run -1 "$AOTJIT" serve "$path"
        [[ $output == *'not a socket'* ]]
    done
    run -1 "$AOTJIT" serve socket
    [[ $output == *'listening there already'* && $(<file) == text && -d directory && -L link ]]
    kill -KILL "$server"
    wait "$server" || true
    [[ -S socket ]]
    serve_with 'echo $$ >compiler'
    scenario bounds "$SERVED" 4
    kill "$server"
    wait "$server"
    [[ ! -e socket && ! -e /proc/$(<compiler) ]]
}

@test "a socket's path may be long" {
    local directory
    directory=$(printf '%0200d' 0)
    mkdir "$directory"
    listen server.log "$AOTJIT" serve "$directory/socket"
    scenario bounds "$DIRECT,server=$directory/socket" 4
    was_served
}
