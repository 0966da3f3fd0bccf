#include "jit/runtime/state/tables.h"

Capacities tables_capacities;
Word tables_built_functions;

void tables_start(void) {
    tables_capacities.functions = tables_built_functions = aotjit_functions_length;
    tables_capacities.loops = aotjit_loops_length;
}
