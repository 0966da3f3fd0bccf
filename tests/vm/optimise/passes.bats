#!/usr/bin/env bats
# Each pass changes what it should and leaves alone what it must. passes/NAME.c is for the pass of
# that name: its first code for each `changed_*` function must count a change, and none of its code
# for a `refused_*` function may. Either way the program must give gcc's result.
# shellcheck disable=SC2016 # The variables in single quotes are jq's.

load ../helpers

# The optional passes; with an argument, only those that have a function of ours.
optional_passes() {
    grep '^PASS(.*OPTIONAL' "$ROOT/jit/common/passes.def" |
        grep -vP "${1:+ NULL, +\\w+_RECIPE|}^$" | cut -d'"' -f2
}

check_pass() {
    local source=$BATS_TEST_DIRNAME/passes/$1.c function functions
    build_both pass "$source"
    matches_gcc ./pass "$DIRECT"
    grep -q ' changed_' "$source"
    grep -q ' refused_' "$source"
    mapfile -t functions < <(grep -oP '\b(changed|refused)_\w+' "$source" | sort -u)
    for function in "${functions[@]}"; do
        local counts="optimised(\"$function\") | map(.passes[\"$1\"].count // 0)"
        if [[ $function == changed_* ]]; then
            log_shows "$counts | length > 0 and .[0] > 0"
        else
            log_shows "$counts | length > 0 and all(. == 0)"
        fi
    done
    matches_gcc ./pass "$DIRECT,disable=$1"
    log_shows "events(\"compiled\") | length > 0 and all(.passes | has(\"$1\") | not)"
}

@test "every optional pass of our own has a program and a test here" {
    optional_passes own | sort >wanted
    grep -qx hoist-guards wanted
    diff wanted <(basename -s .c "$BATS_TEST_DIRNAME"/passes/*.c | sort)
    diff wanted <(grep -oP '^    check_pass \K.*' "$BATS_TEST_FILENAME" | sort)
}

@test "guess-targets" {
    check_pass guess-targets
}

@test "guess-values" {
    check_pass guess-values
}

@test "guess-branches" {
    check_pass guess-branches
}

@test "versions" {
    check_pass versions
}

@test "hoist-guards" {
    check_pass hoist-guards
}

@test "alias-checks" {
    check_pass alias-checks
}

@test "defer-errno" {
    check_pass defer-errno
}

@test "lock-elision" {
    check_pass lock-elision
}

@test "heap-to-stack" {
    check_pass heap-to-stack
}

@test "unroll-sums" {
    check_pass unroll-sums
}

@test "vector-hints" {
    check_pass vector-hints
}

@test "unroll-and-jam" {
    check_pass unroll-and-jam
}

@test "keep-rolled" {
    check_pass keep-rolled
}

@test "skip-stubs" {
    check_pass skip-stubs
}

@test "results stay right with any one pass off, and with all of them" {
    local pass all=
    build_both sums "$VM_TESTS/programs/long_sums.c"
    for pass in $(optional_passes); do
        [[ -e $BATS_TEST_DIRNAME/passes/$pass.c ]] || matches_gcc ./sums "$DIRECT,disable=$pass"
        all+=,disable=$pass
    done
    matches_gcc ./sums "$DIRECT$all"
    log_shows 'events("compiled") | length > 0 and all(.passes | has("scalar") | not)'
}

@test "each pass that ran has a count and a time, in the table's order" {
    scenario bounds "$DIRECT" 4
    from_log 'optimised("digest")[0].passes | keys_unsorted[]' >ran
    grep '^PASS(' "$ROOT/jit/common/passes.def" | cut -d'"' -f2 | grep -vx -e quick -e guess-targets >wanted
    diff wanted ran
    log_shows 'optimised("digest")[0] | ([.passes[].ns] | add) as $sum | $sum > 0 and $sum <= .duration_ns'
    log_shows 'optimised("digest")[0] | .passes.generate.count > .code_bytes'
}

@test "--help and docs/optimiser.md name every pass that can be switched off" {
    for pass in $(optional_passes); do
        "$AOTJIT_CC" --help | grep -qw -- "$pass"
        grep -qF "\`$pass\`" "$ROOT/docs/optimiser.md"
    done
}

@test "a pass that is needed, or does not exist, cannot be switched off" {
    for name in exits hoist; do
        AOTJIT_OPTIONS=disable=$name run -2 "$(built bounds).vm" 4
        [[ $output == *"disable=$name"*"no pass that can be switched off"* ]]
    done
}

@test "the optimiser links without the VM, and names a pass that leaves the IR invalid" {
    local build llvm objects
    build=$(dirname "$AOTJIT_CC")/..
    llvm=$(<"$build/share/aotjit/llvm-config")
    mapfile -t objects < <(cd "$ROOT" && find jit/ir jit/optimise -name '*.c*' |
        sed "s|\(.*\)\.c.*|$build/obj/\1.o|")
    "$GCC" -I"$ROOT" -isystem "$("$llvm" --includedir)" -c "$BATS_TEST_DIRNAME/host.c"
    # shellcheck disable=SC2046 # Several options.
    "$("$llvm" --bindir)/clang++" host.o "${objects[@]}" -o host -Wl,-rpath,"$("$llvm" --libdir)" \
        $("$llvm" --ldflags --link-shared --libs)
    run -0 ./host
    [[ ${lines[0]} == "heap-to-stack 1, vandal 1, afterwards 0" ]]
    [[ ${lines[1]} == "the IR is not valid after vandal: "* ]]
}
