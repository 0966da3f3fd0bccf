/* Quick compiler, optimising compiler or both: which finishes a job first? The job is `size` rounds
 * through 30 functions. The set-up makes all but the last, so that start-up is the whole job's time
 * and the steady state is that of one round. */

#include <stddef.h>
#include <stdint.h>

uint64_t every_function(void *state);

static volatile uint64_t result;

void *workload_setup(int64_t size) {
    for (int64_t round = 1; round < size; round++)
        result = every_function(NULL);
    return NULL;
}
