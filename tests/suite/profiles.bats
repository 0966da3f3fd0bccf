# What a PGO profile covers.
load helpers

# Functions that are told apart in a profile. Each loops `rounds` times.
MARKS='
#include <pthread.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#define MARK(name) __attribute__((noinline)) void name(long rounds) { for (volatile long i = 0; i < rounds; i++) {} }
MARK(inside) MARK(outside)
'

# marked DIR [INI LINE...]: like `workload`, with those functions.
marked() {
    { echo "$MARKS" && cat; } | workload "$@"
}

# highest_counts FUNCTION: its highest count in gcc's profile, and in clang's.
highest_counts() {
    local id profdata
    profdata=$("$(<"$BUILD/share/aotjit/llvm-config")" --bindir)/llvm-profdata
    # gcc's profile names a function by a checksum, so a note file says which that is.
    gcc -O2 -ftest-coverage -c plain/main.c -o notes.o
    id=$(gcov-dump notes.gcno | grep -oP "ident=\d+(?=,.* \`$1')")
    gcov-dump -l "$AOTJIT_BUILD_DIR"/*/pgo-*/0.gcda | awk -v id="$id," '
        /FUNCTION/ { ours = index($0, id) } /COUNTERS/ { arcs = /arcs/; next }
        ours && arcs && !/FUNCTION/ { for (i = 3; i <= NF; i++) if ($i + 0 > most) most = $i }
        END { print most + 0 }'
    "$profdata" show --function="$1" --counts "$AOTJIT_BUILD_DIR"/*/clang-pgo-*/merged.profdata |
        awk -F'[][, ]+' '/Block counts/ { for (i = 1; i <= NF; i++) if ($i + 0 > most) most = $i }
            END { print most + 0 }'
}

covers_inside_alone() {
    run -0 aotjit check plain --variants pgo,clang-pgo
    highest_counts outside | lines_are 0 0
    highest_counts inside | awk '$1 < 1000 { exit 1 }'
}

@test "a profile covers the calls, and not the set-up, a heavy reset or the teardown" {
    marked plain <<'END'
static __attribute__((constructor)) void early(void) { outside(1000); }
void workload_reset(void *state) { outside(100000); }
uint64_t run(void *state) { inside(1000); return 1; }
void workload_teardown(void *state) { outside(1000); }
END
    covers_inside_alone
}

@test "an image's profile covers the calls alone too, in children" {
    marked plain <<'END'
void workload_reset(void *state) { outside(20000000); }
uint64_t run(void *state) { if (fork() == 0) { inside(1000); _exit(0); } wait(NULL); return 1; }
void workload_teardown(void *state) { outside(1000); }
END
    run -0 aotjit check plain --variants image,image-pgo
    grep -q '^function inside/' "$AOTJIT_BUILD_DIR"/*/image-pgo-*/vm.profile
    run -1 grep '^function outside/' "$AOTJIT_BUILD_DIR"/*/image-pgo-*/vm.profile
}

@test "work in a child counts, however the child leaves" {
    marked plain 'kernels = a b c d e' <<'END'
static uint64_t in_child(int way) {
    if (fork() == 0) {
        inside(1000);
        if (way == 0) _exit(0);
        if (way == 1) exit(0);
        if (way == 2) syscall(SYS_exit, 0);
        if (way == 3) execv("/bin/true", (char *[]){"true", NULL});
        kill(getpid(), SIGKILL);
    }
    wait(NULL);
    FILE *calls = getenv("AOTJIT_FLAW") ? fopen(strstr(program_invocation_name, "clang") ? "clang" : "gcc", "a") : NULL;
    if (calls) { fputc('.', calls); fclose(calls); }
    return 1;
}
#define WAY(name, way) uint64_t name(void *state) { return in_child(way); }
WAY(a, 0) WAY(b, 1) WAY(c, 2) WAY(d, 3) WAY(e, 4)
END
    run -0 aotjit check plain --variants pgo,clang-pgo
    highest_counts inside | lines_are "$(wc -c <plain/gcc)000" "$(wc -c <plain/clang)000"
}

@test "so does that of a worker which starts before the calls and is killed after them" {
    marked plain <<'END'
static int jobs[2], results[2], worker;
static __attribute__((constructor)) void start(void) {
    pipe(jobs), pipe(results);
    char byte;
    if ((worker = fork()) == 0)
        for (outside(1000); write(results[1], "", 1) && read(jobs[0], &byte, 1);) inside(1000);
    read(results[0], &byte, 1);
}
uint64_t run(void *state) { char byte; write(jobs[1], "", 1); return read(results[0], &byte, 1); }
void workload_teardown(void *state) { kill(worker, SIGKILL); wait(NULL); }
END
    covers_inside_alone
}

@test "threads lose none of each other's counts" {
    marked plain <<'END'
static void *half(void *unused) { inside(500000); return NULL; }
uint64_t run(void *state) {
    pthread_t other;
    pthread_create(&other, NULL, half, NULL);
    half(NULL);
    return pthread_join(other, NULL);
}
END
    covers_inside_alone
    highest_counts inside | awk '$1 % 1000000 { exit 1 }'
}

@test "a profile that missed the work is an error" {
    marked plain <<'END'
uint64_t run(void *state) {
    if (fork() == 0) { while (clock() < CLOCKS_PER_SEC / 20) inside(1000); raise(SIGKILL); }
    return wait(NULL) > 0;
}
END
    run -1 aotjit check plain --variants pgo,clang-pgo
    says 'pgo build-failed, clang-pgo build-failed' 'the profile missed the work'
}

@test "training processes run one at a time, even those of two workloads" {
    for name in first second; do
        workload $name 'sizes = 1 2' <<'END'
#include <sys/stat.h>
static __attribute__((constructor)) void enter(void) { if (mkdir("../busy", 0700)) abort(); usleep(100000); }
uint64_t run(void *state) { return work(state); }
void workload_teardown(void *state) { rmdir("../busy"); }
END
    done
    run -0 aotjit check first second --variants pgo,pgo-native
}

@test "neither the set-up nor a rare path is built for size" {
    [[ $(uname -m) == x86_64 ]] || skip "reads x86 code"
    workload plain <<'END'
static uint32_t values[1024];
static volatile uint32_t count = 1024, sink;
#define SUM(name, divisor) __attribute__((noinline)) void name(void) { \
    uint32_t sum = 0; for (uint32_t i = 0, n = count; i < n; i++) sum += values[i] / divisor; sink = sum; }
SUM(in_setup, 7) SUM(seldom, 11) SUM(never, 13)
static __attribute__((constructor)) void early(void) { values[count / 2] = count; in_setup(); }
uint64_t run(void *state) {
    static unsigned calls;
    if (calls++ % 10000 == 0) seldom();
    if (*(int64_t *)state == 99) never();
    return work(state);
}
END
    aotjit check plain --variants pgo,clang-pgo
    for program in "$AOTJIT_BUILD_DIR"/*/*/program; do
        for function in in_setup seldom never; do
            objdump --disassemble=$function "$program" | grep -q pmul
        done
    done
}

@test "both compilers really use their profiles" {
    marked plain 'train = 1' <<<'uint64_t run(void *state) { (work(state) == 100 ? inside : outside)(1000); return 1; }'
    code() {
        aotjit check plain --variants pgo,clang-pgo >&2
        for program in "$AOTJIT_BUILD_DIR"/*/*/program; do objdump -d "$program" | tail -n +3 | cksum; done
    }
    code >first
    echo 'train = 2' >plain/workload.ini
    code | paste first - | awk '$1 == $3 { exit 1 }'
}
