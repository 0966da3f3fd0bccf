#!/usr/bin/env bats
# What aotjit-cc settles at build time, so that a result does not depend on the tier.

load ../helpers

SCENARIOS=$VM_TESTS/cc/scenarios

# build_with GCC_LEVEL ARGUMENT...: makes program.gcc and program.vm.
build_with() {
    "$GCC" -w "$@" -o program.gcc -lm
    "$AOTJIT_CC" -w "$@" -o program.vm -lm
}

every_tier_matches_gcc() {
    local options
    for options in mode=interp "$BASELINE" mode=eager "mode=quick,$REPEATABLE,$TINY" "$STEPPED" \
        "$REPEATABLE,$TINY"{,",stress-deopt=13"}; do
        matches_gcc ./program "$options,verify-each"
    done
}

@test "where C allows several results, a function keeps to one, whatever the options" {
    local fusing=-march=native
    builds_for_x86 || fusing='' # AArch64 always has the instruction
    for flags in "" -ffp-contract={on,fast} "-ffp-contract="{on,fast}" $fusing" -fno-math-errno \
        "-ffp-contract=on -frounding-math"; do
        # shellcheck disable=SC2086 # Several options.
        "$AOTJIT_CC" $flags "$SCENARIOS/open_choices.c" -o program -lm
        AOTJIT_OPTIONS=$REPEATABLE,$TINY,verify-each run -0 ./program
        [[ $(grep -c 'is steady$' <<<"$output") == 6 && ${#lines[@]} == 6 ]] || fail "$flags: $output"
    done
}

@test "contraction fuses exactly if the program is built for a CPU that can" {
    need_x86
    grep -qw fma /proc/cpuinfo || skip "needs FMA"
    echo 'int main(void) { volatile double a = 0.1, b = 10, c = 1; return (a * b - c > 0) + 2 * (c - a * b < 0); }' >fuses.c
    for contraction in on fast; do
        "$AOTJIT_CC" -ffp-contract=$contraction fuses.c -o program
        AOTJIT_OPTIONS=mode=eager run -0 ./program
        "$AOTJIT_CC" -ffp-contract=$contraction -mfma fuses.c -o program
        run -3 ./program
    done
}

@test "traps, flags and rounding are the same in every tier" {
    build_with -O0 "$SCENARIOS/float_environment.c"
    every_tier_matches_gcc
    log_shows 'events("compiled") | any(.inlined | index("quotient"))'
}

@test "so is rounding that an intrinsic or assembly changes" {
    need_x86
    for way in INTRINSIC ASSEMBLY; do
        build_with -O0 -DBY_$way "$SCENARIOS/hidden_rounding.c"
        every_tier_matches_gcc
    done
}

@test "so is rounding that an object from another compiler changes" {
    printf '#include <fenv.h>\nvoid round_up(_Bool up) { fesetround(up ? FE_UPWARD : FE_TONEAREST); }\n' >native.c
    "$GCC" -c native.c
    build_with -O0 "$SCENARIOS/hidden_rounding.c" native.o
    every_tier_matches_gcc
}

@test "a function of the program's is not folded as libm's of that name" {
    echo 'static double sqrt(double x) { return x + 1; }
        __attribute__((noinline)) static double cos(double x) { return x + 2; }
        static volatile int zero;
        static int both(int n) { return (int)(sqrt(4) + cos(n)); }
        int main(void) { int sum = 0; for (int i = 0; i < 2000; i++) sum += both(zero); return sum / 2000; }' >own.c
    build_with -O0 own.c
    run -7 ./program.gcc
    every_tier_matches_gcc
}

@test "two names for one object are one object in every tier" {
    echo 'int wrapped(int value) { return 2 * value; }' >wrapped.c
    build_with -O0 "$SCENARIOS/two_names.c" wrapped.c -Wl,--defsym=by_linker=plain,--wrap=wrapped
    every_tier_matches_gcc
}

@test "assembly may name symbols, and only then is its function built native" {
    need_x86
    build_with -O2 "$SCENARIOS/assembly_symbols.c"
    every_tier_matches_gcc
    log_shows '[events("native")[].function] | length == 4 and all(startswith("native_"))'
}

@test "assembly that names a static of which two files have one is refused, not bound to the other" {
    need_x86
    for number in 1 2; do
        echo "__attribute__((used)) static int own = $number;
            int from_$number(void) { int got; __asm__(\"mov own(%%rip), %0\" : \"=r\"(got)); return got; }" >"$number.c"
    done
    echo 'int from_1(void), from_2(void); int main(void) { return from_2() - from_1(); }' >both.c
    run -1 "$AOTJIT_CC" both.c 1.c 2.c -o program
    [[ $output == "aotjit-cc: error: assembly names own, which several files define"* ]]
}

@test "code that counts on an optimiser builds, and __builtin_constant_p sees through inlining" {
    for way in PLAIN UNDEFINED FORBIDDEN IMMEDIATE; do
        "$GCC" -O3 -D$way "$SCENARIOS/needs_optimiser.c" -o program.gcc
        run -0 "$AOTJIT_CC" -D$way "$SCENARIOS/needs_optimiser.c" -o program.vm
        [[ -z $output ]]
        matches_gcc ./program mode=interp
        matches_gcc ./program "$REPEATABLE,$TINY,verify-each"
    done
}

@test "an assertion that fails at build time is reported once" {
    run -1 "$AOTJIT_CC" -DUNDEFINED -DWIDTH=6 "$SCENARIOS/needs_optimiser.c" -o program
    [[ $(grep -c 'undefined symbol: bad_width' <<<"$output") == 1 && ! -e program ]]
    run -1 "$AOTJIT_CC" -DFORBIDDEN -DWIDTH=6 "$SCENARIOS/needs_optimiser.c" -o program
    [[ $output == "aotjit-cc: error: "*bad_width*"the width must be a power of two" && ! -e program ]]
}

@test "the medium and large code models allow more than 2 GB of variables" {
    need_x86
    for model in medium large; do
        build_with -O2 -mcmodel=$model "$SCENARIOS/far_data.c"
        every_tier_matches_gcc
        (($(stat -c %s program.vm) < 10 ** 7))
    done
}
