#!/usr/bin/env bats
# What level 4 assumes, and what happens when it turns out to be wrong.
# shellcheck disable=SC2016 # The variables in single quotes are jq's.

load ../helpers

@test "a bound that never changes is speculated on, and never deoptimised" {
    scenario bounds "$DIRECT" 4
    log_shows 'optimised("digest") | map(expects("value")) == [["4"]]'
    log_shows 'count("deopt") == 0 and count("not-entrant") == 0'
}

@test "bounds in a field or a global, strides and divisors are speculated on" {
    scenario values "$DIRECT"
    log_shows 'optimised("field_bound")[0] | expects("value") == ["5"]'
    log_shows 'optimised("global_bound")[0] | expects("value") == ["6"]'
    log_shows 'optimised("argument_stride")[0] | expects("value") == ["3"]'
    log_shows 'optimised("argument_divisor")[0] | expects("value") == ["13"]'
    log_shows 'count("deopt") == 0'
}

@test "each of those is deoptimised when its value changes" {
    scenario values "$DIRECT" change
    for function in field_bound global_bound argument_stride argument_divisor; do
        log_shows "events(\"deopt\"; \"$function\") | any(.reason == \"value\")"
    done
}

@test "so are a recursion's depth, a checked length, and what a double or a flag decides" {
    scenario hidden_bounds "$DIRECT" change
    for expected in recursion:5 accessor:6 from_double:7 from_flag:13; do
        log_shows "optimised(\"${expected%:*}\")[0] | expects(\"value\") == [\"${expected#*:}\"]"
    done
    log_shows 'events("deopt") | map(.reason) == ["value", "value", "value", "value"]'
}

@test "a bound with two or three values gets a version for each" {
    scenario bounds "$DIRECT" 47
    log_shows 'count("deopt") == 0 and (optimised("digest")[0] | expects("value") == ["4", "7"])'
    scenario bounds "$DIRECT" 357
    log_shows 'count("deopt") == 0 and (optimised("digest")[0] | expects("value") == ["3", "5", "7"])'
}

@test "a bound with many values is left alone" {
    scenario bounds "$DIRECT" 123456789
    log_shows 'count("deopt") == 0 and (optimised("digest")[0] | guards("value") == 0)'
}

@test "a field that the loop itself moves is left alone, however few values it takes" {
    scenario cursor "$DIRECT"
    log_shows 'count("deopt") == 0 and (optimised("read_all") | map(expects("value")) == [["4"]])'
}

@test "a value that holds for one long call at a time is guessed once, and then no more" {
    scenario long_calls "$REPEATABLE"
    log_shows '[optimised("sum")[] | expects("value")[]] | unique == ["200000"]'
    log_shows 'optimised("sum")[-1] | expects("value") == []'
}

@test "values seen only at the start do not keep out the one that comes to dominate" {
    scenario bounds "$REPEATABLE,osr=0,opt-threshold=5000" "12356$(printf '4%.0s' {1..1995})"
    log_shows 'count("deopt") == 0 and (optimised("digest")[0] | expects("value") == ["4"])'
}

@test "arrays are taken to be apart until they overlap, and then no more" {
    scenario arrays "$DIRECT"
    log_shows 'optimised("smooth") | map(guards("arrays")) == [1, 0]'
    log_shows 'events("deopt") | map(.reason) == ["overlap"]'
}

@test "a pointer that is loaded twice is one array, and a callee's limit is its caller's" {
    scenario reloads "$DIRECT"
    log_shows 'count("deopt") == 0 and (optimised("spread") | map(guards("arrays")) == [1])'
    log_shows 'optimised("sample")[0].speculated | all(.function == "sample")'
}

@test "rows of a table may overlap, and no more of the table is read than the program would read" {
    for change in "overlap 5 -6" "overlap 0 -5" "overlap 0 1" "overlap 5 5" stop short; do
        # shellcheck disable=SC2086 # Several arguments.
        scenario rows "$DIRECT" $change
    done
    log_shows 'events("deopt"; "multiply")[0].reason == "value"'
}

@test "speculate=0 guards nothing" {
    for name in values branches targets; do
        scenario "$name" "$DIRECT,speculate=0" 0 1
        log_shows 'events("compiled") | any(.level == 4) and all(.speculated == [])'
        log_shows 'count("deopt") == 0'
    done
}

@test "one call target is guarded and inlined" {
    scenario targets "$DIRECT" 2
    log_shows 'optimised("apply_all")[0] | expects("target") == ["target_2"] and (.inlined | unique) == ["target_2"]'
}

@test "two call targets are guarded and inlined" {
    scenario targets "$DIRECT" 14
    log_shows 'optimised("apply_all")[0] | [expects("target"), (.inlined | unique)] | all(. == ["target_1", "target_4"])'
    log_shows 'count("deopt") == 0'
}

@test "five call targets are inlined, and a sixth is called through the pointer" {
    scenario targets "$DIRECT" 01345 012345
    log_shows 'optimised("apply_all")[0].inlined | sort == ["target_0", "target_1", "target_3", "target_4", "target_5"]'
    log_shows 'count("deopt") == 0'
}

@test "a new call target deoptimises, and is inlined in the next code" {
    scenario targets "$DIRECT" 0 3
    log_shows 'events("deopt"; "apply_all")[0].reason == "target"'
    log_shows 'optimised("apply_all")[-1].inlined | any(. == "target_3")'
}

@test "a branch never taken is dropped only if its condition stays the same in the loop" {
    scenario branches "$DIRECT"
    log_shows 'optimised("invariant_condition")[0] | guards("branch") > 0'
    log_shows 'optimised("varying_condition")[0] | guards("branch") == 0'
    log_shows 'count("deopt") == 0'
}

@test "taking a dropped branch deoptimises, and the next code has it" {
    scenario branches "$DIRECT" take
    log_shows 'events("deopt"; "invariant_condition")[0].reason == "branch"'
    log_shows 'optimised("invariant_condition") | length > 1 and (.[-1] | guards("branch") == 0)'
}

@test "after a failed guard the code is made not entrant, compiled again and freed" {
    need_x86 "on AArch64, a stale return address in this program's stack keeps the old code"
    scenario bounds "$DIRECT" 4 7
    log_shows 'life(optimised("digest")[0].id) == ["compiled", "deopt", "not-entrant", "zombie"]'
    log_shows 'optimised("digest")[-1] | expects("value") | any(. == "7")'
    log_shows 'life(optimised("digest")[-1].id) == ["compiled"]'
}

@test "a site that keeps failing is left alone" {
    scenario bounds "$DIRECT" 1 2 3 4 5 6 7 8 9 1 2 3 4 5 6 7 8 9
    log_shows 'events("deopt"; "digest") | length | . >= 1 and . <= 6'
    log_shows 'optimised("digest")[-1] | guards("value") == 0'
    log_shows 'life(optimised("digest")[-1].id) == ["compiled"]'
}

@test "OSR code is deoptimised, and the same call enters new OSR code" {
    scenario long_loop "$REPEATABLE,quick-threshold=1000,opt-threshold=1000,osr-threshold=1000"
    log_shows 'events("deopt"; "long_loop")[0].id as $id | life($id)[:3] == ["compiled", "osr-entry", "deopt"]'
    log_shows 'events("osr-entry"; "long_loop") | length > 1'
}

@test "stress-deopt fails guards that hold" {
    for interval in 1 100; do
        scenario bounds "$DIRECT,stress-deopt=$interval" 4
        log_shows 'events("deopt") | length > 0 and all(.reason == "stress")'
    done
    scenario bounds "$DIRECT,stress-deopt=100000000" 4
    log_shows 'count("deopt") == 0'
}
