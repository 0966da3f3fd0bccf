# `aotjit recipe`: a script that makes a variant's build without aotjit.
# shellcheck disable=SC2016 # text that looks like shell code must stay text
load helpers

# cook DIR VARIANT [OPTION...]: runs the recipe with no aotjit on PATH, and sets `made` to its program.
cook() {
    aotjit recipe "$@" >recipe.sh
    shellcheck --severity=error recipe.sh
    made=$(PATH=${PATH#*:} sh recipe.sh | tail -n 1)
}

code_of() {
    objcopy --only-section=.text --output-target=binary "$1" /dev/stdout | cksum
}

@test "a recipe for kernels gives the cell's answer, and uses its profile" {
    workload "it's \$(mine)" 'sizes = 10, 20' 'train = 10' 'cflags = "-DFACTOR=(1 + 2)"' <<'END'
uint64_t run(void *state) { return FACTOR * work(state); }
END
    local expected variant
    expected=$(aotjit run "it's \$(mine)" run 20 --calls 1)
    for variant in aot jit image pgo clang-pgo image-pgo; do
        cook "it's \$(mine)" $variant
        [[ $("$made" calls run 20 /dev/stdout 1) == "checksum $expected" ]]
    done
    [[ -s $(echo ./*-pgo/0.gcda) && -s $(echo ./*-clang-pgo/merged.profdata) ]]
    grep -q '^function run/' ./*-image-pgo/vm.profile
}

@test "a recipe for a whole program makes the cell's very code, and leaves the project alone" {
    mkdir 'my project' && cd 'my project'
    cat >main.c <<'END'
#include <stdio.h>
#include <stdlib.h>
long digits(long n, long base);
int main(int argc, char **argv) {
    long base = atol(argv[1]), sum = 0;
    for (long n = 0; n < 20000; n++) sum += digits(n, base);
    printf("%ld\n", sum);
}
END
    echo 'long digits(long n, long base) { long count = 0; for (; n; n /= base) count++; return count; }' >lib.c
    printf '%s\n' 'CC = gcc' 'CFLAGS = -O0' 'sum: main.o libsum.a; $(CC) $^ -o $@' 'libsum.a: lib.o; ar rcs $@ $^' >Makefile
    printf '%s\n' 'build = make' 'program = sum' 'arguments = {size}' 'sizes = 10, 100' 'train = 10' >workload.ini
    make
    cd ..
    local variant before
    before=$(find 'my project' -printf '%p %T@\n')
    for variant in aot pgo clang-pgo image-pgo; do
        cook 'my project' $variant
        [[ $("$made" 10) == $((9 + 90 * 2 + 900 * 3 + 9000 * 4 + 10000 * 5)) ]]
        aotjit run 'my project' main 10 --variant $variant
        [[ $(code_of "$made") == $(code_of "$(echo "$AOTJIT_BUILD_DIR"/*/"$variant"-[0-9]*/tree/sum)") ]]
    done
    [[ $(find 'my project' -printf '%p %T@\n') == "$before" ]]
}

@test "a recipe overwrites nothing, and says when it needs a size or cannot be had" {
    good mine 'sizes = 10, 20'
    cook mine pgo-exact --size 20
    grep -q 'for size in 20;' recipe.sh
    run ! sh recipe.sh
    says 'File exists'
    run -2 aotjit recipe mine pgo-exact
    says '--size'
    run -2 aotjit recipe mine default
    says 'several variants'
    run -1 aotjit recipe mine v8
    says 'has no recipe'
}
