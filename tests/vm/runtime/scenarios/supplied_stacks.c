/* Recurses until gcc -O0's frames fill most of a stack that the program has supplied, or that libc
 * has made for a notification. The argument says which, and what happens at the deepest point. */
#define _GNU_SOURCE
#include "../../hot.h"

#include <execinfo.h>
#include <pthread.h>
#include <semaphore.h>
#include <setjmp.h>
#include <signal.h>
#include <sys/mman.h>
#include <time.h>
#include <ucontext.h>

/* gcc -O0 gives each of the recursive functions a frame of at most FRAME_BYTES. */
enum { FRAME_BYTES = 48, STACK_BYTES = 64 << 10, GUARD_BYTES = 64 << 10, TIMES = 300 };
enum { TINY_BYTES = 4 << 10, DEPTH = STACK_BYTES / 10 * 6 / FRAME_BYTES };

static ucontext_t home, coroutine;
static jmp_buf way_out;
static sem_t notified;
static long total;

static void carry_on(void) {
}

static void (*volatile at_bottom)(void) = carry_on;

static long halve(long depth) {
    if (!depth)
        at_bottom();
    return depth ? depth % 7 + halve(depth - 1) / 2 : 0;
}

static long through_pointer(long depth);
static long (*volatile next)(long) = through_pointer;

static long through_pointer(long depth) {
    return depth ? next(depth - 1) ^ depth : 0;
}

static void fill(void) {
    total += halve(DEPTH) + through_pointer(DEPTH);
}

/* An overrun is fatal, and not silent. */
static char *map_stack(size_t bytes) {
    char *guard = mmap(NULL, GUARD_BYTES + bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    mprotect(guard + GUARD_BYTES, bytes, PROT_READ | PROT_WRITE);
    return guard + GUARD_BYTES;
}

static void resume(void) {
    swapcontext(&home, &coroutine);
}

static void suspend(void) {
    swapcontext(&coroutine, &home);
}

static void prepare(char *stack, size_t bytes) {
    getcontext(&coroutine);
    coroutine.uc_stack = (stack_t){.ss_sp = stack, .ss_size = bytes};
    coroutine.uc_link = &home;
}

static void start(void (*body)(void), char *stack, size_t bytes) {
    prepare(stack, bytes);
    makecontext(&coroutine, body, 0);
    resume();
}

static void *call(void *body) {
    ((void (*)(void))body)();
    return NULL;
}

static void in_thread(void (*body)(void), char *stack) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    if (stack)
        pthread_attr_setstack(&attributes, stack, STACK_BYTES);
    pthread_t thread;
    pthread_create(&thread, &attributes, call, (void *)body);
    pthread_join(thread, NULL);
}

static void jump_out(void) {
    longjmp(way_out, 1);
}

static void fill_and_jump(void) {
    at_bottom = jump_out;
    for (volatile int i = 0; i < TIMES; i++)
        if (!setjmp(way_out))
            fill();
}

static void end_thread(void) {
    static void *frames[DEPTH];
    printf("long backtrace %d\n", backtrace(frames, DEPTH) > DEPTH / 4);
    pthread_exit(NULL);
}

static void fill_and_exit(void) {
    at_bottom = end_thread;
    pthread_cleanup_push((void (*)(void *))puts, "cleaned up");
    fill();
    pthread_cleanup_pop(false);
}

static void notify(union sigval unused) {
    (void)unused;
    fill();
    sem_post(&notified);
}

static void in_timer(void) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    struct sigevent event = {.sigev_notify = SIGEV_THREAD,
                             .sigev_notify_function = notify,
                             .sigev_notify_attributes = &attributes};
    timer_t timer;
    sem_init(&notified, 0, 0);
    timer_create(CLOCK_MONOTONIC, &event, &timer);
    timer_settime(timer, 0, &(struct itimerspec){.it_value.tv_nsec = 1}, NULL);
    sem_wait(&notified);
}

static void get_hot(void) {
    for (int i = 0; i < 100 * TIMES; i++)
        total += halve(i % 3);
}

static void add_up(int a, int b, int c, int d, int e, int f, int g, int h, int i) {
    char local;
    total = a + 2 * b + 3 * c + 4 * d + 5 * e + 6 * f + 7 * g + 8 * h + 9 * i;
    printf("inside %d\n", (uintptr_t)&local - (uintptr_t)coroutine.uc_stack.ss_sp < STACK_BYTES);
}

static long mapped_megabytes(void) {
    long pages = 0;
    FILE *file = fopen("/proc/self/statm", "r");
    if (!file || fscanf(file, "%ld", &pages) != 1)
        abort();
    fclose(file);
    return pages >> 8;
}

static void go_deep(void) {
    total += halve(100 * DEPTH);
}

/* The memory is a coroutine's stack at first, and then part of the thread's again. */
__attribute__((noinline)) static void lend_stack(void) {
    char local[STACK_BYTES / 4];
    start(carry_on, local, sizeof local);
}

static void lend_and_go_deep(void) {
    lend_stack();
    go_deep();
}

int main(int argc, char **argv) {
    const char *which = argv[argc - 1];
    char *stack = map_stack(STACK_BYTES);
    if (strcmp(which, "coroutine") == 0) {
        start(fill, stack, STACK_BYTES);
    } else if (strcmp(which, "thread") == 0) {
        in_thread(fill, stack);
    } else if (strcmp(which, "timer") == 0) {
        in_timer();
    } else if (strcmp(which, "migrated") == 0) {
        at_bottom = suspend;
        start(fill, stack, STACK_BYTES);
        in_thread(resume, NULL);
    } else if (strcmp(which, "abandoned") == 0) {
        at_bottom = suspend;
        for (int i = 0; i < TIMES; i++)
            start(fill, stack, STACK_BYTES);
        printf("small %d\n", mapped_megabytes() < 1024);
    } else if (strcmp(which, "jump") == 0) {
        start(fill_and_jump, malloc(STACK_BYTES), STACK_BYTES);
    } else if (strcmp(which, "exit") == 0) {
        in_thread(fill_and_exit, stack);
    } else if (strcmp(which, "tiny") == 0) {
        start(get_hot, stack, TINY_BYTES);
    } else if (strcmp(which, "shallow") == 0) {
        prepare(stack, STACK_BYTES);
        makecontext(&coroutine, (void (*)(void))add_up, 9, 1, -2, 3, 4, 5, 6, 7, 8, 9);
        resume();
    } else if (strcmp(which, "reused") == 0) {
        lend_and_go_deep();
        in_thread(lend_and_go_deep, NULL);
    }
    printf("%ld\n", total);
    return 0;
}
