# What a run measures and stores, and that nothing is lost.
load helpers

@test "a run has its files, its columns and a description of the machine" {
    good plain 'sizes = 1 2'
    run -0 aotjit bench plain --variants aot,pgo,jit --quick --name first
    [[ $(readlink results/latest) == first && $(readlink plots/latest) == first ]]
    ls results/first/{machine.json,summary.csv,summary.md,findings.csv,benchmark.json} plots/first/index.html
    cells status checksum | uniq -c | lines_are '      3 ok 0000000000000064' '      3 ok 00000000000000c8'
    cells startup_ms steady_ns_low time_to_peak_ms peak_rss_kb build_ms binary_bytes |
        awk '{ for (i = 1; i <= 6; i++) if (!($i > 0)) exit 1 }'
    jq -e '.format == 1 and (.flags.pgo | test("-O2 .*-ffp-contract=off.* -fprofile-use"))
        and (.workloads.plain | length) == 16 and (.features | length) > 0' results/first/machine.json
    # Warm-up is recorded from the first call, and the JIT's compile is in it.
    [[ $(samples '[.[].cells[].processes[].main.calls[0]] | unique') == '[1]' ]]
    [[ $(samples '[.[].cells[2].processes[] | .event_counts.compiled >= 1] | all') == true ]]

    cp results/first/summary.csv measured.csv
    aotjit report results/first
    cmp measured.csv results/first/summary.csv
}

@test "rounds interleave the variants in changing order, and vary the layout alike for all" {
    workload plain <<'END'
uint64_t run(void *state) { return work(state); }
void workload_teardown(void *state) {
    FILE *log = fopen("layout", "a");
    if (getenv("AOTJIT_PADDING"))
        fprintf(log, "%s %d\n", strstr(program_invocation_name, "o3") ? "o3" : "o2", (int)((uintptr_t)malloc(20000) % 4096));
    fclose(log);
}
END
    run -0 brief plain --variants aot,aot-o3 --processes 30
    tail -n 60 plain/layout | paste -d' ' - - >rounds
    awk '$1 == $3 || $2 != $4 { exit 1 }' rounds
    cut -d' ' -f1 rounds | sort -u | lines_are o2 o3
    (($(cut -d' ' -f2 rounds | sort -u | wc -l) == 30))
}

@test "a process is watched until it has been steady for --min-time" {
    workload warming <<'END'
uint64_t run(void *state) { static int calls; if (++calls < 20) usleep(1000 * (20 - calls)); return work(state); }
END
    run -0 brief warming --variants aot --min-time 0.1
    cells steady_ns watched_ms | awk '{ exit !($1 < 500000 && $2 >= 190 + 80) }'
}

@test "a change that comes after a short process would have ended is found" {
    workload late <<'END'
uint64_t run(void *state) { static int calls; if (++calls < 60) usleep(1000); return work(state); }
END
    run -0 aotjit bench late --variants aot --processes 1
    cells steady_ns | awk '{ exit !($1 < 500000) }'
}

@test "a process that never settles ends, and says so" {
    workload slowing <<'END'
uint64_t run(void *state) { static int delay = 1000; usleep(delay); delay += delay / 2; return 1; }
END
    run -0 brief slowing --variants aot --min-time 0.01
    [[ $(samples '.[0].cells[0].processes[0].main.settled') == false ]]
}

@test "variants take options, a cache and a CPU count; the shell's options change nothing" {
    good plain
    AOTJIT_OPTIONS=mode=interp run -0 brief plain --min-time 0.05 \
        --variants jit,jit-interp,jit:mode=quick:inline=0,jit-cached
    samples '.[0].cells[] | [.processes[0].events[] | select(.[0] == "compiled")[2]]
        | [(map(.level) | max), any(.cached)]' | lines_are '[4,false]' '[null,false]' '[1,false]' '[4,true]'

    workload counter <<'END'
#include <sched.h>
uint64_t run(void *state) { cpu_set_t cpus; sched_getaffinity(0, sizeof cpus, &cpus); return CPU_COUNT(&cpus); }
END
    ((0x$(aotjit run counter run 1 --variant aot:cpus=1 --calls 1) == 1))
    ((0x$(aotjit run counter run 1 --variant aot --calls 1) == $(nproc)))
}

@test "the baseline, the filter and the shards choose the cells" {
    good plain 'sizes = 1 2 3 10' 'variants = aot-o3, aot'
    run -0 brief plain --filter '/1$'
    cells size variant speedup | grep -x '1 aot 1'
    run -0 brief plain --filter '/1$' --baseline aot-o3
    cells size variant speedup | grep -x '1 aot-o3 1'
    brief plain --shard 1/2
    cells size | lines_are 1 1 3 3
    brief plain --shard 2/2
    cells size | lines_are 2 2 10 10
}

@test "--also adds variants, to the workloads that --also-for names" {
    good first 'variants = aot'
    good second 'variants = aot'
    run -0 brief first second --also aot-o3 --also-for second
    cells workload variant | lines_are 'first aot' 'second aot' 'second aot-o3'
    run -0 brief first second --also aot-o3 --also-for first=aot-native,second
    cells workload variant | lines_are 'first aot' 'first aot-native' 'second aot' 'second aot-o3'
    run -2 brief first --also aot-o3 --also-for third
    says 'no workload "third"'
    run -2 brief first --also-for first=
    says "--also-for needs a variant's name"
}

@test "a name in use is never overwritten" {
    good plain
    brief plain --variants aot --name kept
    cp -r results/kept before
    run -2 brief plain --variants aot --name kept
    says 'exists already' --resume
    diff -r before results/kept
}

# Starts a run, as process $pid, that finishes size 1 and hangs at size 2 for as long as `hang` exists.
start_stuck_run() {
    workload stuck 'sizes = 1 2' <<'END'
uint64_t run(void *state) {
    if (*(int64_t *)state == 2 && access("hang", F_OK) == 0) { fork(); fclose(fopen("hanging", "w")); for (;;) pause(); }
    return work(state);
}
END
    touch stuck/hang
    env --default-signal=INT aotjit bench --quick --processes 1 --min-time 0.001 stuck --variants aot &>first.log 3>&- &
    pid=$!
    eventually test -e stuck/hanging
}

interrupt_and_resume() {
    start_stuck_run
    kill "-$1" "$pid"
    wait "$pid" || true
    eventually nothing_left
    rm stuck/hang
    PROCESS_LOG=$PWD/log run -0 brief stuck --variants aot --resume
    cells size status | lines_are '1 ok' '2 ok'
    cut -d' ' -f1 log | uniq | lines_are 2
}

@test "after Ctrl-C no process is left, and --resume measures only the rest" {
    interrupt_and_resume INT
    grep -q -- --resume first.log
}

@test "so too after kill -9" {
    interrupt_and_resume KILL
}

@test "so too after a full disk" {
    needs_mounts
    workload filler 'sizes = 1 2' <<'END'
uint64_t run(void *state) { return work(state); }
void workload_teardown(void *state) { if (*(int64_t *)state == 2 && getenv("FILL")) system("cat /dev/zero >>../disk/junk"); }
END
    mkdir disk
    # shellcheck disable=SC2016
    run -0 unshare --map-root-user --mount bash -c '
        mount -t tmpfs -o size=8m none disk
        bench() { aotjit bench filler --variants aot --quick --processes 1 --out disk "$@"; }
        FILL=yes bench; echo "status $?"
        rm disk/junk
        PROCESS_LOG=$PWD/log bench --resume && cp -r disk/results .'
    says 'No space left on device; finished cells are kept' 'status 1'
    cells size status | lines_are '1 ok' '2 ok'
    cut -d' ' -f1 log | uniq | lines_are 2
}

@test "--resume refuses another workload, flags, options or machine" {
    good plain
    mkdir -p "$XDG_CONFIG_HOME/aotjit/aot"
    printf 'SUMMARY = mine\nFLAGS = -O1\n' >"$XDG_CONFIG_HOME/aotjit/aot/mine.mk"
    brief plain --variants mine
    run -0 brief plain --variants mine --resume
    run -2 brief plain --variants mine --resume --processes 2
    says '"processes" has changed from 1 to 2'
    sed -i s/-O1/-Os/ "$XDG_CONFIG_HOME/aotjit/aot/mine.mk"
    run -2 brief plain --variants mine --resume
    says 'variant "mine" has changed'
    echo 'int more;' >>plain/main.c
    run -2 brief plain --variants mine --resume
    says 'workload "plain" has changed'
    sed -i 's/"cpu": .*/"cpu": "Z80",/' results/latest/machine.json
    run -2 brief plain --variants mine --resume
    says '"cpu" has changed from "Z80"'
}

@test "a workload that writes a file beside itself can be resumed, PGO included" {
    good plain 'sizes = 1 2'
    export PROCESS_LOG=$PWD/plain/log
    brief plain --variants aot,pgo
    rm results/latest/samples/00001.json.gz
    run -0 brief plain --variants aot,pgo --resume
    says '2 cells are kept, 2 to go'
}

@test "a second run builds elsewhere, is warned, and cannot resume the first" {
    start_stuck_run
    run brief stuck --variants aot --resume
    says 'another aotjit is writing this run'
    run brief stuck --variants aot --filter /1 --out second
    kill "$pid"
    ((status == 0))
    says 'Another aotjit run is in progress'
    ls "$AOTJIT_BUILD_DIR"/stuck-*-{0,1}/aot-*/program
}

@test "awkward names and paths stay text, and the user's own stay out of the files" {
    # shellcheck disable=SC2016
    name='=a_b '\''"<&,`touch x`$(shell touch y)%;#矩阵'
    export HOME=$PWD/home/alice AOTJIT_BUILD_DIR="$PWD/home/alice/my builds"
    workload "$HOME/$name" "summary = $name" 'sizes = 1 2' <<'END'
uint64_t run(void *state) { if (work(state) == 200) { fprintf(stderr, "%s/secret", getenv("HOME")); abort(); } return 1; }
END
    mv "$HOME/$name/main.c" "$HOME/$name/-$name.c"
    run -1 brief "$HOME/$name" --variants aot,pgo,clang-pgo,jit --out 'out dir' --name 'my run'
    [[ -z $(find "$BATS_TEST_TMPDIR" -name x -o -name y) ]]
    cd 'out dir'
    [[ $(jq -r '.workloads[0] | .name, .summary' results/latest/run.json | uniq) == "$name" ]]
    samples '.[].cells[].status' | uniq -c | lines_are '      4 ok' '      4 crashed'
    gunzip results/latest/samples/*
    run -1 grep -r -e alice -e "$BATS_TEST_TMPDIR" -e "$ROOT" results plots
}

@test "a locale with decimal commas changes no file, and one CPU works" {
    localedef -i de_DE -f UTF-8 "$PWD/de_DE.UTF-8"
    german=(env LOCPATH="$PWD" LC_ALL=de_DE.UTF-8)
    [[ $("${german[@]}" printf %.1f 2) == 2,0 ]]
    good plain 'tolerance = 0.5'
    last_cpu=$(grep -oP 'Cpus_allowed_list.*\D\K\d+' /proc/self/status)
    run -0 "${german[@]}" taskset -c "$last_cpu" aotjit bench plain --variants aot,pgo,jit --quick --timeout 30.5
    says 'Only one CPU is available'
    jq -e '.cpus_available == 1' results/latest/machine.json
    cells status | uniq | lines_are ok
    cp results/latest/summary.csv german.csv
    LC_ALL=C aotjit report results/latest
    cmp german.csv results/latest/summary.csv
}

@test "progress is one changing line on a terminal, and plain lines elsewhere" {
    good plain 'sizes = 1 2'
    run -0 env TERM=xterm script -qec 'aotjit check plain --variants aot' /dev/null
    says $'\r\e[K[1/2] plain/run/2 aot, about 0:'
    run -0 aotjit check plain --variants aot
    says $'\n[1/2] plain/run/1, about 0:'
    [[ $output != *$'\e'* ]]
}
