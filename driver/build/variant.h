/* The variants that exist: each is a file FAMILY/NAME.mk with a SUMMARY line, where FAMILY is a
 * folder with a rules.mk. Files under ~/.config/aotjit/FAMILY count too. Only what `list` needs is
 * read here; Make evaluates the rest. */
#pragma once

#include "driver/support/error.h"

typedef struct {
    char *name;
    char *family;
    char *path;
    char *summary;
    int default_rank; /* its place among the default variants; 0 when it is not one */
    bool takes_options;
    bool per_size; /* built again for each size */
} VariantFile;

/* A variant as someone asked for it: "jit", or "jit:inline=0:cpus=1". */
typedef struct {
    char *name;
    const VariantFile *file;
    char *options; /* for its runtime, separated by commas; may be empty */
    int cpus;      /* 0 for all */
} Variant;

/* Every VariantFile, the default ones first by rank, the others by name. Read once, never freed. */
const GPtrArray *variant_files(void);

/* Appends a Variant for each of `names` (NULL-terminated) that `variants` does not hold yet.
 * "default" stands for the default ones. */
bool variants_add(GPtrArray *variants, const char *const *names, GError **error);

/* An empty array that owns its Variants. */
GPtrArray *variants_new(void);

const Variant *variants_find(const GPtrArray *variants, const char *name);
