#!/usr/bin/env bats
# Which code is compiled, when, and at what level.

load ../helpers

@test "a program with nothing hot never loads the compiler" {
    scenario bounds ""
    log_shows 'map(.event) == ["start", "exit"]'
}

@test "by default a hot function reaches level 4 in the background" {
    # shellcheck disable=SC2046 # One argument a phase.
    scenario bounds "" $(yes 9 | head -n 200)
    log_shows 'count("compiler-loaded") == 1 and levels("digest") == [3, 4]'
    log_shows 'optimised("digest") | all(.blocking | not)'
}

@test "background=0 makes every compile blocking" {
    scenario bounds "$DIRECT" 4
    log_shows 'levels("digest") == [4] and (events("compiled") | all(.blocking))'
}

@test "a function goes through baseline code to level 4" {
    scenario bounds "$STEPPED,osr=0" 4
    log_shows 'levels("digest") == [3, 4]'
}

@test "baseline code gathers the profile that level 4 speculates on" {
    scenario bounds "$STEPPED,osr=0" 4
    log_shows 'optimised("digest")[0] | expects("value") == ["4"]'
}

@test "a function that stays under opt-threshold stays in baseline code" {
    scenario bounds "$REPEATABLE,osr=0,quick-threshold=10,opt-threshold=1000000" 4
    log_shows 'levels("digest") == [3]'
}

@test "a function that stays under both thresholds stays interpreted" {
    scenario bounds "$REPEATABLE,osr=0,quick-threshold=1000000,opt-threshold=1000000" 4
    log_shows 'count("compiled") == 0'
}

@test "a long queue is served hottest first" {
    scenario many_functions decay=0,osr=0,quick-threshold=300,opt-threshold=300
    log_shows 'events("compiled") | map(.function) | index("stir_49") | . != null and . < 30'
}

@test "under a backlog functions get a stopgap, and then level 4" {
    scenario many_functions "decay=0,osr=0,opt-threshold=600,compilers=1"
    # shellcheck disable=SC2016 # jq's variables.
    log_shows '. as $log | any(events("compiled")[].function; . as $name | $log | levels($name) == [3, 1, 4])'
    log_shows 'count("compiler-loaded") == 1'
}

@test "a loop that is running in a stopgap moves on to level 4" {
    scenario large_loop ""
    log_shows '[events("osr-entry"; "stir")[].level] == [1, 4]'
}

@test "a backlog is shared between as many compilers as are allowed, and one function needs one" {
    scenario many_functions "decay=0,osr=0,opt-threshold=600,compilers=3"
    log_shows 'count("compiler-loaded") == 3 and count("failed") == 0'
    log_shows '[events("compiled")[] | [.function, .level]] | length == (unique | length)'
    scenario bounds "$TINY,compilers=3" 4
    log_shows 'count("compiler-loaded") == 1'
}

@test "a call that takes long heats its function more than one that is quick" {
    scenario costs "$REPEATABLE,osr=0,opt-threshold=1000" 300
    log_shows 'levels("costly") == [3, 4] and levels("cheap") - [3] == []'
}

@test "a quick-threshold that is not below opt-threshold leaves baseline code out" {
    scenario bounds "$DIRECT" 4
    log_shows 'baseline == [] and levels("digest") == [4]'
}

@test "mode=baseline stops at baseline code, and starts no compiler" {
    scenario bounds "mode=baseline,$TINY" 4
    log_shows 'levels("digest") == [3] and baseline == events("compiled")'
    log_shows 'count("compiler-loaded") == 0'
}

@test "mode=interp compiles nothing, whatever the thresholds" {
    scenario bounds "mode=interp,$TINY" 4
    log_shows 'map(.event) == ["start", "exit"]'
}

@test "mode=quick stops at level 1" {
    scenario bounds "mode=quick,$STEPPED" 4
    log_shows '(events("compiled") | all(.level == 1)) and levels("digest") == [1]'
}

@test "mode=eager compiles even what runs once" {
    scenario bounds mode=eager
    log_shows 'levels("main") == [4]'
}

@test "a long loop is entered by OSR" {
    scenario long_loop "$REPEATABLE,osr-threshold=1000"
    # shellcheck disable=SC2016 # jq's variable.
    log_shows 'events("osr-entry"; "long_loop")[0].id as $id | compiled("long_loop") | any(.id == $id and .osr)'
}

@test "by default a long loop is entered by OSR, compiled in the background" {
    scenario long_loop ""
    log_shows 'events("osr-entry"; "long_loop") | length > 0'
}

@test "osr=0, or an osr-threshold that is not reached, leaves a running loop in baseline code" {
    for option in osr=0,osr-threshold=1000 osr-threshold=10000000; do
        scenario long_loop "$REPEATABLE,$option"
        log_shows 'count("osr-entry") == 0 and (events("compiled") | all(.osr | not))'
        log_shows 'levels("long_loop") == [3]'
    done
}

@test "computed goto, setjmp and variable arguments keep no function from being optimised" {
    local case
    for case in computed_goto:execute:triple setjmp:attempt:early_then_late varargs:sum_twice:; do
        IFS=: read -r program function callee <<<"$case"
        build_both program "$VM_TESTS/programs/$program.c"
        matches_gcc ./program "$STEPPED,osr=0,inline=0"
        log_shows "count(\"native\") == 0 and levels(\"$function\")[:2] == [3, 4]"
        [[ $callee ]] || continue
        matches_gcc ./program "$STEPPED,osr=0"
        log_shows "events(\"compiled\") | any([\"$function\", \"$callee\"] - [.function, .inlined[]] == [])"
    done
}

@test "a loop with a variable-length array gets OSR code, and the array outlives it" {
    scenario arrays_in_loops "$STEPPED"
    log_shows 'events("osr-entry") | map(.function) | ["nested", "search"] - . == []'
    scenario arrays_in_loops "$REPEATABLE,$TINY,stress-deopt=5"
    scenario arrays_in_loops "$STEPPED,stress-deopt=5"
}

@test "OSR code reads a local's field once, though only some ways round the loop touch it" {
    scenario local_field "$STEPPED,dump-ir=ir"
    local code=(ir/*-main.ll)
    [[ $(grep -c 'load i16' "${code[0]}") == 1 ]]
    run -1 grep 'load i16' <(sed -n '/ = phi /,$p' "${code[0]}")
    scenario local_field "$STEPPED,stress-deopt=5"
}

@test "hot callees are inlined, unless inline=0" {
    scenario bounds "$DIRECT" 4
    log_shows 'optimised("digest")[0].inlined | any(. == "mix")'
    scenario bounds "$DIRECT,inline=0" 4
    log_shows 'optimised("digest")[0].inlined == []'
}

@test "an allocation and a lock are removed only where they do not escape" {
    scenario escape "$DIRECT"
    log_shows 'optimised("stays_local")[-1] | .removed_allocations > 0 and .removed_locks > 0'
    log_shows 'optimised("escapes")[-1] | .removed_allocations == 0 and .removed_locks == 0'
}

@test "heat fades while the program works, and not while it waits" {
    local thresholds=background=0,osr=0,quick-threshold=800,opt-threshold=800
    scenario lukewarm "$thresholds,decay=0" work
    log_shows 'compiled("lukewarm") | length > 0'
    scenario lukewarm "$thresholds,decay=20" work
    log_shows 'compiled("lukewarm") | length == 0'
    scenario lukewarm "$thresholds,decay=20" wait
    log_shows 'compiled("lukewarm") | length > 0'
}
