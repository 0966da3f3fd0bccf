#include "jit/common/layout.h"

#define PACK_TABLE(name, type, meaning)                                                            \
    layout->name.offset = bytes;                                                                   \
    bytes += padded_to_slot(layout->name.length * sizeof(type));

size_t layout_pack_source(Layout *layout) {
    size_t bytes = 0;
    SOURCE_TABLES(PACK_TABLE)
    return bytes;
}

size_t layout_pack_live(Layout *layout) {
    size_t bytes = 0;
    LIVE_TABLES(PACK_TABLE)
    return bytes;
}

Image layout_image(const Layout *layout, const Word *code, const char *source, char *live) {
    Image image = {.code = code};
    const char *start = source;
// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type
#define FIND_TABLE(name, type, meaning)                                                            \
    image.name = (type *)(start + layout->name.offset);                                            \
    image.name##_length = layout->name.length;
    // NOLINTEND(bugprone-macro-parentheses)
    SOURCE_TABLES(FIND_TABLE)
    start = live;
    LIVE_TABLES(FIND_TABLE)
#undef FIND_TABLE
    return image;
}
