/* The addresses behind the names in generated code. */
#pragma once

#include <stdbool.h>

bool symbols_resolve(const char *name, void **address);
