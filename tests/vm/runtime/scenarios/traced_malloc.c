/* An allocator that takes a backtrace of each call, as leak checkers do. Unwinding must not call
 * it again. */
#include "../../hot.h"

#include <execinfo.h>

void *__libc_malloc(size_t bytes);

static void *outermost;
static int depth, reentries, cut_short;

static void *outermost_frame(void) {
    void *frames[100];
    return frames[backtrace(frames, COUNT(frames)) - 1];
}

void *malloc(size_t size) {
    reentries += depth++ > 0;
    if (outermost && depth == 1)
        cut_short += outermost_frame() != outermost;
    depth--;
    return __libc_malloc(size);
}

static uint64_t copy(int round) {
    char *volatile text = strdup(round % 2 ? "odd" : "even");
    uint64_t length = strlen(text);
    free(text);
    return length;
}

int main(void) {
    outermost = outermost_frame();
    RUN_HOT(copy);
    printf("entered again: %d, cut short: %d\n", reentries, cut_short);
    return 0;
}
