#!/usr/bin/env bats
# When a hybrid leaves its native code, and that the program does not notice.

load ../helpers
load hybrid

@test "until a window opens, nothing is compiled and no compiler starts" {
    scenario takeover "$NATIVE,$TINY" 1000000
    log_shows 'map(.event) == ["start", "exit"]'
}

@test "by default the JIT takes a hot function over, and guesses again when it was wrong" {
    scenario takeover ""
    log_shows 'count("deopt") > 0'
    log_shows 'events("compiled") | any(expects("value") | index("10"))'
    log_shows 'events("compiled") | any(expects("value") | index("7"))'
}

@test "a loop whose guard has failed is compiled again while it runs" {
    scenario long_calls "$RESTLESS,$REPEATABLE"
    log_shows 'count("deopt") > 0'
    log_shows '.[(map(.event) | rindex("deopt")):] | count("osr-entry") > 0'
}

@test "without a compiler there is one warning, and the result stands" {
    local stem
    stem=$(built takeover)
    AOTJIT_COMPILER=$PWD/missing AOTJIT_OPTIONS=$RESTLESS,$REPEATABLE \
        run -0 --separate-stderr "$stem.vm" 1000000
    [[ $output == "$("$stem.gcc" 1000000)" ]]
    # shellcheck disable=SC2154 # `run` sets it.
    [[ $stderr == "aotjit: cannot start the compiler"* && $stderr != *$'\n'* ]]
}

@test "the other modes leave the native code aside, so a hybrid can train an image" {
    scenario takeover "$BASELINE" 100
    log_shows 'compiled("main") | length == 1'
    scenario takeover save-profile=profile 100
    grep -q '^function digit_sum/.* 100$' profile
}

@test "signals, backtraces and the program's own libc functions are undisturbed" {
    for name in interrupted unwinding own_names pending_dlerror; do
        build_both "$name" "$VM_TESTS/runtime/scenarios/$name.c"
        for options in "$NATIVE" "$RESTLESS,$REPEATABLE,$TINY" "window=2,$TINY"; do
            matches_gcc "./$name" "$options"
        done
    done
}

@test "objects need no option, and --image is refused beside --hybrid" {
    "$REAL_CC" -c "$BATS_TEST_DIRNAME/scenarios/takeover.c"
    "$REAL_CC" --hybrid takeover.o -o takeover
    nm "$(executable_of takeover)" | grep -q 'digit_sum\.native$'
    run -1 "$REAL_CC" --hybrid --image takeover.o -o both
    [[ $output == *"give --image or --hybrid, not both"* && ! -e both ]]
}

@test "a copy calls a plain function directly, and one with a guess to make through its entry" {
    cat >calls.c <<'END'
__attribute__((noinline)) long plain(long n) { return n * 3 + 1; }
__attribute__((noinline)) long divides(long n, long by) { return n / by; }
int main(int count, char **words) { return (int)divides(plain(count), count); }
END
    "$REAL_CC" --hybrid calls.c -o calls
    run -4 ./calls
    "$("$GCC" -print-prog-name=objdump)" --disassemble=main.native "$(executable_of calls)" >main.s
    grep -q '<plain\.native>' main.s
    run -1 grep '<divides\.native>' main.s
}
