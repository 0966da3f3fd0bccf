/* Recurses until gcc -O0's frames nearly fill the stack that the argument names, and says what the
 * program can see of that stack's size. */
#define _GNU_SOURCE
#include "../../hot.h"

#include <pthread.h>
#include <sys/resource.h>
#include <threads.h>

/* gcc -O0 gives each of the two functions below a frame of at most this size. */
enum { FRAME_BYTES = 48, MEGABYTE = 1 << 20 };

static long halve(long depth) {
    return depth ? depth % 7 + halve(depth - 1) / 2 : 0;
}

static long through_pointer(long depth);
static long (*volatile next)(long) = through_pointer;

static long through_pointer(long depth) {
    return depth ? next(depth - 1) ^ depth : 0;
}

static void fill(size_t stack_bytes) {
    long depth = (long)(stack_bytes / 10 * 8 / FRAME_BYTES);
    printf("%ld %ld\n", halve(depth), through_pointer(depth));
}

static void *run_thread(void *result) {
    pthread_attr_t attributes;
    size_t bytes, guard_bytes;
    char *bottom;
    pthread_getattr_np(pthread_self(), &attributes);
    pthread_attr_getstack(&attributes, (void **)&bottom, &bytes);
    pthread_attr_getguardsize(&attributes, &guard_bytes);
    bool is_inside = (uintptr_t)&attributes - (uintptr_t)bottom < bytes;
    printf("%zu bytes, guard %zu, inside %d\n", bytes, guard_bytes, is_inside);
    fill(bytes);
    return result;
}

static int run_c11_thread(void *unused) {
    run_thread(unused);
    return -5;
}

static void *run_away(void *unused) {
    through_pointer(-1);
    return unused;
}

static void in_thread(size_t stack_bytes) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_bytes);
    pthread_t thread;
    pthread_create(&thread, stack_bytes ? &attributes : NULL, run_thread, NULL);
    pthread_join(thread, NULL);
}

static void in_main(rlim_t new_limit) {
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    if (new_limit && setrlimit(RLIMIT_STACK, &(struct rlimit){new_limit, limit.rlim_max}) != 0)
        perror("setrlimit");
    getrlimit(RLIMIT_STACK, &limit);
    pthread_attr_t attributes;
    size_t bytes;
    pthread_getattr_np(pthread_self(), &attributes);
    pthread_attr_getstacksize(&attributes, &bytes);
    printf("limit %lu, about %zu MB\n", limit.rlim_cur, (bytes + MEGABYTE / 2) / MEGABYTE);
    fill(limit.rlim_cur);
}

int main(int argc, char **argv) {
    const char *which = argv[argc - 1];
    if (strcmp(which, "main") == 0) {
        in_main(0);
    } else if (strcmp(which, "raised") == 0) {
        in_main(32 * MEGABYTE);
    } else if (strcmp(which, "lowered") == 0) {
        in_main(MEGABYTE);
    } else if (strcmp(which, "confined") == 0) {
        setrlimit(RLIMIT_AS, &(struct rlimit){300 * MEGABYTE, 300 * MEGABYTE});
        void *volatile block = malloc(50 * MEGABYTE);
        printf("allocated %d\n", block != NULL);
        in_main(0);
    } else if (strcmp(which, "threads") == 0) {
        in_thread(MEGABYTE / 4);
        in_thread(0);
        in_thread(20 * MEGABYTE);
    } else if (strcmp(which, "c11") == 0) {
        thrd_t thread;
        int result = 0;
        if (thrd_create(&thread, run_c11_thread, NULL) == thrd_success)
            thrd_join(thread, &result);
        printf("result %d\n", result);
    } else if (strcmp(which, "runaway") == 0) {
        run_away(NULL);
    } else {
        pthread_t thread;
        pthread_create(&thread, NULL, run_away, NULL);
        pthread_join(thread, NULL);
    }
    return 0;
}
