# The variant jit-server, whose server the suite starts and stops.
load helpers

no_server_left() {
    [[ -z $(grep -lsaP "/server\x00\Q$BATS_TEST_TMPDIR/" /proc/[0-9]*/cmdline; find "$BATS_TEST_TMPDIR" -type s) ]]
}

@test "a kernel's processes get their code from a server, whose CPU time a claim can count" {
    AOTJIT_BUILD_DIR+=/$(printf '%0200d' 0) # longer than a socket's address
    good plain 'variants = jit, jit-server'
    printf '%s\n' 'claim = It compiles.' 'runtime = jit' \
        'test = server_cpu(*/*/jit-server) + compile_cpu(*/*/jit-server) > 0 ms' >plain/claims.ini
    run -0 brief plain --processes 3 --min-time 0.05
    samples '.[0].cells[] | [.server_cpu_ns > 0, (.processes[0].events
        | any(.[0] == "compiler-loaded"), any(.[0] == "compiled" and .[2].cached))]' |
        lines_are '[false,true,false]' '[true,false,true]'
    aotjit report results/latest
    grep '^plain,jit,holds,' results/latest/findings.csv
    no_server_left
    run -0 aotjit run plain run 1 --variant jit-server:print-compilation
    says 'from the cache'
    no_server_left
}

@test "so do a whole program's" {
    mkdir job
    cp "$ROOT/tests/vm/hot.h" .
    sed "s|../hot.h|$PWD/hot.h|" "$ROOT/tests/vm/scenarios/bounds.c" >job/main.c
    printf '%s\n' 'program = job' 'arguments = 4 4 4 4 4' 'variants = aot, jit-server' >job/workload.ini
    run -0 brief job
    [[ $(samples '.[0].cells[1].processes[0].events | any(.[2].cached)') == true ]]
    no_server_left
}

@test "a cell that lost its server has failed, and is not timed as if it had one" {
    good plain
    run -1 brief plain --min-time 0.05 --variants jit:server=missing
    says 'went on without its compile server'
}
