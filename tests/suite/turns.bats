# Processes that take turns: which calls they time, and workloads that cannot share a machine.
load helpers

# logged_workload DIR: logs "(" at its first call, after the `begin` on standard input, and ")" at its end.
logged_workload() {
    workload "$1" <<END
#include <pthread.h>
#include <sys/file.h>
static void note(const char *word) { FILE *log = fopen("$PWD/log", "a"); fputs(word, log); fclose(log); }
$(cat)
uint64_t run(void *state) { static int calls; if (!calls++) { begin(); note("("); } return work(state); }
void workload_teardown(void *state) { note(")"); }
END
}

@test "a round's processes live at once, and each has turns" {
    logged_workload plain <<<'static void begin(void) {}'
    run -0 aotjit bench plain --quick --variants aot,aot-o3,jit
    [[ $(<log) == *'((()))((()))((()))((()))((()))' ]]
    samples '[.[].cells[].processes[].main.turns.calls | length >= 2] | unique' | lines_are '[true]'
}

@test "processes that would wait for each other's lock are measured one at a time" {
    logged_workload locked <<<'static void begin(void) { flock(fileno(fopen("main.c", "r")), LOCK_EX); }'
    run -0 aotjit bench locked --quick --processes 2 --variants aot,aot-o3
    cells status processes | lines_are 'ok 2' 'ok 2'
}

@test "so are they if their calls are too short for a survey" {
    workload locked <<'END'
#include <sys/file.h>
__attribute__((constructor)) static void begin(void) { flock(fileno(fopen("main.c", "r")), LOCK_EX); }
uint64_t run(void *state) { return 1; }
END
    run -0 aotjit bench locked --quick --processes 2 --variants aot,aot-o3 --timeout 5
    cells status processes | lines_are 'no-work 2' 'no-work 2'
}

@test "so are those with a thread that never rests" {
    logged_workload busy <<'END'
static void *spin(void *unused) { for (;;) __asm__ volatile(""); }
static void begin(void) { pthread_t thread; pthread_create(&thread, NULL, spin, NULL); }
END
    (($(nproc) > 1)) || skip "needs two CPUs"
    run -0 aotjit bench busy --quick --processes 2 --variants aot,aot-o3
    [[ $(<log) == *'()()()()' ]]
}

@test "so are those that remove a shared file" {
    workload scratch <<'END'
uint64_t run(void *state) {
    static int calls;
    if (!calls++) fclose(fopen("scratch", "w"));
    return access("scratch", F_OK) + work(state);
}
void workload_teardown(void *state) { unlink("scratch"); }
END
    run -0 aotjit bench scratch --quick --processes 2 --variants aot,aot-o3
    cells status | lines_are ok ok
}

@test "a kernel has all the CPUs in every call, and may be named after a system call" {
    workload named 'kernels = send recv' <<'END'
#include <sched.h>
uint64_t send(void *state) { cpu_set_t cpus; sched_getaffinity(0, sizeof cpus, &cpus); return CPU_COUNT(&cpus); }
uint64_t recv(void *state) { return send(state); }
END
    run -0 brief named --variants aot,jit
    cells status checksum | uniq | lines_are "ok $(printf %016x "$(nproc)")"
}

@test "after a late change, every variant is timed on calls that come after it" {
    workload late <<'END'
uint64_t run(void *state) {
    static long calls;
    for (int i = ++calls > 300000 ? 20 : 0; i > 0; i--) work(state);
    return work(state);
}
END
    run -0 aotjit bench late --processes 1 --variants aot,jit
    samples '[.[].cells[].processes[].main.calls | add >= 300000] | unique' | lines_are '[true]'
}

@test "a process's turns hold a call that is slow once in 5,000" {
    workload rare <<'END'
uint64_t run(void *state) {
    static long calls;
    if (++calls % 5000 == 0) usleep(50000);
    return work(state);
}
END
    run -0 aotjit bench rare --processes 3 --variants aot
    # The sleep alone is 10 µs a call. A busy machine can only add to that.
    cells steady_ns warmup_class | awk '{ exit !($1 > 9000 && $2 != "no-steady-state") }'
}

@test "a JIT that compiles nothing has no verdict and no place in the headline" {
    good fine
    local never=jit:opt-threshold=2000000000:osr-threshold=2000000000:quick-threshold=2000000000
    run -0 brief fine --variants "aot,$never"
    cells status verdict warmup_class | tail -n 1 | lines_are 'ok  no-steady-state'
    says 'not settled' 'Only aot has steady times'
}

@test "a kernel that forks and waits leaves nothing running" {
    workload forks <<'END'
#include <sys/wait.h>
uint64_t run(void *state) {
    if (fork() == 0) { for (int i = 0; i < 3000; i++) work(state); _exit(7); }
    int status;
    wait(&status);
    return WEXITSTATUS(status);
}
END
    run -0 brief forks --variants aot,jit
    cells status message | uniq | lines_are 'ok '
}

@test "SIGCHLD may be inherited as ignored" {
    good fine
    run -0 env --ignore-signal=CHLD aotjit check fine --variants aot,jit
}

@test "a process that reads aotjit's output is not taken for a workload's stray child" {
    good fine 'sizes = 1 2'
    run -0 bash -c 'exec aotjit check fine --variants aot 2> >(cat >log)'
    eventually grep -q 'fine/run/2' log
}

@test "a workload may close its descriptors and open a socket in their place" {
    workload closer <<'END'
#include <sys/socket.h>
uint64_t run(void *state) {
    static int pair[2];
    if (!pair[0]) { closefrom(3); socketpair(AF_UNIX, SOCK_STREAM, 0, pair); }
    return work(state);
}
END
    run -0 brief closer --variants aot --timeout 20
}

@test "a slow call that first comes early in the survey is not taken for a warm-up" {
    workload offset <<'END'
uint64_t run(void *state) {
    static long calls;
    if (++calls % 200000 == 100000) usleep(100000);
    for (int i = 0; i < 20; i++) work(state);
    return work(state);
}
END
    run -0 aotjit bench offset --processes 1 --variants aot
    samples '.[0].cells[0].processes[0].main | (.settled | not) or (.turns.calls | add > 150000)' | lines_are true
}
