/* Where the image's tables are, for a process other than the program. */
#pragma once

#include "jit/common/compile.h"

typedef struct SharedTable {
    size_t offset; /* from the start of the source, or of the live tables */
    Word length;
    Word unused;
} SharedTable;

/* The source is the executable, or a compile server's copy of its source tables. */
typedef struct Layout {
#define SHARED_TABLE(name, type, meaning) SharedTable name;
    SOURCE_TABLES(SHARED_TABLE)
    LIVE_TABLES(SHARED_TABLE)
#undef SHARED_TABLE
} Layout;

/* Each puts its tables one after another, by their lengths, and returns where they end. */
size_t layout_pack_source(Layout *layout);
size_t layout_pack_live(Layout *layout);

Image layout_image(const Layout *layout, const Word *code, const char *source, char *live);
