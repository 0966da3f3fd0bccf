/* Lists of symbols' names, each written as one string with spaces between the names. */
#pragma once

#include "jit/ir/ir.h"

bool names_include(const char *names, const char *name);
/* The same for libm, where "sin" also stands for sinf and sinl. */
bool names_include_any_precision(const char *names, const char *name);
/* Whether the module uses a function that has one of those names. */
bool names_are_used(const Ir *ir, const char *names);
