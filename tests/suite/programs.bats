# Whole programs: their own builds, their results, and what goes wrong with each.
# shellcheck disable=SC2016 # a case that looks like shell code must stay text
load helpers

# project [MAKE LINE...]: enters a directory whose Makefile builds `sum` from the C on standard input
# and from a library. `triangle(n)` is 1 + 2 + ... + n.
project() {
    mkdir "$BATS_TEST_TMPDIR/work/project"
    cd "$BATS_TEST_TMPDIR/work/project" || return
    export XDG_DATA_HOME=$BATS_TEST_TMPDIR/data
    { printf '#include <%s.h>\n' signal stdio stdlib unistd && echo 'long triangle(long n);' && cat; } >main.c
    echo 'long triangle(long n) { volatile long sum = 0; while (n) sum += n--; return sum; }' >lib.c
    printf '%s\n' 'CC = gcc' 'CFLAGS = -O0 -DPROJECT' 'sum: main.o libsum.a; $(CC) $^ -o $@' \
        'libsum.a: lib.o; ar rcs $@ $^' "$@" >Makefile
}

PRINTS='int main(int argc, char **argv) { printf("%ld\n", triangle(atol(argv[1]))); }'

# measure ARGUMENT...: leaves the results where `cells` finds them.
measure() {
    aotjit bench --processes 2 --out .. "$@"
}

results() {
    (cd .. && cells "$@")
}

state() {
    find . -printf '%p %s %T@\n' | sort
}

@test "one command measures a project that was built before, and leaves it as it was" {
    project <<<"$PRINTS"
    make --silent
    before=$(state)
    run -0 aotjit bench --processes 2 --build make -- ./sum 1000
    says 'From launch to exit' "Report: $XDG_DATA_HOME/aotjit/project/plots/"
    [[ $(state) == "$before" ]]
    cd "$XDG_DATA_HOME/aotjit/project"
    cells kernel variant status startup_ms warmup_class | lines_are 'main aot ok  ' 'main pgo ok  ' 'main jit ok  '
    (($(cells checksum | sort -u | wc -l) == 1))
    cells steady_ns cpu_ms peak_rss_kb build_ms binary_bytes | awk '!($1 * $2 * $3 * $4 * $5 > 0) { exit 1 }'
}

@test "every variant that compiles C builds it, and a second run builds nothing" {
    project <<<"$PRINTS"
    local command=(aotjit check --variants 'default,clang,pgo-exact,jit-cached,hotspot'
        --build "echo >>'$BATS_TEST_TMPDIR/builds.log'; make" -- ./sum 1000)
    run -0 "${command[@]}"
    says ", $((DEFAULTS + 3)) ok, hotspot skipped"
    builds=$(wc -l <"$BATS_TEST_TMPDIR/builds.log")
    run -0 "${command[@]}"
    (($(wc -l <"$BATS_TEST_TMPDIR/builds.log") == builds))
    echo '/* edited */' >>lib.c
    run -0 "${command[@]}"
    (($(wc -l <"$BATS_TEST_TMPDIR/builds.log") == 2 * builds))
}

@test "the variant's optimisation replaces the project's, whose other flags stay" {
    project <<'END'
#if !defined __OPTIMIZE__ || !defined PROJECT
#error the flags are wrong
#endif
int main(void) {}
END
    run -0 aotjit check --variants aot,clang --build make -- ./sum
}

@test "PGO builds with the profile of the training run" {
    project 'CFLAGS += -Werror=missing-profile' <<<"$PRINTS"
    run -0 aotjit check --variants pgo --build make -- ./sum 1000
}

@test "a build that goes round the variant's compiler fails, wholly or in part" {
    project <<<"$PRINTS"
    real=$(command -v gcc)
    run -1 aotjit check --variants aot --build "make CC=$real" -- ./sum 1
    says 'build-failed' "went round the variant's compiler to link \"sum\""
    run -1 aotjit check --variants aot,jit --build "make lib.o CC=$real && make" -- ./sum 1
    (($(grep -c "went round the variant's compiler for \"lib.o\"" <<<"$output") == 2))
}

@test "a configured tree that names its own directory is built in the copy" {
    project <<<"$PRINTS"
    echo "all:; cd '$PWD' && \$(CC) main.c lib.c -o '$PWD/sum'" >Makefile
    run -0 aotjit check --variants aot --build make -- "$PWD/sum" 1
    [[ ! -e sum ]]
}

@test "a failed build, a missing program, a crash and a hang each name their cause" {
    project <<<'int main(int argc, char **argv) { if (argc > 1) raise(SIGSEGV); signal(SIGTERM, SIG_IGN); for (;;) pause(); }'
    run -1 aotjit check --variants aot --build 'make nothing' -- ./sum
    says 'build-failed' 'No rule to make target'
    run -1 aotjit check --variants aot --build make -- ./other
    says 'the build left no file "other"'
    run -1 aotjit check --variants aot,pgo --build make -- ./sum crash
    says 'aot: crashed: the program was killed by SIGSEGV' 'pgo: crashed: there is no profile' \
        'aotjit check --variants aot --build make -- ./sum crash'
    run -1 aotjit check --variants aot,pgo --timeout 0.5 --build make -- ./sum
    says 'aot timeout, pgo timeout'
    nothing_left
}

@test "output that changes between runs is a mismatch, unless only the status is checked" {
    project <<<'int main(void) { printf("%d\n", getpid()); return 3; }'
    run -1 measure --variants aot,aot-o3 --build make -- ./sum
    says 'its standard output changed between runs' 'check = status'
    run -0 measure --variants aot,aot-o3 --build make --check status -- ./sum
    results status message | uniq | lines_are 'ok it exits with status 3'
}

@test "a variant that writes another output file is a mismatch, and one that writes none has crashed" {
    project <<'END'
int main(void) {
#ifdef __clang__
    return fputs("b", fopen("out", "w")) < 0;
#endif
    return fputs("a", fopen("out", "w")) < 0;
}
END
    run -1 aotjit check --variants aot,aot-o3,clang --build make --outputs out -- ./sum
    says '2 ok, clang mismatch' 'its output files differ'
    run -1 aotjit check --variants aot --build make --outputs other -- ./sum
    says 'did not write "other"'
}

@test "each run finds the files as they were, even of a program that removes its input" {
    project <<<'int main(void) { if (unlink("data/in") || !fopen("data/new", "wx")) abort(); }'
    mkdir data
    echo text >data/in
    run -0 measure --variants aot,pgo --build make -- ./sum
    [[ -e data/in ]]
}

@test "a workload's cases reach its arguments as one word, and its standard input" {
    project <<<'int main(int argc, char **argv) { if (argc != 3) abort(); printf("%s|%s|%c\n", argv[1], argv[2], getchar()); }'
    echo A >'$(x).txt'
    printf '%s\n' 'program = sum' 'cases = $(x)' 'stdin = {case}.txt' \
        "arguments = 'one {case}; word' two # a comment" >workload.ini
    run -0 aotjit run . main '$(x)' --variant pgo
    says 'one $(x); word|two|A' 'from launch to exit'
    printed=$(aotjit run . main '$(x)' --dry-run)
    [[ $(eval "$printed") == 'one $(x); word|two|A' ]]
}

@test "several sizes give a plot against job length, and kernels are not averaged in" {
    project <<<"$PRINTS"
    printf '%s\n' 'program = sum' 'arguments = {size}' 'sizes = 10, 1000000' >workload.ini
    cd ..
    good kernels
    run -0 aotjit bench project kernels --quick --variants aot,aot-o3
    says 'Once warm' 'From launch to exit' 'geometric mean of 2 cases'
    [[ $output != *'of 3 cases'* ]]
    grep -q 'total time against job length' plots/latest/project-total-time.svg
}

@test "keys that do not fit the kind of workload are refused" {
    project <<<"$PRINTS"
    printf 'program = sum\nkernels = a\n' >workload.ini
    run -2 aotjit check .
    says 'workload.ini:2: "kernels" is for kernels'
    echo 'build = make' >workload.ini
    run -2 aotjit check .
    says 'workload.ini:1: "build" is for a whole program'
    run -2 aotjit check --build make --sizes 1,2 -- ./sum
    says 'neither the arguments nor stdin has {size}'
    run -2 aotjit check --build make -- /bin/true
    says 'is not a file inside'
}

@test "v8 runs a program that builds for WASI, and skips one that does not" {
    command -v node || skip "needs Node"
    project <<<'int main(void) { printf("%ld %c\n", triangle(100), fgetc(fopen("lib.c", "r"))); return 2; }'
    run -0 aotjit check --variants aot,v8 --build make -- ./sum
    says '2 ok'
    echo 'int start(void) { return fork(); }' >>main.c
    run -0 aotjit check --variants aot,v8 --build make -- ./sum
    says 'v8: skipped: it does not build as WebAssembly'
}

@test "a library from an earlier build is made again, and one that came with the project is kept" {
    project <<<"$PRINTS"
    sed -i 's/^libsum.a:.*/libsum.a:; $(CC) -c lib.c; ar rcs $@ lib.o/' Makefile
    make --silent
    printf '%s\n' 'program = sum' 'build = make' 'arguments = 4' >workload.ini
    echo 'long triangle(long n) { return -n; }' >lib.c
    run -0 aotjit run . main 1
    [[ ${lines[0]} == -4 ]]
    sed -i '/^libsum.a/d' Makefile
    run -0 aotjit run . main 1
    [[ ${lines[0]} == 10 ]]
    says 'its build needs libraries that it does not make (libsum.a)'
}

@test "no name of the project's directory leads a build or an argument back to it" {
    project <<<'int main(int argc, char **argv) { if (!fopen(argv[1] + 6, "w") || !fopen(argv[2], "r")) abort(); }'
    mkdir ../project-deps
    mv lib.c ../project-deps
    echo "TOP = $PWD" >Make.inc
    printf '%s\n' 'include Make.inc' "all:; \$(CC) main.c $PWD-deps/lib.c -o \$(TOP)/sum" >Makefile
    ln -s project ../link
    cd ../link
    before=$(state)
    run -0 aotjit check --variants aot --build make -- ./sum "--out=$PWD/new" ../project-deps/lib.c
    [[ $(state) == "$before" ]]
}

@test "what the build made, and an output that is read first, are put back too" {
    project <<'END'
int main(void) {
    FILE *data = fopen("data", "r+");
    if (unlink("made") || fgetc(data) != 'a') abort();
    rewind(data);
    fputc('b', data);
}
END
    echo a >data
    run -0 measure --variants aot --build 'make && touch made' --outputs data -- ./sum
}
