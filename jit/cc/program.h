/* A program on its way from one LLVM module to an image. The module ends up as the native object:
 * its data stays, and each function's body leaves for the image and is replaced by a stub. */
#pragma once

#include "jit/common/image.h"
#include "jit/frames/body.h"

#include <glib.h>

typedef struct Program {
    Ir ir;
    ValueList symbols; /* the functions that it defines, then whatever their bitcode refers to */
    IndexMap symbol_indexes;
    LIST(FunctionInfo) functions;
    LIST(LoopInfo) loops;
    LIST(Place) places;
    IndexList code;
    IndexList calls; /* positions in `code` of call instructions, to complete at the end */
    ValueList constants;
    IndexList constant_symbols;
    ValueList helpers;
    GHashTable *shared_helpers;
    IndexMap pinned;   /* the functions whose helpers have the address of a symbol in them */
    IndexMap profiled; /* the values worth a site */
    IndexList site_names;
    LIST(LineRun) line_runs;
    LIST(SourceLine) loop_lines;
    IndexMap source_types, never_return; /* by interned name, as the source declares them */
    LIST(Item) items;
    LIST(Reference) references;
    LIST(Fixture) fixtures;
    Word count_length;
    GString *strings;
    GString *bitcode;
} Program;

/* program.c */

void program_open(Program *program, Arena *arena, LLVMModuleRef module);
void program_close(Program *program);
Word program_add_string(Program *program, const char *text);
Word program_symbol(Program *program, LLVMValueRef global);
/* NO_INDEX unless `value` is one of the program's own functions. */
Word program_function(const Program *program, LLVMValueRef value);
Word program_add_counts(Program *program, Word length);
/* A function for aotjit-cc's own glue, built for the same CPU as `model`. */
LLVMValueRef program_add_glue(const Program *program, LLVMTypeRef type, LLVMValueRef model,
                              const char *name);

/* thread_locals.c: turns each look-up of thread-local data into a call. */
void thread_locals_wrap(Program *program);

/* sites.c: fills in `profiled`. */
void sites_find(Program *program);
/* Gives a profiled value, or an indirect call, its site. */
Word sites_add(Program *program, LLVMValueRef value);

/* lower.c: gives bytecode to every function that has no obstacle. */
void lower_program(Program *program);

/* inventory.c */

/* Fills in `source_types` and `never_return`, before prepare_module drops one and infers the other.
 */
void inventory_note_declarations(Program *program);
/* Fills in `items`, `references` and `fixtures`, given fixtures_gather's lines. */
void inventory_take(Program *program, const char *fixtures);

/* lines.c: fills in `line_runs` and `loop_lines`, and takes the lines out of the module. */
void lines_record(Program *program);

/* helpers.c */

/* Outlines `instruction`, and lists the operands that the helper takes from slots. */
Word helper_for_instruction(Program *program, Arena *arena, LLVMValueRef instruction,
                            ValueList *operands);
Word helper_for_constant(Program *program, LLVMValueRef function, LLVMValueRef constant);

/* extract.c: moves a function's body into a bitcode module of its own. */
void extract_function(Program *program, Word index);

/* tables.c: gives the functions their stubs, and the module the image's tables. */
void tables_emit(Program *program, const char *compiler_path);
/* `name` is without IMAGE_PREFIX. */
LLVMValueRef tables_define(const Ir *ir, const char *name, LLVMValueRef contents, bool is_constant);
/* Loads where a function's stub now jumps. */
LLVMValueRef tables_build_entry(const Ir *ir, LLVMValueRef entries, Word index);
/* Calls `target` with the parameters of `function`, and returns its result. */
void tables_build_forwarding(const Ir *ir, LLVMValueRef function, LLVMValueRef target,
                             LLVMTailCallKind kind);
