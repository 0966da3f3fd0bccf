/* One call of a loop that is a backlog all by itself. It ends once the compiler has nothing left to
 * do, and checks its own sums, since the number of rounds varies. */
#include "../../hot.h"

#define STEP cells[__COUNTER__ % 8] += 1;
#define TEN(step) step step step step step step step step step step
#define ROUND TEN(TEN(STEP STEP STEP STEP STEP STEP STEP STEP))

enum { STEPS_PER_CELL = 100, QUIET_ROUNDS = 200000 };

__attribute__((noinline)) static bool stir(volatile uint64_t *cells) {
    uint64_t rounds = 0;
    for (int quiet = 0; quiet < QUIET_ROUNDS; rounds++) {
        ROUND
        quiet = aotjit_vm_busy && aotjit_vm_busy() ? 0 : quiet + 1;
    }
    uint64_t total = 0;
    for (int i = 0; i < 8; i++)
        total += cells[i];
    return total == rounds * 8 * STEPS_PER_CELL;
}

int main(void) {
    puts(stir((uint64_t[8]){0}) ? "right" : "wrong");
    return 0;
}
