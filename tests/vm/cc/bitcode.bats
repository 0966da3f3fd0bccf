#!/usr/bin/env bats
# What aotjit-cc tells the compiler in each function's bitcode.

load ../helpers

# dump PROGRAM: compiles each function that it calls, and leaves the IR in ir/.
dump() {
    mkdir ir
    AOTJIT_OPTIONS=mode=eager,inline=0,dump-ir=ir "$1" >/dev/null
}

# attributes_of FUNCTION: those that it had when the optimiser got it.
attributes_of() {
    local file group
    file=$(echo ir/*-"$1".before.ll)
    group=$(sed -n 's/^define .* \(#[0-9]*\) .*/\1/p' "$file")
    grep "^attributes $group = " "$file"
}

@test "a function is norecurse exactly if no chain of calls leads back to it" {
    "$AOTJIT_CC" "$VM_TESTS/cc/scenarios/recursion.c" -o program -lm
    dump ./program
    for name in main once_{uses_library,address_taken,above_all}; do
        [[ $(attributes_of "$name") == *norecurse* ]] || fail "$name may recurse"
    done
    for name in twice_{itself,even,odd,by_pointer,compares,sorts}; do
        run -0 attributes_of "$name"
        [[ $output != *norecurse* ]] || fail "$name is norecurse"
    done
}

@test "optnone does not reach the compiler, and its function is still not inlined" {
    echo '__attribute__((optnone)) int plain(int n) { return n - 1; }
        int main(int argc, char **argv) { return plain(argc); }' >plain.c
    "$AOTJIT_CC" plain.c -o program
    dump ./program
    [[ $(attributes_of plain) == *noinline* ]]
    run -1 grep -r optnone ir
}

@test "main may recurse if an object from another compiler calls it" {
    echo 'int main(int, char **); int again(void) { return main(0, 0); }' >native.c
    echo 'int again(void); int main(int argc, char **argv) { return argc ? again() : 0; }' >main.c
    "$GCC" -c native.c
    "$AOTJIT_CC" main.c native.o -o program
    dump ./program
    run -0 attributes_of main
    [[ $output != *norecurse* ]]
}

@test "arithmetic that is exact or constant in the source makes no call and is not constrained" {
    echo '#include <math.h>
        static inline double power(double x, int n) { return pow(x, n); }
        int main(int argc, char **argv) {
            double x = argc / 3.0;
            return pow(x, 2) + power(x, 2) + log(2) + floor(x) + fabs(x) + fmax(x, x - 3) > 9;
        }' >exact.c
    for flags in -fmath-errno -fno-math-errno; do
        "$AOTJIT_CC" $flags exact.c -o program -lm
        dump ./program
        grep -q 'call .*@llvm.floor' ir/*-main.before.ll
        run -1 grep -E 'call .*(pow|log|fmax|constrained)' ir/*-main.before.ll
        rm -r ir
    done
}

@test "a guessed argument that has no name is logged by its position" {
    echo '__attribute__((noinline)) int shift(value, by) int value; char by; { return value >> by; }
        int main(int argc, char **argv) { int sum = 0; for (int i = 0; i < 999; i++) sum |= shift(i, argc); return !sum; }' >old.c
    "$AOTJIT_CC" -w old.c -o program
    AOTJIT_OPTIONS=$DIRECT,events=events.jsonl ./program
    log_shows '[compiled("shift")[].speculated[].what] == ["argument 2"]'
}
