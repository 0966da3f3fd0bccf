/* Packs what a compile has made and done into its Compiled. */
#pragma once

#include "jit/speculate/job.h"

/* False if it is too large. */
bool result_pack(const Job *job, Compiled *result);
