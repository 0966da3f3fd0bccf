/* The loader's message outlives the linking of code that needs functions from libc and libgcc that
 * the source never names. */
#include "../../hot.h"

#include <dlfcn.h>

static char buffer[200];

static uint64_t clear_and_divide(int round) {
    for (int i = 0; i < 100 + round % 97; i++)
        buffer[i] = 0;
    return (uint64_t)(((unsigned __int128)noise(round, 0) << 40) / (noise(round, 1) | 1));
}

int main(void) {
    if (dlopen("libabsent.so", RTLD_NOW))
        return 1;
    RUN_HOT(clear_and_divide);
    const char *message = dlerror();
    puts(message ? message : "no message");
    return 0;
}
