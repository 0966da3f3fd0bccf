/* Two threads take turns. The functions that pass the turn touch only their argument, and yet the
 * other thread changes `total` during their calls. */
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>

/* Not static, or gcc itself would move accesses across the calls. */
atomic_int turns[2];
long total;

__attribute__((noinline)) static void await(atomic_int *turn) {
    while (!atomic_exchange(turn, 0))
        ;
}

__attribute__((noinline)) static void grant(atomic_int *turn) {
    atomic_store(turn, 1);
}

static void *play(void *own) {
    long side = (atomic_int *)own - turns;
    for (int i = 0; i < 10; i++) {
        await(&turns[side]);
        total = total * 3 + side + 1;
        grant(&turns[!side]);
    }
    return NULL;
}

int main(void) {
    pthread_t other;
    pthread_create(&other, NULL, play, &turns[1]);
    grant(&turns[0]);
    play(&turns[0]);
    pthread_join(other, NULL);
    printf("%ld\n", total);
    return 0;
}
