/* The driver's errors. An error's code is the exit status that it leads to. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define AOTJIT_ERROR g_quark_from_static_string("aotjit")

typedef enum {
    STATUS_OK = 0,
    STATUS_FAILED = 1,    /* a cell, a comparison or the machine failed */
    STATUS_USAGE = 2,     /* wrong usage or invalid input */
    STATUS_UNDECIDED = 3, /* noise leaves a gate of `compare` unable to tell */
} ExitStatus;

/* Sets `error` and returns false, for `return fail(error, ...)`. */
#define fail(error, status, ...) (g_set_error(error, AOTJIT_ERROR, status, __VA_ARGS__), false)
