#!/usr/bin/env bats
# aotjit-cc stands in for cc.

load ../helpers
load project

@test "several C files become one program, a.out by default, and inline across files" {
    "$AOTJIT_CC" -Iinclude main.c sum.c square.c -lm
    prints ./a.out "$SUM"
    AOTJIT_OPTIONS=$REPEATABLE,$TINY,events=osr.jsonl ./a.out 1000
    EVENT_LOG=osr.jsonl log_shows 'optimised("sum_of_squares") | any(.inlined | index("square"))'
}

@test "-I, -D, -U and -include work, joined to their argument or not" {
    "$AOTJIT_CC" -I include -D SCALE=2 main.c sum.c square.c -o twice -l m
    prints ./twice $((2 * SUM))
    echo '#define SCALE 3' >scale.h
    "$AOTJIT_CC" -Iinclude -DSCALE=2 -USCALE -include scale.h main.c sum.c square.c -othrice -lm
    prints ./thrice $((3 * SUM))
}

@test "-c makes objects, named after their sources, whose functions run in the VM" {
    mkdir objects
    (cd objects && "$AOTJIT_CC" -I../include -c ../main.c ../sum.c)
    "$AOTJIT_CC" -Iinclude -c square.c -o other.o
    "$AOTJIT_CC" objects/main.o objects/sum.o other.o -o program -lm
    prints ./program "$SUM"
    square_is_in_the_vm
}

@test "an archive gives the members that are needed, by path or by -L and -l" {
    echo 'int undefined(void); int unused(void) { return undefined(); } int main(void) { return 9; }' >unused.c
    "$AOTJIT_CC" -Iinclude -c sum.c square.c unused.c
    mkdir lib
    ar rcs lib/libsums.a square.o unused.o sum.o
    "$AOTJIT_CC" -Iinclude main.c lib/libsums.a -o by-path -lm
    prints ./by-path "$SUM"
    square_is_in_the_vm
    "$AOTJIT_CC" -Iinclude main.c -Llib -lsums -o by-name -lm
    prints ./by-name "$SUM"
    square_is_in_the_vm
}

@test "an object from gcc stays native, and calls go both ways" {
    "$GCC" -Iinclude -c sum.c
    "$AOTJIT_CC" -Iinclude main.c sum.o square.c -o program -lm
    prints ./program "$SUM"
    square_is_in_the_vm
    log_shows 'compiled("sum_of_squares") == []'
}

@test "main may be in a native object" {
    "$GCC" -Iinclude -c main.c
    "$AOTJIT_CC" -Iinclude main.o sum.c square.c -o program -lm
    prints ./program "$SUM"
    square_is_in_the_vm
}

@test "a program of native objects alone links" {
    "$GCC" -Iinclude -c main.c sum.c square.c
    "$AOTJIT_CC" main.o sum.o square.o -o program -lm
    [[ $(./program 1000) == "$SUM" ]]
}

@test "one archive may hold members from both compilers" {
    "$GCC" -Iinclude -c sum.c
    "$AOTJIT_CC" -Iinclude -c square.c
    ar rcs libsums.a square.o sum.o
    "$AOTJIT_CC" -Iinclude main.c libsums.a -o program -lm
    prints ./program "$SUM"
    square_is_in_the_vm
}

@test "a shared library links, with -Wl options, and can call back into the VM" {
    "$GCC" -Iinclude -shared -fPIC sum.c -o libsums.so
    # shellcheck disable=SC2016 # The dynamic linker expands it.
    "$AOTJIT_CC" -Iinclude main.c square.c -L. -lsums '-Wl,-rpath,$ORIGIN' -o program -lm
    prints ./program "$SUM"
    square_is_in_the_vm
}

@test "a strong definition overrides a weak one, also from a native object" {
    echo '__attribute__((weak)) long square(long value) { return -value; }' >>sum.c
    "$AOTJIT_CC" -Iinclude main.c sum.c square.c -o program -lm
    prints ./program "$SUM"
    "$GCC" -Iinclude -c square.c
    "$AOTJIT_CC" -Iinclude main.c sum.c square.o -o program -lm
    prints ./program "$SUM"
    [[ $(AOTJIT_OPTIONS=mode=eager ./program 1000) == "$SUM" ]]
}

@test "static names in different files stay apart" {
    for number in 1 2; do
        echo "static int own = $number; static int get(void) { return own++; } int from_$number(void) { return get(); }" >"$number.c"
    done
    echo 'int from_1(void), from_2(void);
        int main(void) { int gap = 0; for (int i = 0; i < 999; i++) gap = from_2() - from_1(); return 40 + gap; }' >both.c
    "$AOTJIT_CC" both.c 1.c 2.c -o program
    AOTJIT_OPTIONS=$REPEATABLE,$TINY run -41 ./program
}

@test "make CC=aotjit-cc builds, and rebuilds after a header changes" {
    make CC="$AOTJIT_CC"
    prints ./program "$SUM"
    square_is_in_the_vm
    make -q CC="$AOTJIT_CC"
    sed -i 's/define SCALE 1/define SCALE 5/' include/sums.h
    make -W include/sums.h CC="$AOTJIT_CC"
    prints ./program $((5 * SUM))
}

@test "-E and the -M options give what cc gives" {
    "$AOTJIT_CC" -Iinclude -DSCALE=77 -E main.c | grep -q '77 \*'
    [[ $("$AOTJIT_CC" -Iinclude -MM sum.c) == "sum.o: sum.c include/sums.h" ]]
    "$AOTJIT_CC" -Iinclude -M main.c | grep -q stdio.h
    [[ ! -e a.out && ! -e sum.o ]]
    "$AOTJIT_CC" -Iinclude -MMD -MF named.d -MT target -c sum.c
    [[ $(<named.d) == "target: sum.c include/sums.h" ]]
    mkdir out
    "$AOTJIT_CC" -Iinclude -MMD -c sum.c -o out/renamed.o
    [[ $(<out/renamed.d) == "out/renamed.o: sum.c include/sums.h" ]]
}

@test "-O options change nothing, and usual options are accepted in silence" {
    local sizes=()
    for options in -O0 -Os "-O3 -g -std=c11 -Wall -Werror -pedantic -pipe -fPIC -pthread" "-O2 -fno-pie -no-pie"; do
        # shellcheck disable=SC2086 # Several options.
        run -0 "$AOTJIT_CC" $options -Iinclude main.c sum.c square.c -o program -lm
        [[ -z $output ]]
        prints ./program "$SUM"
        log_shows 'levels("square") | length == 1'
        sizes+=("$(from_log 'compiled("square")[0].size')")
    done
    [[ $(printf '%s\n' "${sizes[@]}" | sort -u) == "${sizes[0]}" ]]
}

@test "without -march the program sees no extension of this CPU" {
    printf '#if defined __AVX__ || defined __ARM_FEATURE_SVE\n#error not portable\n#endif\n' >portable.c
    "$AOTJIT_CC" -c portable.c
}

@test "clang's warnings and errors pass through, and a failed build leaves no output" {
    echo 'int main(void) { int unused; return 0; }' >warns.c
    run -0 "$AOTJIT_CC" -Wall warns.c -o warns
    [[ $output == *"warns.c:1:22: warning: unused variable"* ]]
    run -1 "$AOTJIT_CC" -Wall -Werror warns.c -o program
    echo 'int main(void) { return nonsense; }' >broken.c
    run -1 "$AOTJIT_CC" broken.c -o program
    [[ $output == *"broken.c:1:25: error: use of undeclared identifier"* && ! -e program ]]
}

@test "undefined and duplicate symbols are link errors that name them" {
    run -1 "$AOTJIT_CC" -Iinclude main.c sum.c -o program -lm
    [[ $output == *undefined*square* && ! -e program ]]
    cp square.c again.c
    run -1 "$AOTJIT_CC" -Iinclude main.c sum.c square.c again.c -o program -lm
    [[ $output == *square* && ! -e program ]]
}

@test "a missing file, a missing library, an unknown option and no input are clear errors" {
    for argument in absent.c absent.o -labsent --absent; do
        run -1 "$AOTJIT_CC" -Iinclude main.c sum.c square.c "$argument" -o program -lm
        [[ $output == *absent* && ! -e program ]]
    done
    run ! "$AOTJIT_CC"
    [[ $status -lt 126 && -n $output ]]
}

@test "--version and --help answer" {
    run -0 "$AOTJIT_CC" --version
    [[ $output == *aotjit* ]]
    run -0 "$AOTJIT_CC" --help
    [[ $output == *AOTJIT_OPTIONS* ]]
}

@test "paths are taken as typed, and no temporary file is left" {
    local odd="it's \$(touch ran) 目录"
    mkdir "$odd" temporary
    mv square.c "$odd/a b.c"
    TMPDIR=$PWD/temporary "$AOTJIT_CC" -Iinclude main.c sum.c "$odd/a b.c" -o "$odd/my program" -lm
    prints "$odd/my program" "$SUM"
    [[ ! -e ran && -z $(ls -A temporary) ]]
}

@test "aotjit-cc works through a symbolic link, and its program after a move" {
    mkdir bin elsewhere
    ln -s "$AOTJIT_CC" bin/cc
    PATH=$PWD/bin:$PATH cc -Iinclude main.c sum.c square.c -o program -lm
    mv program elsewhere
    rm -r ./*.c include
    prints elsewhere/program "$SUM"
    square_is_in_the_vm
}

@test "a weak function or an archive's member is used before the runtime's hook of that name" {
    echo 'int daemon(void) { return 40; }' >daemon.c
    "$GCC" -c daemon.c
    ar rcs libdaemon.a daemon.o
    echo '__attribute__((weak)) int setns(void) { return 2; }
        int daemon(void), (*volatile own)(void) = setns;
        int main(void) { return daemon() + own(); }' >own.c
    "$AOTJIT_CC" own.c libdaemon.a -o program
    run -42 ./program
}

@test "the VM starts before the program's first constructor, and ends after its last destructor" {
    echo 'static int hot(int n) { return n ? hot(n - 1) + hot(n - 1) : 1; }
        static int late(int n) { return n ? late(n - 1) + late(n - 1) : 2; }
        volatile int sum;
        __attribute__((constructor(101))) static void first(void) { sum = hot(12); }
        __attribute__((destructor(101))) static void last(void) { sum = late(12); }
        int main(void) { return 0; }' >early.c
    "$AOTJIT_CC" early.c -o program
    AOTJIT_OPTIONS=$DIRECT,events=events.jsonl ./program
    log_shows 'levels("hot") == [4] and levels("late") == [4]'
}
