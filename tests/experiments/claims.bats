#!/usr/bin/env bats
# Claims from a user's directory to findings.csv.

bats_require_minimum_version 1.5.0

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    mkdir "my work"
    cat >"my work/chain.c" <<'END'
#include <stdint.h>
static int64_t steps;
void *workload_setup(int64_t size) { steps = size; return 0; }
uint64_t chain(void *state) {
    uint64_t value = (uint64_t)steps;
    for (int64_t i = 0; i < steps; i++) value = (value ^ value >> 3) * 31;
    return value;
}
END
    printf 'kernels = chain\nsizes = 100\nvariants = aot, aot-o3\n' >"my work/workload.ini"
}

aotjit() {
    "$BUILD/bin/aotjit" "$@"
}

claim() {
    printf 'claim = Mine.\nruntime = gcc\n%s\n' "$1" >"my work/claims.ini"
}

@test "a user's claims are judged, plotted, and judged alike from the stored run" {
    # Sizes of executables, so that no outcome depends on the machine's noise.
    cat >"my work/claims.ini" <<'END'
[small]
claim = It is <b>small</b>.
runtime = gcc
test = binary_size(chain/100/aot) < 50 MB
[tiny]
claim = It is tiny.
runtime = gcc
test = binary_size(chain/100/aot) < 100 bytes
[unknown]
claim = It needs a cell that this run leaves out.
runtime = gcc
test = steady(chain/100/aot) > steady(chain/100/aot-o3)
END
    run -0 aotjit bench "my work" --quick --variants aot --name mine
    grep -q '^my work/small,gcc,holds,' results/mine/findings.csv
    grep -q '^my work/tiny,gcc,fails,' results/mine/findings.csv
    grep -q '^my work/unknown,gcc,unclear,.*chain/100/aot-o3 was not measured' results/mine/findings.csv
    grep -qF 'It is &lt;b&gt;small&lt;/b&gt;.' plots/mine/index.html
    grep -qF 'my work/tiny, on gcc' plots/mine/*.svg

    mv results/mine/findings.csv first.csv
    rm -r "my work"
    run -0 aotjit report results/mine
    cmp first.csv results/mine/findings.csv
}

@test "a fault in a claim stops the run before anything is measured" {
    claim 'test = steady(chian/100/aot) < 1 ms'
    run -2 aotjit bench "my work"
    [[ $output == *'my work/claims.ini:3: workload.ini has no kernel "chian"; did you mean "chain"?'* ]]

    claim 'test = steady(chain/100/aot-03) < 1 ms'
    run -2 aotjit bench "my work"
    [[ $output == *'my work/claims.ini:3: '*'"aot-03"'* ]]

    claim 'test = steady(chain/100/aot) < 1'
    run -2 aotjit check "my work"
    [[ $output == *'my work/claims.ini:3: a time is compared with a plain number'* ]]

    printf 'claim = c\nroles = vm\nruntime = a: aot\nruntime = b: hotsopt\ntest = build(*/*/vm) < 1 s\n' \
        >"my work/claims.ini"
    run -2 aotjit check "my work"
    [[ $output == *'my work/claims.ini:4: '*'"hotsopt"'* ]]
    [ ! -e results ]
}

@test "a size or variant that workload.ini leaves out is a warning" {
    claim 'test = steady(chain/5/aot) < 1 ms'
    run -0 aotjit check "my work"
    [[ $output == *'claims.ini:3: warning: workload.ini has no size "5"'* ]]

    claim 'test = steady(chain/100/pgo) < 1 ms'
    run -0 aotjit check "my work"
    [[ $output == *'claims.ini:3: warning: workload.ini has no variant "pgo"'* ]]
}

@test "the documented example is a valid claim" {
    sed -i 's/chain(/run(/' "my work/chain.c"
    printf 'sizes = 1000\nvariants = aot, jit\n' >"my work/workload.ini"
    awk '/^```/ { blocks++; next } blocks == 1' "$BATS_TEST_DIRNAME/../../docs/claims.md" >"my work/claims.ini"
    grep -q '^test' "my work/claims.ini"
    run -0 aotjit check "my work" --variants aot
    [[ $output != *warning* ]]
}

@test "the bundled claims name only cells that their workloads measure, and all are documented" {
    run -0 aotjit check --variants aot --filter '^empty/'
    [[ $output != *claims.ini* ]]

    local root=$BATS_TEST_DIRNAME/../.. file
    local files=("$root"/workloads/*/claims.ini)
    [ "${#files[@]}" -ge 29 ]
    for file in "${files[@]}"; do
        grep -qF "\`aotjit bench $(basename "$(dirname "$file")")\`" "$root/docs/experiments.md"
    done
}
