/* Limits its address space or its data, and uses most of that for stacks and one large block. */
#include "../../hot.h"

#include <pthread.h>
#include <sys/resource.h>

enum { THREADS = 100, MEGABYTE = 1 << 20, LIMIT_BYTES = 2000 * MEGABYTE };

static void *run_thread(void *result) {
    return result;
}

int main(int argc, char **argv) {
    if (setrlimit(strcmp(argv[argc - 1], "data") == 0 ? RLIMIT_DATA : RLIMIT_AS,
                  &(struct rlimit){LIMIT_BYTES, LIMIT_BYTES}) != 0)
        perror("setrlimit");
    pthread_t threads[THREADS];
    int count = 0;
    while (count < THREADS && pthread_create(&threads[count], NULL, run_thread, NULL) == 0)
        count++;
    void *volatile block = malloc(LIMIT_BYTES / 4);
    printf("%d threads, allocated %d\n", count, block != NULL);
    free(block);
    while (count > 0)
        pthread_join(threads[--count], NULL);
    return 0;
}
