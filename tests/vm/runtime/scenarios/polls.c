/* The same loop with an int index, which is counted, and a 64-bit one, which is not. Two threads
 * run both for the argument's number of milliseconds of CPU time each. */
#include "../../hot.h"

#include <pthread.h>

static int items[3000];
static long duration_ms;

static int counted(int length) {
    int sum = 0;
    for (int i = 0; i < length; i++)
        sum += items[i];
    return sum;
}

static int uncounted(int64_t length) {
    int sum = 0;
    for (int64_t i = 0; i < length; i++)
        sum += items[i];
    return sum;
}

static long thread_cpu_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static int wrong_sums(int calls) {
    int wrong = 0;
    for (int call = 0; call < calls; call++) {
        int length = opaque(COUNT(items) - call);
        wrong += (counted(length) != length) + (uncounted(length) != length);
    }
    return wrong;
}

static void *spin(void *wrong) {
    long end_ms = thread_cpu_ms() + duration_ms;
    while (thread_cpu_ms() < end_ms)
        *(int *)wrong += wrong_sums(20);
    return NULL;
}

int main(int argc, char **argv) {
    duration_ms = argc > 1 ? strtol(argv[1], NULL, 10) : 0;
    for (int i = 0; i < COUNT(items); i++)
        items[i] = 1;
    int wrong[2] = {wrong_sums(300), 0};
    pthread_t other;
    pthread_create(&other, NULL, spin, &wrong[1]);
    spin(&wrong[0]);
    pthread_join(other, NULL);
    printf("%d wrong sums\n", wrong[0] + wrong[1]);
    return 0;
}
