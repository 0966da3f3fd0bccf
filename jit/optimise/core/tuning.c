#include "jit/optimise/core/tuning.h"

#include <llvm-c/Support.h>
#include <stdbool.h>
#include <string.h>

void tuning_set_options(void) {
    static bool are_set;
    if (are_set)
        return;
    are_set = true;
    static const char *const options[] = {
        "aotjit",
        /* Given a constant bound, LLVM unrolls by its largest divisor that fits, such as 25. That
         * is slow to compile, and hides the stride from the CPU's prefetcher. */
        "-unroll-max-count=8",
        /* A loop that goes round less often than this would run mostly in what unrolling leaves. */
        "-flat-loop-tripcount-threshold=16",
        /* A loop with a floating-point sum may be vectorised, and the sum keeps its order. */
        "-force-ordered-reductions",
        /* So that the top of a short loop is fetched in one piece. Other CPUs ignore this. */
        "-x86-experimental-pref-innermost-loop-alignment=5",
        /* So that each of an interpreter's handlers ends in a jump of its own to the next. */
        "-tail-dup-pred-size=1000",
        "-tail-dup-succ-size=1000",
        /* Code that training seldom ran is still built for speed: another input may need it. */
        "-pgso=false",
    };
    LLVMParseCommandLineOptions(sizeof options / sizeof *options, options, "");
}

/* LLVM takes Zen's gather instructions for quicker than the loads that they replace. */
const char *tuning_features(const char *cpu) {
    return strncmp(cpu, "znver", strlen("znver")) == 0 ? ",+prefer-no-gather,+prefer-no-scatter"
                                                       : "";
}
