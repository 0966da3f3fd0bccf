/* Sets its user far more often than a compile takes, until something has been compiled. */
#include "../../hot.h"

#include <unistd.h>

extern unsigned aotjit_vm_changes(void) __attribute__((weak));

int main(void) {
    for (uint64_t hash = 0; aotjit_vm_changes && !aotjit_vm_changes();) {
        for (int i = 0; i < 1000; i++)
            hash = mix(hash, i);
        if (seteuid(geteuid()) != 0)
            return (int)hash | 1;
    }
    return 0;
}
