/* Source lines for generated code, if the request asks for them. LLVM carries them through its
 * passes as debug information, in which a "line" is one more than an index in `line_runs`. */
#pragma once

#include "jit/speculate/job.h"

/* Before the function is changed. Returns what lines_close needs, which is NULL if nobody asked. */
LLVMMetadataRef lines_open(const Source *source);
/* Once it is ready to be inlined. `function` is the source's, or the OSR code carved out of it. */
void lines_close(const Ir *ir, LLVMValueRef function, LLVMMetadataRef subprogram);

typedef LIST(CodeLine) CodeLines;
CodeLines lines_of_object(const Job *job);
