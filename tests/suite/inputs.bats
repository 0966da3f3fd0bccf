# Whatever a build, training or a measured process read is an input.
load helpers

# gives CHECKSUM VARIANTS
gives() {
    run -0 aotjit check plain --variants "$2"
    says "$(printf '%016x, ' "$1")"
}

built_at() {
    stat -c '%n %y' "$AOTJIT_BUILD_DIR"/*/"$1"-*/program
}

# library ARCHIVE VALUE
library() {
    echo "int foo(void) { return $2; }" | gcc -fPIC -c -x c - -o foo.o
    ar rc "$1" foo.o
    touch -d 2001-01-01 "$1"
}

# A workload that returns the first bytes of two files, and keeps a scratch file and a log.
reader() {
    workload plain 'sizes = 1 2' <<'END'
static int first(const char *path) { FILE *file = fopen(path, "r"); int c = file ? fgetc(file) : 0; if (file) fclose(file); return c; }
uint64_t run(void *state) { return first("../data/in.txt") + first("params.ini"); }
void workload_teardown(void *state) {
    FILE *scratch = fopen("scratch", "w");
    fprintf(scratch, "%d", getpid());
    fclose(scratch);
    first("scratch");
    if (getenv("MEDDLE") && *(int64_t *)state == 2) system(getenv("MEDDLE"));
}
END
    mkdir data
    echo 1 >data/in.txt
    export PROCESS_LOG=$PWD/plain/log
}

@test "a library is an input, and so is the absence of one that would be found first" {
    workload plain 'libs = -L. -L../lib -lfoo' <<<'int foo(void); uint64_t run(void *state) { return foo(); }'
    mkdir lib
    library lib/libfoo.a 1
    gives 1 aot,pgo,clang-pgo,jit
    library lib/libfoo.a 2
    gives 2 aot,pgo,clang-pgo,jit
    library plain/libfoo.a 3
    gives 3 aot,clang-pgo
}

@test "so are included data, a response file and a linker script" {
    workload plain 'libs = @../flags ../script' <<'END'
__asm__(".pushsection .rodata\n.globl blob\nblob: .incbin \"../blob\"\n.popsection");
extern const char blob[];
int foo(void);
uint64_t run(void *state) { return blob[0] + foo(); }
END
    mkdir one two
    library one/libfoo.a 1
    library two/libfoo.a 2
    library two/libbar.a 3
    printf '\20' >blob
    echo -L../one >flags
    echo 'INPUT(-lfoo)' >script
    gives 17 aot
    printf '\40' >blob
    gives 33 aot
    echo -L../two >flags
    gives 34 aot
    echo 'INPUT(-lbar)' >script
    gives 35 aot
}

@test "a file that training read trains again; a scratch file, a log or an unread file does not" {
    reader
    gives 49 aot,pgo
    trained=$(built_at pgo) untrained=$(built_at aot)
    echo note >plain/notes.txt
    gives 49 aot,pgo
    [[ $(built_at pgo) == "$trained" ]]
    echo 2 >data/in.txt
    gives 50 aot,pgo
    [[ $(built_at pgo) != "$trained" ]]
    trained=$(built_at pgo)
    echo 1 >plain/params.ini
    gives 99 aot,pgo
    [[ $(built_at pgo) != "$trained" && $(built_at aot) == "$untrained" ]]
}

@test "--resume refuses a changed data file or claims.ini, and takes one that was only touched" {
    reader
    brief plain --variants aot
    rm results/latest/samples/00001.json.gz
    echo 2 >data/in.txt
    run -2 brief plain --variants aot --resume
    says 'data/in.txt, which workload "plain" reads, has changed'
    echo 1 >data/in.txt
    echo 1 >plain/params.ini
    run -2 brief plain --variants aot --resume
    says params.ini
    rm plain/params.ini
    echo '# none yet' >plain/claims.ini
    run -2 brief plain --variants aot --resume
    says claims.ini
    rm plain/claims.ini
    run -0 brief plain --variants aot --resume
}

@test "--resume refuses a changed library, and takes builds that were made again" {
    workload plain 'libs = -L.. -lfoo' <<<'int foo(void); uint64_t run(void *state) { return foo(); }'
    library libfoo.a 1
    brief plain --variants aot,pgo,jit
    rm -r "$AOTJIT_BUILD_DIR"
    run -0 brief plain --variants aot,pgo,jit --resume
    library libfoo.a 2
    run -2 brief plain --variants aot,pgo,jit --resume
    says 'a library or another file that workload "plain" is built from'
}

@test "a data file under the home directory is checked, and the path is not stored" {
    export HOME=$PWD/home/alice DATA=$PWD/home/alice/in.txt
    mkdir -p "$HOME"
    workload plain <<<'uint64_t run(void *state) { fclose(fopen("//proc/self/status", "r")); return fclose(fopen(getenv("DATA"), "r")); }'
    echo 1 >"$DATA"
    brief plain --variants aot
    run -1 grep -r alice results
    run -0 brief plain --variants aot --resume
    echo 2 >"$DATA"
    run -2 brief plain --variants aot --resume
    says "$DATA"
}

@test "a data file that changes during a run ends it" {
    reader
    # Not in the check, where it would show as a file that the workload writes.
    MEDDLE='mkdir ../checked || echo 11 >../data/in.txt' run -1 brief plain --variants aot
    says 'in.txt, which workload "plain" reads, has changed during the run'
}

@test "a damaged sample costs its own cells, and is kept" {
    good plain 'sizes = 1 2'
    brief plain --variants aot --name first
    cp -r results/first whole
    echo garbage >results/first/samples/00000.json.gz
    run -0 aotjit report results/first
    says 'samples/00000.json.gz is damaged'
    cells size | lines_are 2
    run -0 aotjit compare whole results/first
    says 00000.json.gz
    run -0 brief plain --variants aot --resume
    says '1 cells are kept, 1 to go'
    cells size | lines_are 1 2
    lines_are garbage <results/first/samples/00000.json.gz.damaged
}

@test "a workload that finds its disk full is measured by --resume" {
    needs_mounts
    workload plain <<'END'
uint64_t run(void *state) { return work(state); }
void workload_teardown(void *state) { FILE *file = fopen("scratch", "w"); fputs("x", file); if (fclose(file)) abort(); }
END
    mkdir disk
    # shellcheck disable=SC2016
    run -0 unshare --map-root-user --mount bash -c '
        mount -t tmpfs -o size=1m none disk
        cp -r plain disk
        cat /dev/zero >disk/junk 2>/dev/null
        bench() { aotjit bench disk/plain --quick --processes 1 "$@"; }
        bench --variants pgo; echo "training $?"
        bench --variants aot; echo "running $?"
        rm disk/junk
        bench --variants aot --resume'
    says 'plain: No space left on device' 'training 1' 'running 1'
    cells status | lines_are ok
}
