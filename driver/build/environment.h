/* The environment of a build. It starts empty, since Make, bash and the compilers obey more
 * variables than anyone could list. The caller frees each result. */
#pragma once

#include "driver/build/variant.h"

/* What finds the tools, and what the file of `variant` (or NULL) asks for by name. Our whole
 * environment goes along under other names, for harness/inputs.bash to give to the workload. */
GStrv environment_for_build(const VariantFile *variant);

/* A hash of those variables that may change what a compiler makes. */
char *environment_identity(void);
