/* The values that a piece of code was made for, and whether it suits another process. That is a
 * matter of speed alone: guards keep the results right whatever the code guesses. */
#pragma once

#include "jit/common/compile.h"

#include <glib.h>

typedef struct Basis {
    GArray *sites; /* what each site of its functions had seen */
    bool is_small; /* so quick to compile that each process may have code for its own values */
    bool is_stopgap, speculate, drop_branches; /* as its request said */
} Basis;

/* `image` has the profile that it was compiled from. */
Basis basis_of(const Compiled *compiled, const CompileRequest *request, const Image *image);
void basis_clear(Basis *basis);
size_t basis_bytes(const Basis *basis);

/* `image` has the other process's profile. */
bool basis_suits_values(const Basis *basis, const Image *image);
/* The same, and that the code makes no kind of guess that the request has given up. */
bool basis_suits_request(const Basis *basis, const CompileRequest *request, const Image *image);
