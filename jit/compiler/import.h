/* Reads the function that is being compiled, and all that it is to inline, into one module. */
#pragma once

#include "jit/speculate/job.h"

/* NULL if its bitcode cannot be read. */
LLVMModuleRef import_module(const Image *image, Word function, LLVMContextRef context);
/* Starts from the module of the request's function. Counts the functions that it has read. */
uint32_t import_functions(Pipeline *pipeline);
