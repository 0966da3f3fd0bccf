/* Words for why the compiler gave no answer. */
#pragma once

#include "jit/runtime/compile_client/keeper.h"

typedef struct Diagnosis {
    char text[256];
} Diagnosis;

Diagnosis diagnosis_of_setback(Setback setback);
Diagnosis diagnosis_of_ending(Ending ending);
