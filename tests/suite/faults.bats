# Bad workloads. Each gets its status, its cause and its command, and the rest of the run goes on.
load helpers

# fails_as STATUS CAUSE [OPTION...]: of the workload `bad`, whose neighbour must still be measured.
fails_as() {
    good fine
    run -1 brief bad fine --variants aot,pgo,jit "${@:3}"
    cells workload status | uniq | lines_are "bad $1" 'fine ok'
    says "bad/run/1 aot: $1: " "$2" 'aotjit run bad run 1 --variant aot'
    nothing_left
}

@test "a compile error" {
    workload bad <<<'uint64_t run(void *state) { return undeclared; }'
    fails_as build-failed "error: 'undeclared' undeclared"
    run -1 aotjit run bad run 1
    says '{ return undeclared; }'
}

@test "a missing kernel, even one that libc has a function for" {
    good bad 'kernels = random'
    run -1 aotjit check bad
    (($(grep -c 'build-failed: .*kernel "random" is missing' <<<"$output") == DEFAULTS))
}

@test "a missing set-up function" {
    good bad 'cases = a'
    run -1 aotjit check bad --variants aot,clang-pgo,jit
    (($(grep -c 'workload_setup_case is missing' <<<"$output") == 3))
}

@test "a main of its own, and the way out" {
    workload bad <<<'uint64_t run(void *state) { return work(state); } int main(void) { return 0; }'
    run -1 aotjit check bad
    (($(grep -c 'build-failed: .*defines main.*cflags = -Dmain=own_main' <<<"$output") == DEFAULTS))
    echo 'cflags = -Dmain=own_main' >bad/workload.ini
    run -0 aotjit check bad --variants aot,jit
}

@test "a crash, with the process's last words" {
    workload bad <<<'uint64_t run(void *state) { fputs("oh no\n", stderr); return raise(SIGSEGV); }'
    fails_as crashed 'SIGSEGV (Segmentation fault); it last said: oh no'
}

@test "exit(0) in a kernel" {
    workload bad <<<'uint64_t run(void *state) { exit(0); }'
    fails_as crashed 'exited with status 0 before its calls were done'
}

@test "an endless loop, even one that ignores signals" {
    workload bad <<<'uint64_t run(void *state) { signal(SIGTERM, SIG_IGN); for (;;) pause(); }'
    fails_as timeout 'did not finish within 2 s' --timeout 2
}

@test "a checksum that drifts for one call" {
    workload bad <<<'uint64_t run(void *state) { static int calls; return work(state) + (++calls == 3); }'
    fails_as mismatch 'the first call returned 0000000000000064 and a later one 0000000000000065'
}

@test "a checksum that differs between processes" {
    workload bad <<<'uint64_t run(void *state) { return work(state) + getpid(); }'
    run -1 brief bad --variants aot
    says 'mismatch: the checksum differs between processes'
}

@test "a checksum that differs between variants, before the shift or only after it" {
    workload bad 'sizes = 1 2' <<'END'
#ifdef __clang__
#define EXTRA 1
#else
#define EXTRA 0
#endif
void workload_shift(void *state) { *(int64_t *)state = 1; }
uint64_t run(void *state) { return work(state) + (*(int64_t *)state == 1 ? EXTRA : 0); }
END
    run -1 brief bad --variants aot,jit
    cells size status | lines_are '1 ok' '1 mismatch' '2 ok' '2 mismatch'
    says 'jit returned 0000000000000065 but aot returned 0000000000000064' \
        'jit returned 0000000000000065 after workload_shift but aot'
}

@test "one kernel's crash leaves the other kernel its profile" {
    workload half 'kernels = run broken' <<'END'
uint64_t run(void *state) { return work(state); }
uint64_t broken(void *state) { abort(); }
END
    run -1 brief half --variants pgo,clang-pgo
    cells kernel status | lines_are 'run ok' 'run ok' 'broken crashed' 'broken crashed'
}

@test "a crash at a size that is only trained on is never a plain build" {
    workload bad 'train = 1 2' <<<'uint64_t run(void *state) { if (work(state) == 200) abort(); return 1; }'
    run -1 aotjit check bad --variants aot,pgo
    says '1 ok, pgo crashed' 'the training process at size 2 was killed'
}

@test "a child left running is killed, even in a session of its own" {
    workload parent <<'END'
uint64_t run(void *state) { return work(state); }
void workload_teardown(void *state) { if (fork() == 0) { setsid(); for (;;) pause(); } }
END
    run -0 brief parent --variants aot,pgo
    says 'parent/run/1 aot: warning: it left a child process running'
    nothing_left
}

@test "work that the compiler removes is no-work, with no speed-up" {
    workload idle 'sizes = 100000' <<'END'
uint64_t run(void *state) { uint64_t x = 1; for (int64_t i = 0; i < *(int64_t *)state; i++) x *= i; return 7; }
END
    run -0 aotjit bench idle --quick --variants jit-interp,aot --processes 9
    cells variant status speedup | lines_are 'jit-interp ok 1' 'aot no-work '
}

@test "a flood on standard output reaches neither the results nor the terminal" {
    workload loud <<<'uint64_t run(void *state) { printf("checksum 1\n%9999d", 0); return work(state); }'
    run -0 brief loud --variants aot,jit
    cells status checksum | uniq | lines_are 'ok 0000000000000064'
    says 'warning: it floods standard output'
    ((${#output} < 9999))
}

@test "a VM that cannot compile is never ok" {
    good fine
    AOTJIT_COMPILER=$PWD/none run -1 brief fine --variants aot,jit --min-time 0.1
    cells status | lines_are ok crashed
    says 'the VM could not compile'
}
