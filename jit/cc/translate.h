/* Turns a whole program's bitcode into one native object, for the VM or as an image. */
#pragma once

#include "jit/cc/prepare/prepare.h"
#include "jit/image/whole.h"
#include "jit/infer/model.h"

#include <glib.h>
#include <stdbool.h>

#define CC_ERROR g_quark_from_static_string("aotjit-cc")

typedef struct Translation {
    const char *bitcode_path, *object_path;
    const char *compiler_path; /* for the executable to remember */
    const char *fixtures;      /* from fixtures_gather, if it runs in the VM */
    Surroundings surroundings;
    bool optimise;             /* see prepare_module */
    bool is_hybrid;            /* if it runs in the VM */
    const ImageOptions *image; /* NULL for a program that runs in the VM */
    const Model *model;        /* that predicts an image's branches, or NULL */
    const char *branches_path; /* where to list the branches for the trainer, or NULL */
} Translation;

bool translate_program(const Translation *translation, GError **error);
