/* Turns a whole program's bitcode into the native object that holds its image. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define CC_ERROR g_quark_from_static_string("aotjit-cc")

bool translate_program(const char *bitcode_path, const char *object_path, const char *compiler_path,
                       GError **error);
