# What the VM's bats files share. gcc's build of the same source is the oracle throughout.
# shellcheck disable=SC2034 # The variables are for the files that load this one.

bats_require_minimum_version 1.5.0

VM_TESTS=$(realpath "$(dirname "${BASH_SOURCE[0]}")")
export VM_TESTS
export ROOT=$VM_TESTS/../..
export AOTJIT_CC=${AOTJIT_CC:-${BUILD:-$ROOT/build}/bin/aotjit-cc}
export GCC=${GCC:-gcc}
unset AOTJIT_OPTIONS AOTJIT_COMPILER

# With these, what is compiled and when depends on the program alone and never on the clock.
REPEATABLE=background=0,decay=0
TINY=quick-threshold=20,opt-threshold=20,osr-threshold=50
# Straight from the interpreter to level 4, whole functions only.
DIRECT=$REPEATABLE,osr=0,quick-threshold=300,opt-threshold=300
# Baseline code from the first call, and no other.
BASELINE=mode=baseline,quick-threshold=0
# By way of baseline code, in which failed guards then go on.
STEPPED=$REPEATABLE,quick-threshold=10,opt-threshold=600,osr-threshold=300

setup() {
    cd "$BATS_TEST_TMPDIR" || return
}

fail() {
    echo "$@"
    return 1
}

builds_for_x86() {
    [[ $("$GCC" -dumpmachine) == x86_64* ]]
}

# executable_of PROGRAM: its ELF file. For the emulated machine, PROGRAM is a script beside that.
executable_of() {
    if [[ -e $1.aarch64 ]]; then echo "$1.aarch64"; else echo "$1"; fi
}

# need_x86 [REASON]
need_x86() {
    builds_for_x86 || skip "${1:-needs x86-64}"
}

# build_both STEM ARGUMENT...: makes STEM.gcc and STEM.vm.
build_both() {
    local stem=$1
    shift
    "$GCC" -O2 -w -ffp-contract=off "$@" -o "$stem.gcc" -lm -pthread &&
        "$AOTJIT_CC" -O2 -w -ffp-contract=off "$@" -o "$stem.vm" -lm -pthread
}

# transcript COMMAND...: prints all that a user would see of it, exit status included.
transcript() {
    local status=0
    { (
        ulimit -S -s 8192 -c 0
        exec timeout --kill-after=5 "${TIME_LIMIT_S:-30}" "$@" 2>&1
    ) || status=$?; } 2>/dev/null
    echo "exit status $status"
}

# matches_gcc STEM OPTIONS [ARGUMENT...]: runs both builds, and logs to $EVENT_LOG (events.jsonl).
# The VM verifies the IR after every pass.
matches_gcc() {
    local stem=$1 options=$2 log=${EVENT_LOG:-events.jsonl} wanted got
    shift 2
    rm -f "$log"
    wanted=$(transcript "$stem.gcc" "$@")
    got=$(AOTJIT_OPTIONS=verify-each,${options:+$options,}events=$log transcript "$stem.vm" "$@")
    [[ $got == "$wanted" ]] && return
    echo "${stem##*/} $* differs from gcc's build with AOTJIT_OPTIONS=$options"
    diff <(echo "$wanted") <(echo "$got") | head -n 20
    return 1
}

# built NAME: builds scenarios/NAME.c if no test has yet, and prints the stem of its executables.
# It looks beside the test first, then among the scenarios that several folders share.
built() {
    local folder=$BATS_TEST_DIRNAME stem
    [[ -e $folder/scenarios/$1.c ]] || folder=$VM_TESTS
    stem=$BATS_SUITE_TMPDIR/${folder##*/}-$1
    {
        flock 9
        [[ -x $stem.vm ]] || build_both "$stem" "$folder/scenarios/$1.c" >&2 || return
    } 9>"$stem.lock"
    echo "$stem"
}

# scenario NAME OPTIONS [ARGUMENT...]: runs scenarios/NAME.c, which must behave as gcc's build does.
scenario() {
    local stem
    stem=$(built "$1") || return
    matches_gcc "$stem" "${@:2}"
}

# from_log FILTER: applies jq to the array of logged events, with the words of events.jq.
from_log() {
    jq --slurp --raw-output -L "$VM_TESTS" "include \"events\"; $1" "${EVENT_LOG:-events.jsonl}"
}

log_shows() {
    [[ $(from_log "$1") == true ]] && return
    echo "not true of the event log: $1"
    head -n 60 "${EVENT_LOG:-events.jsonl}"
    return 1
}

export -f build_both transcript matches_gcc
