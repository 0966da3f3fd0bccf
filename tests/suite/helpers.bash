bats_require_minimum_version 1.5.0

ROOT=$(realpath "$BATS_TEST_DIRNAME/../..")
# shellcheck disable=SC2034
JOBS=$ROOT/tests/suite/jobs DEFAULTS=$(cat "$ROOT"/{aot,pgo,jit}/*.mk | grep -c '^DEFAULT = ')

setup() {
    export PATH=$BUILD/bin:$PATH
    export AOTJIT_BUILD_DIR=$BATS_TEST_TMPDIR/builds XDG_CONFIG_HOME=$BATS_TEST_TMPDIR/config
    # The lock by which runs notice each other is in TMPDIR.
    export TMPDIR=$BATS_TEST_TMPDIR
    unset MAKEFLAGS MAKELEVEL
    mkdir "$BATS_TEST_TMPDIR/work"
    cd "$BATS_TEST_TMPDIR/work" || return
}

# workload DIR [INI LINE...]: a workload whose C is standard input, after a prelude with the set-up
# and `work`, which no compiler can remove. Each process logs itself in $PROCESS_LOG, if that is set.
workload() {
    mkdir -p "$1"
    printf '%s\n' "${@:2}" >"$1/workload.ini"
    cat "$ROOT/tests/suite/prelude.h" - >"$1/main.c"
}

# good DIR [INI LINE...]: a workload with nothing wrong.
good() {
    workload "$@" <<<'uint64_t run(void *state) { return work(state); }'
}

# brief ARGUMENT...: the shortest run that there is.
brief() {
    aotjit bench --quick --processes 1 --min-time 0.001 "$@"
}

# cells COLUMN...: those columns of the latest summary.csv, a cell a line.
cells() {
    awk -F, -v wanted="$*" '
        NR == 1 { for (i = 1; i <= NF; i++) column[$i] = i; count = split(wanted, names, " "); next }
        { for (i = 1; i <= count; i++) printf "%s%s", $column[names[i]], i < count ? " " : "\n" }' \
        results/latest/summary.csv
}

# samples FILTER: jq over the array of the latest run's groups.
samples() {
    zcat results/latest/samples/*.json.gz | jq --slurp --raw-output --compact-output "$1"
}

# says TEXT...: whether $output holds each.
says() {
    for text; do
        # shellcheck disable=SC2154 # bats sets it
        [[ $output == *"$text"* ]] || { echo "missing: $text" && return 1; }
    done
}

lines_are() {
    diff - <(printf '%s\n' "$@")
}

# eventually COMMAND...: waits up to a minute for it to succeed.
eventually() {
    for _ in {1..600}; do
        "$@" && return
        sleep 0.1
    done
    return 1
}

# Whether no process runs a program from this test's builds.
nothing_left() {
    ! find /proc -mindepth 2 -maxdepth 2 -name exe -lname "$AOTJIT_BUILD_DIR/*" 2>/dev/null | grep -q .
}

needs_mounts() {
    unshare --map-root-user --mount true || skip "needs a mount namespace"
}
