#!/usr/bin/env bats
# Build systems get the answers from aotjit-cc that they get from gcc.

load ../helpers
load project

# answers_as_gcc SOURCE OPTION...: the source comes on standard input.
answers_as_gcc() {
    local wanted=yes got=yes
    "$GCC" -O2 "${@:2}" -x c - -o probe <<<"$1" || wanted=no
    "$AOTJIT_CC" -O2 "${@:2}" -x c - -o probe <<<"$1" || got=no
    [[ $got == "$wanted" ]] || fail "gcc says $wanted to: $*"
}

@test "options that only gcc knows are accepted in silence, also under -Werror" {
    silently "$AOTJIT_CC" -Iinclude -Werror -Wlogical-op -Wno-error=maybe-uninitialized \
        -Wimplicit-fallthrough=3 -Wno-such-warning -fno-tree-pre -fipa-pta -finline-limit=99 \
        -flto=auto -fuse-linker-plugin --param max-unroll-times=2 main.c sum.c square.c -lm
    prints ./a.out "$SUM"
    square_is_in_the_vm
}

@test "an option that nobody knows is an error, and so is one whose meaning would be lost" {
    for option in -Wsuch-warning -fsuch-option -msuch-option -fsso-struct=big-endian; do
        run -1 "$AOTJIT_CC" -Iinclude "$option" -c sum.c
        [[ $output == *"$option"* ]]
    done
}

@test "a warning is an error only if it is one for gcc" {
    answers_as_gcc 'int main(int n, char **v) { n = n; return !v; }' -Wall -Werror
    answers_as_gcc 'static void unused(void) {} int main(void) { return 0; }' -Wall -Werror
    for goal in -pipe -c -S -fsyntax-only; do
        answers_as_gcc 'main() { return puts(""); }' "$goal"
    done
    answers_as_gcc 'int main(void) { return puts(""); }' -Werror=implicit-function-declaration
    answers_as_gcc 'int x __attribute__((no_such_attribute));' -Werror -c
}

@test "a function is missing even if only unused code or data names it" {
    for name in getpid no_such_function; do
        answers_as_gcc "char $name(); int main(void) { return $name(); }"
        answers_as_gcc "char $name(), (*f)() = $name; int main(void) { return f != $name; }"
        answers_as_gcc "char $name(); void unused(void) { $name(); } int main(void) { return 0; }"
    done
}

@test "-c checks assembly, and its object shows its data" {
    answers_as_gcc 'void f(void) { __asm__("nop"); }' -c
    answers_as_gcc 'void f(void) { __asm__("no_such_instruction"); }' -c
    [[ ! -e probe ]]
    answers_as_gcc 'static inline void f(int n) { __asm__("" :: "i"(n)); } void g(void) { f(1); }' -c
    echo 'short text[] = {0x694c, 0x7474, 0x656c, 0};' >order.c
    "$AOTJIT_CC" -c order.c
    grep -q Little order.o
    silently "$AOTJIT_CC" -c order.c -o /dev/null
}

@test "a header is precompiled if it comes alone, and ignored in a link" {
    silently "$AOTJIT_CC" -x c-header include/sums.h -o include/sums.h.gch
    silently "$AOTJIT_CC" -Iinclude -include include/sums.h main.c sum.c square.c include/sums.h -o program -lm
    prints ./program "$SUM"
    square_is_in_the_vm
}

@test "CMake configures and builds both kinds of library" {
    CC=$AOTJIT_CC cmake -S . -B out
    run -0 --separate-stderr cmake --build out
    # shellcheck disable=SC2154 # `run` sets it.
    [[ -z $stderr ]]
    prints out/program_STATIC "$SUM"
    square_is_in_the_vm
    prints out/program_SHARED "$SUM"
    has_section out/libsums_SHARED.so .aotjit_native
}
