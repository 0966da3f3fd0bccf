/* Runs a table of passes on one function. The optimiser is a library: its *host* makes the table,
 * from the passes in this folder's neighbours and its own. */
#pragma once

#include "jit/ir/ir.h"

enum { MOST_PASSES = 64 };

typedef struct PassRecord {
    bool has_run;
    uint32_t count; /* of its changes; for LLVM's passes alone, of the instructions that are left */
    uint64_t elapsed_ns;
} PassRecord;

typedef struct Pipeline {
    Ir ir;
    LLVMValueRef function;
    LLVMTargetMachineRef machine;
    uint64_t switched_off; /* a bit for each row of the table */
    bool verifies_each;
    /* NULL if the module is this function's alone. Otherwise it runs a recipe on the function. */
    LLVMErrorRef (*run_on_function)(LLVMValueRef function, const char *recipe,
                                    LLVMTargetMachineRef machine);
    const char *error; /* the first, after which no pass runs */
    PassRecord records[MOST_PASSES];
} Pipeline;

typedef struct Pass {
    const char *name;
    uint32_t (*run)(Pipeline *pipeline); /* returns how many changes it made; may be NULL */
    const char *recipe; /* LLVM's passes, to run then unless there was no change; may be NULL */
} Pass;

void pipeline_run(Pipeline *pipeline, const Pass *passes, uint32_t count);
bool pipeline_is_on(const Pipeline *pipeline, uint32_t row);
void pipeline_run_recipe(Pipeline *pipeline, const char *recipe);
/* LLVM trusts its input, and makes wrong code of IR that is not valid. `after` names a pass. */
void pipeline_verify(Pipeline *pipeline, const char *after);

/* For the row of a pass that does its work in the course of another's. */
uint64_t pipeline_clock_ns(void);
void pipeline_record(Pipeline *pipeline, uint32_t row, uint32_t count, uint64_t start_ns);
