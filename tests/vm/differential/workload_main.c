/* Stands in for the harness: prints the checksums of KERNEL for the size in its argument, before
 * and after the VM has compiled it. */
#include "../hot.h"

#ifndef KERNEL
#define KERNEL run
#endif

void *workload_setup(int64_t size);
void workload_reset(void *state) __attribute__((weak));
uint64_t KERNEL(void *state);

static void print_calls(void *state) {
    for (int call = 0; call < 60; call++) {
        if (workload_reset)
            workload_reset(state);
        printf("%016" PRIx64 "\n", KERNEL(state));
    }
}

int main(int argc, char **argv) {
    if (argc != 2)
        return 2;
    void *state = workload_setup(strtoll(argv[1], NULL, 10));
    print_calls(state);
    wait_for_compiler();
    print_calls(state);
    return 0;
}
