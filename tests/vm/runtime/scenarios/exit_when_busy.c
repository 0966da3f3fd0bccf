/* Asks for a compile, and exits as soon as there is a file called `busy`. */
#include "../../hot.h"

#include <unistd.h>

int main(void) {
    while (aotjit_vm_busy && access("busy", F_OK) != 0)
        sleep_us(500);
    return 0;
}
