/* Divides by one number until the VM has changed its code and come to rest, and then by another.
 * With an argument it makes only that many calls. */
#include "../../hot.h"

/* Null in gcc's build. */
extern unsigned aotjit_vm_changes(void) __attribute__((weak));
extern int aotjit_vm_cold(void) __attribute__((weak));

enum { CALLS = 20000, QUIET_BATCHES = 5 };

__attribute__((noinline)) static long digit_sum(long number, long base) {
    long sum = 0;
    for (; number > 0; number /= base)
        sum += number % base;
    return sum;
}

static long (*volatile first_address)(long, long) = digit_sum;

static long batch(int calls, int base) {
    long total = 0;
    for (int number = 0; number < calls; number++)
        total += first_address(number, opaque(base));
    return first_address == digit_sum ? total : -1;
}

static void run_until_settled(int base) {
    long total = batch(CALLS, base);
    for (int quiet = 0; aotjit_vm_cold && quiet < QUIET_BATCHES;) {
        unsigned changes = aotjit_vm_changes();
        if (batch(CALLS, base) != total)
            puts("the result has changed");
        bool is_active = aotjit_vm_cold() || aotjit_vm_busy() || aotjit_vm_changes() != changes;
        quiet = is_active ? 0 : quiet + 1;
    }
    printf("%ld\n", total);
}

int main(int argc, char **argv) {
    if (argc > 1) {
        printf("%ld\n", batch((int)strtol(argv[1], NULL, 10), 10));
        return 0;
    }
    run_until_settled(10);
    run_until_settled(7);
    return 0;
}
