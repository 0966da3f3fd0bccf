#!/usr/bin/env bats
# cache=DIR keeps profiles and code between processes, and is never trusted blindly.

load ../helpers

CACHED=$DIRECT,cache=cache

fill() {
    scenario bounds "$CACHED" 4
    missed
    [[ -n $(find cache -type f) ]]
}

hit() {
    log_shows 'optimised("digest")[0].cached == true'
}

missed() {
    log_shows 'events("compiled") | length > 0 and all(.cached | not)'
}

# flip_byte FILE OFFSET
flip_byte() {
    local byte
    byte=$(od -An -tu1 -j "$2" -N 1 "$1")
    printf '%b' "\\0$(printf %o $((byte ^ 1)))" | dd of="$1" bs=1 seek="$2" conv=notrunc status=none
}

@test "a second process takes its code from the cache" {
    fill
    scenario bounds "$CACHED" 4
    hit
    log_shows 'optimised("digest")[0] | expects("value") == ["4"]'
}

@test "a cache filled in the background is used too" {
    scenario bounds cache=cache 9 9 9 9 9 9 9 9 9 9
    scenario bounds cache=cache 9 9 9 9 9 9 9 9 9 9
    log_shows 'events("compiled") | any(.cached)'
}

@test "cached code whose guess is wrong for this process is deoptimised" {
    fill
    scenario bounds "$CACHED" 7
    hit
    log_shows 'events("deopt"; "digest")[0].reason == "value"'
}

@test "cached call targets and OSR code work at another process's addresses" {
    for name in targets long_loop escape; do
        scenario "$name" "$REPEATABLE,$TINY,cache=cache" 14
        scenario "$name" "$REPEATABLE,$TINY,cache=cache" 14
        log_shows '(events("compiled") | any(.cached)) and (events("deopt") | all(.reason != "target"))'
    done
}

@test "a changed program at the same path misses" {
    cp "$VM_TESTS/scenarios/bounds.c" .
    build_both bounds -I "$VM_TESTS/scenarios" bounds.c
    matches_gcc ./bounds "$CACHED" 4
    sed -i 's/mix(seed, i)/mix(seed, i + 1)/' bounds.c
    build_both bounds -I "$VM_TESTS/scenarios" bounds.c
    matches_gcc ./bounds "$CACHED" 4
    missed
}

@test "other options miss, and do not evict the first" {
    fill
    for option in speculate=0 inline=0 safepoints=all; do
        scenario bounds "$CACHED,$option" 4
        missed
    done
    scenario bounds "$CACHED" 4
    hit
}

@test "a damaged cache is ignored and filled again" {
    fill
    local file size
    for damage in empty truncated first-byte middle-byte last-byte; do
        while IFS= read -r file; do
            size=$(stat -c %s "$file")
            case $damage in
            empty) truncate -s 0 "$file" ;;
            truncated) truncate -s $((size / 2)) "$file" ;;
            first-byte) flip_byte "$file" 0 ;;
            middle-byte) flip_byte "$file" $((size / 2)) ;;
            last-byte) flip_byte "$file" $((size - 1)) ;;
            esac
        done < <(find cache -type f -size +0)
        scenario bounds "$CACHED" 4
        missed
        scenario bounds "$CACHED" 4
        hit
    done
}

# A warning is allowed here, so standard error is not compared.
runs_without_the_cache() {
    local stem
    stem=$(built bounds)
    rm -f events.jsonl
    [[ $(AOTJIT_OPTIONS=$CACHED,events=events.jsonl "$stem.vm" 4) == "$("$stem.gcc" 4)" ]]
    missed
}

@test "a cache that others can write to is ignored" {
    for access in g+w o+w; do
        for kind in d f; do
            rm -rf cache
            fill
            find cache -type "$kind" -exec chmod "$access" {} +
            runs_without_the_cache
        done
    done
}

@test "a cache that belongs to another user is ignored" {
    ((EUID == 0)) || skip "only root can give files away"
    fill
    chown -R nobody cache
    runs_without_the_cache
}

@test "the cache is private even under a lax umask" {
    umask 000
    fill
    [[ -z $(find cache -perm /022) ]]
    scenario bounds "$CACHED" 4
    hit
}

@test "a cache path that is a file is left as it is" {
    echo precious >cache
    runs_without_the_cache
    [[ $(<cache) == precious ]]
}

@test "processes can fill and read one cache at once" {
    local stem jobs=()
    stem=$(built bounds)
    for job in 1 2 3 4 5 6; do
        for bound in 4 7 4; do
            EVENT_LOG=$job.jsonl matches_gcc "$stem" "$CACHED" "$bound" || exit
        done &
        jobs+=($!)
    done
    for job in "${jobs[@]}"; do
        wait "$job"
    done
    scenario bounds "$CACHED" 4
    hit
}
