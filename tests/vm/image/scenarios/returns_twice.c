/* A static keeps its latest value when a call returns for the second time, although only one
 * function uses it, and sets it first. */
#include <setjmp.h>
#include <stdio.h>
#include <ucontext.h>

static int laps, stage;

int main(int argc, char **argv) {
    static ucontext_t start;
    static volatile int visits;
    laps = 0;
    getcontext(&start);
    laps += argc;
    if (++visits < 3)
        setcontext(&start);

    static jmp_buf way_back;
    stage = 1;
    if (setjmp(way_back)) {
        printf("%d %d\n", laps, stage);
        return 0;
    }
    stage = argv[1] ? 2 : 3;
    longjmp(way_back, 1);
}
