/* Does start-up grow with the code that a program loads? Each size is a program of that many
 * functions. The set-up runs each of them once; the kernel then keeps to the first, so that the
 * rest never get hot. */

#include <stddef.h>
#include <stdint.h>

uint64_t every_function(void *state);

static volatile uint64_t result;

void *workload_setup(int64_t size) {
    (void)size; /* it arrives as the macro FUNCTIONS */
    result = every_function(NULL);
    return NULL;
}
