/* machine.json as people read it. Any key is shown, so the two need not be kept in step. */
#pragma once

#include "driver/store/run.h"

/* One line: the CPU, how many, the compilers and the date. The caller frees it. */
char *machine_line(const Run *run);

/* An object that maps each fact's name to its text, in the file's order; without the warnings. */
json_t *machine_facts(const Run *run);
