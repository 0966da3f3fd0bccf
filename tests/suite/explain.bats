# `aotjit explain`. No test depends on a time, only on where nearly all of it must go.
load helpers

# Nearly all of the time goes to the division on line 12, whose divisor is read on line 10.
DIVIDING='#include <stdint.h>
#include <stdlib.h>
typedef struct { uint64_t divisor, seed; } State;
void *workload_setup(int64_t size) {
    State *state = malloc(sizeof *state);
    *state = (State){(uint64_t)size, 1};
    return state; }
uint64_t run(void *opaque) {
    const State *state = opaque;
    uint64_t x = state->seed, by = state->divisor;
    for (int i = 0; i < 2000; i++)
        x = (x / by + x % by / by) ^ 0xfedcba9876543210; /* <b>hot</b> */
    return x;
}'

dividing() {
    mkdir -p "$1"
    printf '%s\n' 'sizes = 1000003' >"$1/workload.ini"
    printf '%s\n' "$DIVIDING" >"$1/main.c"
}

explained() {
    jq -rc "$1" results/latest/explanations/*.json
}

@test "a kernel's hot line, guess and machine code are on the terminal and on its page" {
    dividing 'a dir'
    brief './a dir' --variants aot,jit
    grep -F 'main.c:10 in run: field state-&gt;divisor = 1000003' plots/latest/workload-*.html
    run -0 aotjit explain './a dir' run 1000003 --variants aot,image,jit
    says 'Hot lines' 'Machine code' 'no-guess=1000003' 'Hardware counters' 'Report: '
    grep -E '^main.c:10 +field state->divisor = 1000003 +yes' <<<"$output"
    [[ $(explained '.lines[0] | [.file, .line, (.shares | map(. > 0.5))]') == '["main.c",12,[true,true,true]]' ]]
    [[ $(explained '[.variants[].loop | [.code[].text] | any(test("div"))] | [first, last]') == '[true,false]' ]]
    [[ $(explained '[.variants[].loop | .function, .is_loop] | unique') == '[true,"run"]' ]]
    [[ $(explained '.guesses[0].gain.value > 0 and (.passes | any(.name == "guess-values"))') == true ]]
    [[ $(explained '.variants[0].counts | has("absent") != has("cycles")') == true ]]
    # Whether the guess gains depends on the CPU's divider.
    [[ $(explained '.remedy.changes[0].text // "by = 1000003;"') == *'by = 1000003;' ]]
    cmp 'a dir/main.c' <(printf '%s\n' "$DIVIDING")

    cp plots/latest/workload-*.html page.html
    grep -F 'href="#main.c:12"' page.html | grep -F '&lt;b&gt;hot'
    grep -F 'id="main.c:12"' page.html
    rm -r 'a dir' plots "$AOTJIT_BUILD_DIR"
    aotjit report results/latest
    cmp page.html plots/*/workload-*.html

    for damage in '{' '{"format":1,"workload":"a dir","variants":[{"loop":{"code":[1]}},2],"lines":[{}],"vm":"x","guesses":[{"values":[1]}],"remedy":{"gains":[0]}}'; do
        echo "$damage" | tee results/latest/explanations/*.json
        aotjit report results/latest
    done
}

@test "a whole program is explained through its own build, and a guess that fails says so" {
    mkdir -p job/src
    printf '%s\n' 'program = job' 'build = cd src && cc main.c -o ../job' 'arguments = {size}' 'sizes = 7' >job/workload.ini
    cat >job/src/main.c <<'C'
#include <stdio.h>
#include <stdlib.h>
__attribute__((noinline)) static unsigned long mix(unsigned long x, unsigned long by) {
    for (int i = 0; i < 500; i++)
        x = (x / by + x % by / by) ^ 0xfedcba9876543210;
    return x;
}
int main(int argc, char **argv) {
    static volatile unsigned long by;
    unsigned long x = 1;
    for (int i = 0; i < 30000; i++) {
        by = strtoul(argv[1], NULL, 10) + (i == 29999);
        x = mix(x, by);
    }
    printf("%lu\n", x);
}
C
    run -0 aotjit explain job main 7 --variants aot,jit:background=0:osr=0
    grep -A2 '^line  *aot' <<<"$output" | grep -E '^src/main.c:5 '
    grep -E '^src/main.c:3 +argument by = 7.* failed once' <<<"$output"
    [[ ! -e results && ! -e job/job ]]
}

@test "wrong input is refused before anything is built, and a variant that fails is named" {
    dividing own
    run -2 aotjit explain own rnu 5
    says 'has no kernel "rnu"'
    run -2 aotjit explain own run 5x
    run -2 aotjit explain own run 5 --variants jti
    run -2 aotjit explain own run 5 --variants ,
    run -2 aotjit explain own run 5 --run nowhere
    says 'nowhere: not a run'
    [[ ! -e $AOTJIT_BUILD_DIR ]]

    brief own --variants aot
    echo '/* changed */' >>own/main.c
    run -2 aotjit explain own run 5 --run results/latest
    says 'own has changed since results/latest measured it'
    run -1 aotjit explain own run 0 --variants jit:bogus
    says 'jit:bogus: crashed: ' 'unknown option'
    [[ ! -e results/latest/explanations ]]
}
