/* What is kept of a function's baseline code, and what that code needs of the runtime. */
#pragma once

#include "jit/runtime/state/vm.h"

/* Where an instruction's code starts. */
typedef struct Landing {
    Word pc;
    uint32_t offset;
} Landing;

/* A frame of another tier, and where to go on with it. */
typedef struct Resumption {
    const Baseline *baseline;
    Slot *frame;
    Word pc;
} Resumption;

/* A result, as the function's Signature leaves it in the integer registers. */
typedef struct Returned {
    uint64_t first, second;
} Returned;

struct Baseline {
    Code *code;
    Word function;
    const char *start;
    void *entry; /* for native calls; NULL if the function has no Signature */
    Returned (*resume)(const Resumption *resumption);
    const char *beginning; /* of a call, once it has been counted */
    const char *finish;    /* returns what is at the start of the frame */
    const Landing *landings;
    uint32_t landing_count;
    uint32_t slots_below_record; /* from the first slot up to the frame record */
};

/* Both return the address at which the code goes on, with its registers loaded from `frame`. */

/* Fills a new frame. */
const void *baseline_adopt(Slot *frame, const Resumption *resumption);
/* For a counter at its limit, or a stack that may be short. At the function's start, `instruction`
 * is NULL. The interpreter's folder defines this, as it may compile or change tiers. */
const void *baseline_attend(Slot *frame, const Word *instruction, Word function);
