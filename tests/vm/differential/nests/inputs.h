/* Chooses calls: steady ones, from which the VM forms its guesses, and probes that upset them. */
#pragma once

#include "call.h"
#include "random.h"

/* In a dozen calls, values that come round in twos and in threes are each seen equally often. */
enum { STEADY_CALLS = 12 };

/* Each value is constant, or one of two or three, or differs in every call. */
void inputs_choose_steady(Call calls[STEADY_CALLS], Random *random);

/* Changes one thing in the same way in all the calls. */
void inputs_change(Call *calls, int count, Random *random);
