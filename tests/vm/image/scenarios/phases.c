/* Usage: PROGRAM HOW DIVISOR...
 * Calls `remainders` 1,000 times with each divisor. HOW says in which process: "here", or in a
 * child that ends by "exit", "_exit" or "exec". "chosen" keeps the profile to the last divisor. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern int aotjit_profile_save(void) __attribute__((weak));
extern void aotjit_profile_clear(void) __attribute__((weak));

__attribute__((noinline)) static long remainders(long first, long divisor) {
    long sum = 0;
    for (long i = first; i < first + 100; i++)
        sum += i % divisor;
    return sum;
}

static void phase(long divisor) {
    long total = 0;
    for (long call = 0; call < 1000; call++)
        total += remainders(call, divisor);
    printf("%ld\n", total);
    fflush(stdout);
}

static void phase_in_child(const char *how, long divisor) {
    if (fork() != 0) {
        wait(NULL);
        return;
    }
    phase(divisor);
    if (strcmp(how, "exec") == 0)
        execlp("true", "true", NULL);
    if (strcmp(how, "_exit") == 0)
        _exit(0);
    exit(0);
}

int main(int argc, char **argv) {
    const int chooses = strcmp(argv[1], "chosen") == 0 && aotjit_profile_save;
    for (int i = 2; i < argc; i++) {
        if (chooses)
            aotjit_profile_clear();
        if (i == 2 || chooses || strcmp(argv[1], "here") == 0)
            phase(atol(argv[i]));
        else
            phase_in_child(argv[1], atol(argv[i]));
    }
    if (chooses) {
        aotjit_profile_save();
        phase(1);
    }
    return 0;
}
