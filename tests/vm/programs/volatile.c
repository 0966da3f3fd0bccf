/* Every volatile access happens: here each one faults, and the handler counts it. */
#include "../hot.h"

#include <signal.h>
#include <sys/mman.h>
#include <unistd.h>

static volatile int *page;
static size_t page_size;
static volatile sig_atomic_t faults;

static void on_fault(int number) {
    faults += number == SIGSEGV;
    mprotect((void *)page, page_size, PROT_READ | PROT_WRITE);
}

static uint64_t accesses(int round) {
    if (round % 8 != 0)
        return noise(round, 0);
    mprotect((void *)page, page_size, PROT_NONE);
    (void)page[0];
    mprotect((void *)page, page_size, PROT_NONE);
    page[1] = round;
    return faults;
}

int main(void) {
    page_size = sysconf(_SC_PAGESIZE);
    page = mmap(NULL, page_size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    sigaction(SIGSEGV, &(struct sigaction){.sa_handler = on_fault}, NULL);
    RUN_HOT(accesses);
    printf("%d faults\n", faults);
    return 0;
}
