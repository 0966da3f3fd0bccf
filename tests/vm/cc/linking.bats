#!/usr/bin/env bats
# Libraries of every kind, and the tools that handle aotjit-cc's objects.

load ../helpers
load project

links_to_the_vm() {
    silently "$AOTJIT_CC" -Iinclude main.c "$@" -o program -lm
    prints ./program "$SUM"
    square_is_in_the_vm
    run ! has_section program .aotjit_native
}

@test "-shared makes a working library from sources, objects or an archive, marked even when stripped" {
    "$AOTJIT_CC" -Iinclude -fPIC -c sum.c
    "$AOTJIT_CC" -Iinclude -c square.c
    ar rcs parts.a sum.o square.o
    for inputs in "sum.c square.c" "sum.o square.o" -Wl,--whole-archive,parts.a,--no-whole-archive; do
        # shellcheck disable=SC2086 # Several inputs.
        silently "$AOTJIT_CC" -Iinclude -shared -fPIC $inputs -Wl,--gc-sections -o libsums.so
        run ! has_section libsums.so .aotjit_bitcode
        strip libsums.so
        has_section libsums.so .aotjit_native
        "$AOTJIT_CC" -Iinclude main.c -L. -lsums "-Wl,-rpath,$PWD" -o program -lm
        prints ./program "$SUM"
    done
}

@test "a shared library is optimised, whatever the options say" {
    echo 'static int slow(int n) { return n ? slow(n - 1) : 7; } int quick(void) { return slow(9); }' >quick.c
    "$AOTJIT_CC" -O0 -c quick.c -o plain.o
    "$AOTJIT_CC" -O0 -c quick.c -fPIC -o pic.o
    for input in quick.c plain.o pic.o; do
        "$AOTJIT_CC" -O0 -shared "$input" -o quick.so
        run -0 nm quick.so
        [[ $output == *quick* && $output != *slow* ]]
    done
}

@test "a version script hides symbols, and may name one that is not there" {
    echo 'SUMS_1 { global: sum_of_squares; absent; local: *; };' >sums.map
    silently "$AOTJIT_CC" -Iinclude -shared -fPIC sum.c square.c -Wl,--version-script=sums.map -o libsums.so
    run -0 nm -D libsums.so
    [[ $output == *sum_of_squares@@SUMS_1* && $output != *" square"* ]]
}

@test "a plug-in calls the VM's functions under -rdynamic" {
    echo '#include <dlfcn.h>
        #include <stdio.h>
        int main(void) {
            long (*sum)(long) = dlsym(dlopen("./plugin.so", RTLD_NOW), "sum_of_squares");
            printf("%ld", sum(1000));
        }' >host.c
    "$AOTJIT_CC" -Iinclude -shared -fPIC sum.c -o plugin.so
    "$AOTJIT_CC" -Iinclude -rdynamic host.c square.c -o program
    prints ./program "$SUM"
    square_is_in_the_vm
}

@test "every ar, ranlib and nm on this machine handles the objects in silence, in thin archives too" {
    mkdir lib
    "$AOTJIT_CC" -Iinclude -c sum.c
    "$AOTJIT_CC" -Iinclude -c square.c -o a_name_that_is_too_long_for_a_header.o
    for ar in ar $(compgen -c | grep -E '^(gcc|llvm)-ar(-[0-9]+)?$' | sort -u); do
        for operation in rc rcT; do
            rm -f lib/libsums.a
            silently "$ar" "$operation" lib/libsums.a ./*.o
            silently "${ar/ar/ranlib}" lib/libsums.a
            [[ $("${ar/ar/nm}" --print-armap lib/libsums.a 2>&1) == *"square in "*" T square"* ]]
            [[ -z $("${ar/ar/nm}" lib/libsums.a 2>&1 >/dev/null) ]]
            links_to_the_vm -Llib -lsums
        done
    done
}

@test "stripped objects and programs still run in the VM, and keep their build id" {
    "$AOTJIT_CC" -Iinclude -g -c sum.c square.c
    ar rcs libsums.a sum.o square.o
    silently strip --strip-unneeded libsums.a
    links_to_the_vm libsums.a -Wl,--build-id=0x0123456789abcdef
    silently strip program
    prints ./program "$SUM"
    square_is_in_the_vm
    readelf -n program | grep -q 'Build ID: 0123456789abcdef'
}

@test "--whole-archive takes every member of both compilers, also two of one name" {
    mkdir ours theirs
    for folder in ours theirs; do
        echo "int puts(const char *); __attribute__((constructor)) static void f(void) { puts(\"$folder\"); }" >$folder/extra.c
    done
    "$AOTJIT_CC" -c ours/extra.c -o ours/extra.o
    "$GCC" -c theirs/extra.c -o theirs/extra.o
    ar qc libextra.a ours/extra.o theirs/extra.o
    "$AOTJIT_CC" -Iinclude main.c sum.c square.c -L . -Wl,--whole-archive -lextra -Wl,--no-whole-archive -lm
    [[ $(./a.out 0 | sort | xargs) == "0 ours theirs" ]]
}

@test "-l prefers the shared library, unless -Bstatic or -static says otherwise" {
    "$AOTJIT_CC" -Iinclude -fPIC -c sum.c square.c
    "$AOTJIT_CC" -shared sum.o square.o -o libsums.so
    ar rcs libsums.a sum.o square.o
    "$AOTJIT_CC" -Iinclude main.c -L. -lsums -o program -lm
    readelf -d program | grep -q libsums.so
    links_to_the_vm -L. -Wl,-Bstatic -lsums -Wl,-Bdynamic
    links_to_the_vm -L. -l:libsums.a
    run -0 "$AOTJIT_CC" -static -Iinclude main.c -L. -lsums -o program -lm
    [[ $output == *"warning: -static"* ]]
    prints ./program "$SUM"
    square_is_in_the_vm
}

@test "-r keeps bitcode, and with a native input makes a native object" {
    "$AOTJIT_CC" -Iinclude -c sum.c square.c
    silently "$AOTJIT_CC" -r -nostdlib sum.o square.o -o both.o
    links_to_the_vm both.o
    "$GCC" -Iinclude -c sum.c
    silently "$AOTJIT_CC" -r sum.o square.o -o both.o
    silently "$AOTJIT_CC" -Iinclude main.c both.o -o program -lm
    prints ./program "$SUM"
    has_section program .aotjit_native
}

@test "an object that ld or objcopy has changed works as native code, with a warning" {
    "$AOTJIT_CC" -Iinclude -c sum.c square.c
    ld -r sum.o square.o -o merged.o
    "$AOTJIT_CC" -Iinclude -Dsum_of_squares=other -c sum.c
    objcopy --redefine-sym other=sum_of_squares sum.o
    for inputs in merged.o "sum.o square.o"; do
        # shellcheck disable=SC2086 # Several inputs.
        run -0 "$AOTJIT_CC" -Iinclude main.c $inputs -o program -lm
        [[ $output == *"native and unoptimised"* ]]
        prints ./program "$SUM"
    done
}

@test "another driver can link the objects, and -S gives assembly" {
    "$AOTJIT_CC" -Iinclude -c main.c sum.c
    "$AOTJIT_CC" -Iinclude -S square.c
    "$AOTJIT_CC" -c square.s
    silently "$GCC" main.o sum.o square.o -o program -lm
    prints ./program "$SUM"
}

@test "a truncated object or archive is an error that names it" {
    "$AOTJIT_CC" -Iinclude -c sum.c square.c
    ar rcs whole.a sum.o square.o
    head -c 1000 whole.a >cut.a
    head -c 1000 sum.o >cut.o
    for file in cut.a cut.o; do
        run -1 "$AOTJIT_CC" -Iinclude main.c "$file" -o program -lm
        [[ $output == *"$file"* ]]
    done
}
