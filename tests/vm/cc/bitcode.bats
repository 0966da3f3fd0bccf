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
