# Every key and hook of a workload, on real jobs.
load helpers

@test "an in-place sort is reset before every call" {
    run -0 aotjit check "$JOBS/sort"
    says "$(printf 'sort/run/200: %016x, %d ok' $((200 * 199 / 2)) "$DEFAULTS")"
}

@test "the time of workload_reset is not counted" {
    workload slow-reset <<'END'
void workload_reset(void *state) { usleep(20000); }
uint64_t run(void *state) { return work(state); }
END
    run -0 brief slow-reset --variants aot
    [[ $(samples '.[0].cells[0].processes[0].main | (.elapsed_ns | min) < 2e7 and (.gap_ns | min) >= 2e7') == true ]]
}

@test "a parser reads its cases from files beside it, in training too" {
    run -0 aotjit check "$JOBS/words" --also pgo-exact
    says "$(printf 'short.txt: %016x, %d ok' 42 $((DEFAULTS + 1)))" "$(printf 'long.txt: %016x, %d ok' 5050 $((DEFAULTS + 1)))"
}

@test "fast-math needs a tolerance, and passes with one" {
    run -0 aotjit check "$JOBS/fast-sum"
    cp -r "$JOBS/fast-sum" exact
    sed -i /tolerance/d exact/workload.ini
    run -1 aotjit check exact --variants aot,aot-o3,jit-interp
    says mismatch 'give a tolerance'
}

@test "more sources and a library link, and the report notes the library" {
    run -0 brief "$JOBS/crc"
    cells status checksum | uniq -c | xargs | lines_are "$DEFAULTS ok 00000000cbf43926"
    grep -q -- 'libs (-lz)' plots/latest/index.html
}

@test "the phase after a shift is recorded apart, and the JIT deoptimises in it" {
    run -0 brief "$JOBS/shapes" --variants aot,jit
    squares=$(printf %016x $((1000 * 1001 * 2001 / 6)))
    triangles=$(printf %016x $((1000 * 1001 * 1002 / 6)))
    cells checksum | lines_are "$squares" "$squares"
    samples '.[0].cells[].processes[0].shifted.checksum' | lines_are "$triangles" "$triangles"
    [[ $(samples '.[0].cells[1].processes[0] | .event_counts.deopt >= 1') == true ]]
}

@test "training covers each kernel and train size once, never shifts, and tears down" {
    workload trained 'kernels = one two' 'sizes = 1' 'train = 5 6' <<'END'
uint64_t one(void *state) { return work(state); }
uint64_t two(void *state) { return work(state); }
void workload_shift(void *state) { fclose(fopen("shifted", "w")); }
void workload_teardown(void *state) { fclose(fopen("torn-down", "w")); }
END
    PROCESS_LOG=$PWD/log aotjit run trained one 1 --variant pgo --dry-run
    cut -d' ' -f1 log | lines_are 5 6 5 6
    [[ -e trained/torn-down && ! -e trained/shifted ]]
}

@test "cflags reach every compiler as typed, and a size macro gives a build for each size" {
    workload flagged "cflags = -Iinclude, '-DTEXT=\"a \$(b)\"'" 'sizes = 2 3' 'size-macro = TIMES' <<'END'
#include <seven.h>
uint64_t run(void *state) { return work(state) * 0 + sizeof TEXT * SEVEN * TIMES; }
END
    mkdir flagged/include
    echo '#define SEVEN 7' >flagged/include/seven.h
    run -0 aotjit check flagged --variants aot,clang-pgo,jit
    says "$(printf '2: %016x, 3 ok' $((7 * 7 * 2)))" "$(printf '3: %016x, 3 ok' $((7 * 7 * 3)))"
}

@test "code that differs between variants is noted" {
    workload iffy <<'END'
#ifdef __AVX2__
#endif
uint64_t run(void *state) { return work(state); }
END
    run -0 brief iffy --variants aot
    grep -q 'main.c has an #if on __AVX2__' plots/latest/index.html
}

@test "cflags that override the variants' own are noted wherever the run is summed up" {
    good flagged 'cflags = -Wall -O1'
    run -0 brief flagged --variants aot
    says 'flagged: Its cflags have -O1, which overrides'
    grep -q 'Its cflags have -O1' results/latest/summary.md
    grep -q 'Its cflags have -O1' plots/latest/index.html
}

@test "every case is named in the plots, however long or odd its label" {
    labels=('data/Größe_100%.txt' 'data/copy_(2).txt' data/third-file.txt data/fourth-file.txt)
    kernel=count_the_distinct_words_of_it
    workload odd "kernels = run $kernel" "cases = ${labels[*]}" <<END
void *workload_setup_case(const char *label) { return workload_setup(100); }
uint64_t run(void *state) { return work(state); }
uint64_t $kernel(void *state) { return work(state); }
END
    printf '%s\n' 'claim = c' 'runtime = gcc' 'test = build(run/data/copy_(2).txt/aot) < 1000 s' \
        'bars = steady(*/*/aot)' >odd/claims.ini
    run -0 brief odd --variants aot,aot-o3
    grep -q '^odd,gcc,holds' results/latest/findings.csv
    for label in "${labels[@]}"; do
        grep -qF ">$label<" plots/latest/odd-speedup.svg
        grep -qF ">$kernel, $label<" plots/latest/odd-gcc-finding.svg
    done
    grep -q 'count_the.*….*\.txt: aot-o3' plots/latest/odd-total-time.svg
}

@test "the tutorial's commands work" {
    awk '/^## /{ inside = /Tutorial/ } inside && /^```/{ code = /sh$/; next } inside && code' \
        "$ROOT/docs/workloads.md" >tutorial.sh
    run -0 bash -e tutorial.sh
    cells workload size variant status | grep -x 'blur 5 aot-os ok'
    [[ -s plots/latest/index.html ]]
}
