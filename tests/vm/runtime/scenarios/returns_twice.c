/* A static that only one function uses, and sets first, keeps its value when a call there returns
 * a second time. */
#include <stdio.h>
#include <ucontext.h>

static int sum;

int main(int argc, char **argv) {
    static ucontext_t place;
    static volatile int returns;
    (void)argv;
    sum = 0;
    getcontext(&place);
    sum += argc;
    if (++returns < 3)
        setcontext(&place);
    printf("%d\n", sum);
    return 0;
}
