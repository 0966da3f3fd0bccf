#!/usr/bin/env bats
# Every program in programs/ must print what gcc's build prints, and exit alike, in every mode.

load helpers

setup_file() {
    local source
    # shellcheck disable=SC2016 # The inner shell expands these.
    for source in "$VM_TESTS"/programs/*.c; do
        printf '%s\0' "$BATS_FILE_TMPDIR/$(basename "$source" .c)" "$source"
    done | xargs -0 -n 2 -P "$(nproc)" bash -c 'build_both "$@" || echo "$2" >>"$0"' \
        "$BATS_FILE_TMPDIR/unbuilt"
}

# Leaves one event log a program, NAME.jsonl, and names every program that differs.
all_match_gcc() {
    # shellcheck disable=SC2016 # The inner shell expands these.
    printf '%s\0' "$BATS_FILE_TMPDIR"/*.vm | xargs -0 -n 1 -P "$(nproc)" \
        bash -c 'stem=${1%.vm}; EVENT_LOG=${stem##*/}.jsonl matches_gcc "$stem" "$0"' "$1"
}

# every_log_shows FILTER [GLOB]: names each program whose log the filter is not true of.
every_log_shows() {
    local log failures=0
    for log in ${2:-*}.jsonl; do
        [[ $(EVENT_LOG=$log from_log "$1") == true ]] && continue
        echo "$log: not true: $1"
        failures=$((failures + 1))
    done
    ((failures == 0))
}

@test "every program builds" {
    [[ ! -e $BATS_FILE_TMPDIR/unbuilt ]] || fail "$(<"$BATS_FILE_TMPDIR/unbuilt")"
}

@test "programs match gcc with the default options" {
    all_match_gcc ""
}

@test "programs match gcc when interpreted, and only functions named native_* are built native" {
    all_match_gcc mode=interp
    cat ./*.jsonl >events.jsonl
    log_shows 'count("compiled") == 0'
    from_log 'events("native")[].function' >native
    grep -qx native_parity native
    run -1 grep -v '^native_' native
}

@test "programs match gcc in baseline code, from the first call or from the middle of a loop" {
    all_match_gcc "$BASELINE"
    every_log_shows 'events("compiled") | any(.function == "main") and all(.level == 3)'
    all_match_gcc mode=baseline,quick-threshold=30
}

@test "programs match gcc with quick code only" {
    all_match_gcc "mode=quick,$REPEATABLE,$TINY"
    every_log_shows 'events("compiled") | map(.level) | unique == [1]'
}

@test "programs match gcc when compiled before the first call" {
    all_match_gcc mode=eager
    every_log_shows 'events("compiled") | map(.level) | unique == [4]'
}

@test "programs match gcc with tiny thresholds, and wrong guesses are deoptimised" {
    all_match_gcc "$REPEATABLE,$TINY"
    every_log_shows 'events("compiled") | any(.level == 4)'
    every_log_shows 'count("deopt") > 0' 'wrong_*'
    every_log_shows 'count("deopt") > 0' 'deopt_*'
}

@test "programs match gcc with tiny thresholds and a background compiler" {
    all_match_gcc "$TINY"
}

@test "programs match gcc by way of baseline code" {
    all_match_gcc "$STEPPED"
    every_log_shows 'events("compiled") | any(.level == 3) and any(.level == 4)' 'wrong_*'
}

@test "programs match gcc without OSR, with polls in every loop" {
    all_match_gcc "$DIRECT,safepoints=all,safepoint-interval=1"
}

@test "programs match gcc when guards are made to fail" {
    all_match_gcc "$REPEATABLE,$TINY,quick-threshold=3,stress-deopt=7"
    all_match_gcc "$REPEATABLE,$TINY,stress-deopt=13"
    every_log_shows 'events("deopt") | any(.reason == "stress")' 'wrong_*'
}

@test "exit at any moment of a compile keeps the program's output and status" {
    for delay_us in $(seq 0 1000 30000); do
        matches_gcc "$BATS_FILE_TMPDIR/exit_during_compile" "$TINY" "$delay_us"
    done
}

@test "programs match gcc when they are ready to be reloaded" {
    all_match_gcc "reload,$STEPPED"
}
