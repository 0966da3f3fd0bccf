/* machine.json as people read it. Any key is shown, so the two need not be kept in step. */
#pragma once

#include "driver/store/run.h"

/* The CPU's name. One without a model number, as cloud machines give, gains its design: "AMD EPYC
 * (Zen 5)". The caller frees it. */
char *machine_cpu(const Run *run);

/* One line: the CPU, how many, the compilers and the date. The caller frees it. */
char *machine_line(const Run *run);

/* An object that maps each fact's name to its text, in the file's order; without the warnings. */
json_t *machine_facts(const Run *run);
