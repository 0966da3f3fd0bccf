#include "harness/train.h"

void harness_train(Phase *phase, int64_t duration_ns) {
    int64_t end_ns = harness_now_ns() + duration_ns, calls = 1;
    do {
        if (harness_run_batch(phase, calls).elapsed_ns * 32 < duration_ns)
            calls += calls / 8 + 1;
        if (harness_vm_was_active())
            end_ns = harness_now_ns() + duration_ns;
    } while (harness_now_ns() < end_ns);
}
