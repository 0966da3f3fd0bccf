# For the tests that build project/. It prints the sum of the squares below its argument, times SCALE.
# shellcheck disable=SC2034 # SUM is for the files that load this one.

setup() {
    unset MAKEFLAGS CFLAGS CPPFLAGS
    cp -R "$BATS_TEST_DIRNAME/project/." "$BATS_TEST_TMPDIR"
    cd "$BATS_TEST_TMPDIR" || return
}

# 0^2 + ... + 999^2 = 999 * 1000 * 1999 / 6
SUM=332833500

# prints PROGRAM VALUE: runs it with everything hot, and leaves its event log.
prints() {
    rm -f events.jsonl
    [[ $(AOTJIT_OPTIONS=$DIRECT,events=events.jsonl "$1" 1000) == "$2" ]]
}

square_is_in_the_vm() {
    log_shows 'compiled("square") | length > 0'
}

silently() {
    local said
    said=$("$@" 2>&1 || echo failed)
    [[ -z $said ]] || fail "$*: $said"
}

has_section() {
    readelf -SW "$1" | grep -qF " $2 "
}
