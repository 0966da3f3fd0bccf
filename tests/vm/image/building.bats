#!/usr/bin/env bats
# `aotjit-cc --image` as a compiler.

load ../helpers

STRIDES=$BATS_TEST_DIRNAME/scenarios/strides.c

@test "an image holds nothing of the VM, and needs only the libraries that it uses" {
    "$AOTJIT_CC" --image -march=native "$STRIDES" -o image -lm -pthread
    run -1 grep -qa aotjit image
    [[ $(readelf -d image | grep -oP 'NEEDED.*\[\K[^]]*') == libc.so.6 ]]
    AOTJIT_OPTIONS=nonsense run -0 ./image 3 20 0
    [[ $output == "$("$(built strides).gcc" 3 20 0)" ]]
}

@test "-static gives a static image, without a warning" {
    run -0 "$AOTJIT_CC" --image -static "$STRIDES" -o image
    [[ -z $output && $(readelf -l image) != *INTERP* ]]
    [[ $(./image 3 20 0) == "$("$(built strides).gcc" 3 20 0)" ]]
}

@test "a project is trained and then built as an image, through its archive, by its own Makefile" {
    cp -r "$VM_TESTS/cc/project" project
    cd project
    make -s CC="$AOTJIT_CC"
    local program wanted
    program=$(find . -maxdepth 1 -type f -executable)
    wanted=$(AOTJIT_OPTIONS=save-profile=../profile "$program")
    rm -f ./*.o ./*.a "$program"
    make -s CC="$AOTJIT_CC --image --profile=../profile --fresh-profile"
    [[ $("$program") == "$wanted" ]]
    run -1 grep -qa aotjit "$program"
}

@test "an image links with a shared library that the same command built" {
    echo 'int twice(int n) { return 2 * n; }' >twice.c
    echo 'int twice(int); int main(int argc, char **argv) { return twice(argc + 2); }' >main.c
    "$AOTJIT_CC" --image -fPIC -shared twice.c -o libtwice.so
    "$AOTJIT_CC" --image main.c -L. -ltwice -Wl,-rpath,"$PWD" -o image
    run -6 ./image
}

@test "a probe for a missing function fails, even if only unused code names it" {
    echo 'char no_such(void); char (*f)(void) = no_such; int main(void) { return 0; }' >probe.c
    run -1 "$AOTJIT_CC" --image probe.c -o probe
    [[ $output == *"undefined symbol: no_such"* ]]
}

@test "a program that counts on an optimiser has a profile that fits" {
    local source=$VM_TESTS/cc/scenarios/needs_optimiser.c
    "$AOTJIT_CC" -w "$source" -o vm
    AOTJIT_OPTIONS=save-profile=profile ./vm >wanted
    "$AOTJIT_CC" -w --image --profile=profile --fresh-profile "$source" -o image
    ./image | cmp - wanted
}

@test "images round and set errno as the VM does" {
    for name in float_environment open_choices; do
        "$AOTJIT_CC" -w "$VM_TESTS/cc/scenarios/$name.c" -o vm -lm
        AOTJIT_OPTIONS=save-profile=$name.profile transcript ./vm >wanted
        "$AOTJIT_CC" -w --image --profile=$name.profile --stress-guards=5 \
            "$VM_TESTS/cc/scenarios/$name.c" -o image -lm
        transcript ./image | diff wanted -
    done
}

@test "a pass can be switched off" {
    local source=$VM_TESTS/programs/swapped_buffers.c
    run -0 "$AOTJIT_CC" --image --print-passes "$source" -o image -lm
    [[ $output == *alias-checks* ]]
    run -0 "$AOTJIT_CC" --image --print-passes --disable=alias-checks "$source" -o image -lm
    [[ $output != *alias-checks* ]]
}

@test "the options of an image are checked" {
    run -1 "$AOTJIT_CC" --profile=x "$STRIDES"
    [[ $output == *"--profile=x needs --image" ]]
    run -1 "$AOTJIT_CC" --image --profile "$STRIDES"
    [[ $output == *"give a file, as in --profile=FILE" ]]
    run -1 "$AOTJIT_CC" --image --disable=inline "$STRIDES"
    [[ $output == *"--disable=inline: no pass that can be switched off"* ]]
    run -1 "$AOTJIT_CC" --image --stress-guards=0 "$STRIDES"
    [[ $output == *"a whole number from 1" ]]
}
