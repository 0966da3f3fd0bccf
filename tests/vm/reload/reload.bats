# `reload`. Each test edits step.c as a user would, rebuilds, and asks the running program.
# shellcheck disable=SC2030,SC2031,SC2119,SC2120 # Each test has its own inputs; `edit` passes options.
load ../helpers

HOT=$REPEATABLE,quick-threshold=10,opt-threshold=40,osr-threshold=40,verify-each

setup_file() {
    "$AOTJIT_CC" -c "$BATS_TEST_DIRNAME/asker.c" -o "$BATS_FILE_TMPDIR/asker.o"
}

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    inputs=(step.c "$BATS_FILE_TMPDIR/asker.o")
}

teardown() {
    [[ -z ${program-} ]] || kill "$program" 2>/dev/null || true
}

build() {
    "$AOTJIT_CC" -w "${inputs[@]}" -o prog "$@"
}

launch() {
    rm -f questions answers
    mkfifo questions answers
    AOTJIT_OPTIONS=reload,events=events.jsonl,$1 ./prog <questions >answers 2>errors 3>&- &
    program=$!
    exec 7>questions 8<answers
}

# start [OPTIONS]: builds step.c from standard input, and starts the program.
start() {
    cat >step.c
    build && launch "${1-$HOT}"
}

answers() {
    local answer
    echo >&7
    read -r -t 60 answer <&8 || true
    [[ $answer == "$1" ]] || fail "wanted $1, got $answer; $(<errors)"
}

outcomes() {
    grep -c '"event":"reload' events.jsonl || true
}

# noticed COMMAND...: runs it, and waits until the program has taken or refused the executable.
noticed() {
    local before deadline=$((SECONDS + 60))
    before=$(outcomes)
    "$@" || return
    until (($(outcomes) > before)); do
        ((SECONDS < deadline)) || fail "nothing was noticed; $(<errors)" || return
        sleep 0.01
    done
}

last_outcome() {
    from_log 'map(select(.event | startswith("reload"))) | last | .reason // "taken"'
}

# edit SED_SCRIPT [OPTION...]
edit() {
    sed -i "$1" step.c
    noticed build "${@:2}"
    [[ $(last_outcome) == taken ]] || fail "refused: $(last_outcome)"
}

was_refused() {
    [[ $(last_outcome) == *"$1"* ]] || fail "wanted a refusal with $1, got: $(last_outcome)"
    grep -qF -- "$1" errors
}

# refused SED_SCRIPT REASON: undoes the edit afterwards.
refused() {
    cp step.c good.c
    sed -i "$1" step.c
    noticed build
    mv good.c step.c
    was_refused "$2"
}

@test "a changed function is taken in every mode, while data and stored pointers stay" {
    cat >original.c <<'C'
static long total;
static long rate(void) { return 1; }
static long bonus(long n) { return n > 0 ? 1000000 : 0; }
long step(void) {
    static long (*stored)(long);
    if (!stored)
        stored = bonus;
    total += rate();
    return total + stored(total) + (stored != bonus);
}
C
    cp original.c step.c && build && mv prog first
    sed -i 's/return 1;/return 2;/; s/1000000/2000000/; s/total + stored/total * 10 + stored/' step.c
    build && mv prog second
    for options in "$HOT" mode=interp "$BASELINE" mode=eager "$HOT,mode=quick" "$HOT,stress-deopt=3"; do
        rm -f prog && cp first prog && launch "$options"
        answers 1000100
        noticed cp --remove-destination second prog
        answers 2003000
        noticed cp --remove-destination first prog
        answers 1000400
        exec 7>&-
        wait "$program"
        log_shows 'map(select(.event == "reloaded").changed) == [3, 3] and all(.event != "failed")'
    done
}

@test "everyday edits: strings, helpers, libc, new data and moved lines" {
    start <<'C'
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static long calls(void) { static long count; return ++count; }
static const char *word(void) { return "ab"; }
long step(void) { return calls() * 1000 + word()[1]; }
C
    answers 100098
    edit 's/"ab"/"ac"/'
    answers 200099
    log_shows 'map(select(.event == "replaced").function) == ["word"]'
    edit '/^static const char/d; s/^static long calls/\n\nstatic const char *word(void) { return "ac"; }\n&/'
    log_shows 'map(select(.event == "reloaded")) | last | .changed == 0'
    edit 's/^long step.*/static long more = 7, *place = \&more;\
static long sum(int n, ...) { va_list list; va_start(list, n); return n + va_arg(list, long); }\
long step(void) { fflush(stdout); return calls() * 1000 + sum(atoi("5"), ++*place) + (long)cbrt(more - more); }/' -lm
    answers 300112
    edit 's/atoi("5")/atoi("6")/' -lm
    answers 400213
    [[ ! -s errors ]]
}

@test "a loop in main that has inlined a function goes on with the new one, and is optimised again" {
    inputs=(step.c)
    start "" <<'C'
#include <stdio.h>
#include <unistd.h>
static int version(void) { return 1; }
int main(void) {
    getchar();
    for (int seen = 0;;)
        if (version() != seen)
            dprintf(1, "%d\n", seen = version());
}
C
    answers 1
    for version in 2 3; do
        until [[ $(from_log '[.[] | select(.event == "osr-entry" or .event == "reloaded")] | last.event') == osr-entry ]]; do
            sleep 0.02
        done
        log_shows 'map(select(.event == "compiled" and .osr)) | last.inlined == ["version"]'
        edit "s/return [0-9]/return $version/"
        answers "$version"
    done
}

@test "a call that is running ends in its old code, with a warning, and calls the new" {
    start <<'C'
#include <stdio.h>
static int inner(void) { return 1; }
long step(void) {
    do
        dprintf(1, "%d\n", 10 + inner());
    while (getchar() != EOF);
    return 0;
}
C
    answers 11
    edit 's/return 1/return 2/; s/10 +/20 +/'
    until grep -q 'step. has changed, but any call that began before' errors; do
        answers 12
        ((SECONDS < 60))
        sleep 0.05
    done
}

@test "a forked child reloads too, by way of a symbolic link" {
    inputs=(step.c)
    cat >step.c <<'C'
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>
static int version(void) { return 1; }
int main(void) {
    if (fork())
        return wait(NULL) < 0;
    for (int seen = 0; getchar() != EOF; dprintf(1, "%d\n", seen = version()))
        while (version() == seen)
            usleep(1000);
}
C
    build && mv prog first && ln -s first prog
    launch "$HOT"
    answers 1
    sed 's/return 1/return 2/' step.c | "$AOTJIT_CC" -x c - -o second
    ln -sf second prog
    answers 2
    exec 7>&-
    wait "$program"
}

@test "what aotjit-cc inferred from the old callee does not bind its caller" {
    start <<'C'
static long level = 1, limit = 5;
__attribute__((noinline)) static long touch(long *p) { return 0; }
long step(void) {
    long local = 1, before = ++level;
    touch(&local);
    return (level - before) * 100 + local * 10 + limit;
}
C
    answers 15
    edit 's/{ return 0; }/{ long *volatile q = \&level; *q += 2; *p = 3; return 0; }/'
    answers 235
    edit 's/limit = 5/limit = 6/'
    answers 236
    edit 's/\*p = 3;/& limit++;/'
    answers 336
    edit 's/ limit++;//'
    answers 336
}

@test "a changed constant is taken, and a variable keeps its value with a warning" {
    start <<'C'
static const long table[] = {1, 2, 3};
static const char *const names[] = {"a", "b"};
static long count = 0;
long step(void) { count++; return count * 1000 + table[count % 2] * 100 + names[count % 2][0] - 'a'; }
C
    answers 100100
    edit 's/{1, 2, 3}/{4, 5, 6, 7}/; s/"a", "b"/"c", "d"/; s/count = 0/count = 50/'
    answers 200402
    grep -q 'count. keeps its value' errors
}

@test "statics of one name in several files keep their own values" {
    mkdir other
    echo 'static long n; long other(void) { return n += 2; }' >other/step.c
    inputs+=(other/step.c)
    start <<<'static long n; long other(void); long step(void) { return ++n * 1000 + other(); }'
    answers 100200
    echo 'static long n = 5; long third(void) { return n += 3; }' >third.c
    inputs=(third.c other/step.c step.c "${inputs[1]}")
    edit 's/long other(void);/& long third(void);/; s/+ other()/& + third() * 1000000/'
    answers 305200400
}

@test "what cannot be taken safely is refused by name, whole, and a later build is taken" {
    start <<'C'
#include <setjmp.h>
#include <stdlib.h>
struct point { int x, y; };
static struct point *point;
static long history[4];
static int grid[2][3];
static _Thread_local volatile int mine;
static _Noreturn void die(void) { abort(); }
static const long ops[] = {1};
static const long *volatile kept;
static long scale(int n) { return n * 10; }
static long guarded(void) { jmp_buf place; return setjmp(place) ? 9 : 0; }
static long native(void) { asm goto("" :::: out); out: return 0; }
long step(void) {
    point = point ? point : calloc(1, sizeof *point);
    kept = ops;
    if (mine + grid[1][point->y]++ < 0)
        die();
    return scale(++point->x) + history[point->y]++ * 0 + guarded() + native();
}
C
    answers 1000
    local expected=1000
    while IFS='|' read -r -u 4 script reason; do
        refused "s/n \* 10/n * 20/; $script" "$reason"
        answers $((expected += 1000))
    done 4<<'EDITS'
s/int x, y/int y, x/|the layout of struct point has changed
s/int x, y/unsigned x, y/|the layout of struct point has changed
s/long history/double history/|the layout of the variable `history` has changed
s/\[2\]\[3\]/[3][2]/|the layout of the variable `grid` has changed
s/_Thread_local //|`mine` is no longer thread-local
s/_Noreturn //|the signature of `die` has changed
s/scale(int n)/scale(long n)/|the signature of `scale` has changed
s/{1}/{2}/|the constant `ops` has changed
s/? 9/? 8/|`guarded` has changed, and calls setjmp
s/out: return 0/out: return 1/|`native` has native code
s/kept = ops;/& static _Thread_local volatile int own; own++;/|`step.own` is a new thread-local
$a__attribute__((constructor)) static void early(void) { kept = 0; }|constructors
EDITS
    edit 's/n \* 10/n * 20/'
    answers $((2 * (expected + 1000)))
}

@test "with -g, a renumbered enum and another type of the same size are refused too" {
    inputs+=(-g)
    start <<'C'
enum { RATE = 1 };
typedef enum { IDLE, BUSY } State;
static State state;
static int count, *place = &count;
static long scale(int n) { return n; }
long step(void) { state = BUSY; return scale(*place += RATE) * state; }
C
    answers 100
    refused 's/IDLE, /&WAITING, /' "the value of \`BUSY\` has changed"
    refused 's/static int/static unsigned/' "the type of the variable"
    refused 's/int n/unsigned n/' "the signature of \`scale\`"
    edit 's/RATE = 1/RATE = 2/; s/BUSY }/BUSY, DONE }/; s/static int/typedef int Count; static volatile Count/'
    answers 300
    edit 's/RATE = 2/RATE = 3/' -g0
    answers 600
    refused 's/int Count/unsigned Count/' "the type of the variable"
}

@test "a function changes with the rules of aliasing that it is built under" {
    start <<'C'
__attribute__((noinline)) static long pun(int *a, float *b) { *a = 1; *b = 0; return *a; }
long step(void) { static union { int a; float b; } both; return pun(&both.a, &both.b); }
C
    answers 1
    edit '' -fno-strict-aliasing
    answers 0
}

@test "a struct's layout is known through ld -r and archives" {
    echo 'struct pair { int a, b; }; long first(void *p) { return ((struct pair *)p)->a; }' >part.c
    pack() {
        "$AOTJIT_CC" -c part.c && "$AOTJIT_CC" -r part.o -o whole.o && ar rcs libpart.a whole.o
    }
    pack
    inputs+=(-L. -lpart)
    start <<<'long first(void *); long step(void) { return first((int[]){1, 2}); }'
    answers 1
    sed -i 's/a, b/b, a/' part.c
    pack
    noticed build
    was_refused "struct pair"
}

@test "a change in another compiler's object is refused" {
    "$GCC" -c -x c - -o other.o <<<'long other(void) { return 1; }'
    inputs+=(other.o)
    start <<<'long other(void); long step(void) { return other(); }'
    answers 1
    edit 's/return other()/& + 1/'
    answers 2
    "$GCC" -c -x c - -o other.o <<<'long other(void) { return 5; }'
    noticed build
    was_refused "an object from another compiler"
}

@test "a missing, partial, damaged or foreign executable leaves the program as it is" {
    start <<<'long step(void) { static long n; return ++n; }'
    answers 100
    sed -i 's/++n/n += 2/' step.c
    "$AOTJIT_CC" "${inputs[@]}" -o next
    strip next
    rm prog
    answers 200
    noticed sh -c 'head -c 50000 next >prog'
    was_refused "only part of one"
    cp next damaged
    dd if=/dev/zero of=damaged bs=4096 seek=5 count=4 conv=notrunc status=none
    noticed mv damaged prog
    was_refused "damaged"
    noticed "$GCC" -x c - -o prog <<<'int main(void) {}'
    was_refused "not built by this aotjit-cc"
    noticed "$AOTJIT_CC" -x c - -o prog <<<'int f(void) { return 1; } int main(void) { return f(); }'
    was_refused "another program"
    answers 300
    noticed sh -c 'head -c 50000 next >prog; sleep 0.1; tail -c +50001 next >>prog'
    [[ $(last_outcome) == taken ]] || noticed touch prog
    answers 500
}

@test "reload is refused with options and executables that cannot have it" {
    echo 'int main(void) {}' >step.c
    "$AOTJIT_CC" step.c -o prog
    for option in cache=cache server=socket save-profile=profile; do
        AOTJIT_OPTIONS=reload,$option run -2 ./prog
        [[ $output == *"cannot go with"* ]]
    done
    "$AOTJIT_CC" --hybrid step.c -o prog
    AOTJIT_OPTIONS=reload run -2 ./prog
    [[ $output == *hybrid* ]]
}

@test "100 reloads under running threads, each all or nothing" {
    for build in 0 1 2 3; do
        "$AOTJIT_CC" -DBUILD=$build "$BATS_TEST_DIRNAME/threads.c" -o $build -pthread
    done
    cp 0 prog
    launch ""
    answers 0
    for ((reload = 1; reload <= 100; reload++)); do
        # Some builds stay until optimised code has inlined them.
        while ((reload % 20 == 0)) && ! tac events.jsonl | sed '/"reloaded"/q' | grep -q '"inlined":\[[^]]*"accessor"'; do
            sleep 0.02
        done
        cp $((reload % 4)) next && mv next prog
        answers "$reload"
    done
    exec 7>&-
    wait "$program"
    log_shows 'map(select(.event == "reloaded")) | length == 100'
    log_shows 'all(.event != "failed" and .event != "reload-refused")'
}
