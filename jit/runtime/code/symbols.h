/* The addresses behind the names in generated code. */
#pragma once

#include <stdbool.h>

bool symbols_resolve(const char *name, void **address);
/* Loading a library allocates, and linking may happen inside the program's own malloc. So if it has
 * one, this loads them all while the VM starts. */
void symbols_prepare(void);
