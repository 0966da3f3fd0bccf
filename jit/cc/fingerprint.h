/* Hashes of code, data and types that say exactly what they mean, and yet stay the same when other
 * parts of the program are edited: no line, inferred attribute or symbol's number goes in. */
#pragma once

#include "jit/common/hash.h"
#include "jit/ir/ir.h"

/* A symbol that code or data refers to. `offset` is as in a Reference. */
typedef struct Mention {
    LLVMValueRef symbol;
    uint32_t offset;
} Mention;

typedef struct Fingerprint {
    uint64_t shape, contents; /* as in an Item */
    LIST(Mention) mentions;
} Fingerprint;

typedef struct Fingerprinter {
    const Ir *ir;
    IndexMap known; /* types and lists of attributes, to their places in `hashes` */
    LIST(uint64_t) hashes;
} Fingerprinter;

/* Of a function, variable, alias or ifunc that the module defines. The list is in `arena`. */
Fingerprint fingerprint_of(Fingerprinter *printer, Arena *arena, LLVMValueRef symbol);
/* As in an Item. They are not known if clang has shaped the type after the initialiser. */
uint32_t fingerprint_dimensions(LLVMValueRef variable);
/* What has been inferred about a function, and what has been declared. */
uint64_t fingerprint_promises(Fingerprinter *printer, Arena *arena, LLVMValueRef function);
/* A name without the numbers that clang and the linker add to tell equal names apart. */
char *fingerprint_stem(Arena *arena, const char *name);
uint64_t fingerprint_add_text(uint64_t hash, const char *text);
