/* Threads call functions that each say which build they are from, while the executable is replaced
 * again and again. With the builds' numbers rising and wrapping round, no thread may see a number
 * go back. Each line of input asks to wait until all threads have seen the next build. */
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#ifndef BUILD
#define BUILD 0
#endif

enum { THREADS = 3, BUILDS = 4, ROUNDS = 300 };

static const char NAME[] = {'a' + BUILD, 0};
static atomic_long reached[THREADS], calls;
static atomic_bool should_end;

static int accessor(void) {
    return BUILD;
}

static int inlined(int seed) {
    int sum = 0;
    for (int i = 0; i < seed % 3 + 1; i++)
        sum += BUILD;
    return sum / (seed % 3 + 1);
}

__attribute__((noinline)) static int called(void) {
    calls++;
    return *(volatile const char *)"abcd" + BUILD - 'a';
}

static int pointed_to(void) {
    return NAME[0] - 'a';
}

/* Its two parts must be from one build, or the second from the next. */
__attribute__((noinline)) static int nested(void) {
    return (called() - BUILD + BUILDS) % BUILDS <= 1 ? BUILD : -1;
}

static int (*volatile stored)(void) = pointed_to;

static long advance(long latest, int seen, const char *name) {
    if (seen == latest % BUILDS)
        return latest;
    if (seen == (latest + 1) % BUILDS)
        return latest + 1;
    printf("after build %ld, %s gave %d\n", latest, name, seen);
    exit(1);
}

static void *work(void *place) {
    long latest = 0, rounds = 0;
    while (!should_end) {
        for (int i = 0; i < ROUNDS; i++, rounds++) {
            latest = advance(latest, called(), "called");
            latest = advance(latest, accessor(), "accessor");
            latest = advance(latest, stored(), "stored");
            latest = advance(latest, inlined(i), "inlined");
            latest = advance(latest, nested(), "nested");
        }
        *(atomic_long *)place = latest;
        sched_yield();
    }
    calls -= 2 * rounds;
    return NULL;
}

int main(void) {
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        pthread_create(&threads[i], NULL, work, &reached[i]);
    long wanted = 0;
    for (char line[16]; fgets(line, sizeof line, stdin); wanted++) {
        for (int i = 0; i < THREADS; i++)
            while (reached[i] != wanted)
                sched_yield();
        printf("%ld\n", wanted);
        fflush(stdout);
    }
    should_end = 1;
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    return calls != 0;
}
