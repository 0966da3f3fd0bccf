#include "driver/plot/colours.h"

/* Cool colours for code compiled ahead of time, warm ones for the VM. */
static const struct {
    const char *variant;
    Colour colour;
} DEFAULTS[] = {
    {"aot", {"#9ba3ad", SHAPE_SQUARE}},          {"aot-o3", {"#4a525d", SHAPE_SQUARE}},
    {"aot-native", {"#56b4e9", SHAPE_SQUARE}},   {"pgo", {"#009e73", SHAPE_DIAMOND}},
    {"pgo-native", {"#0072b2", SHAPE_DIAMOND}},  {"clang-pgo", {"#cc79a7", SHAPE_DIAMOND}},
    {"jit-nospec", {"#e69f00", SHAPE_TRIANGLE}}, {"jit", {"#d55e00", SHAPE_CIRCLE}},
};

static const Colour OTHERS[] = {
    {"#332288", SHAPE_CIRCLE},  {"#44aa99", SHAPE_TRIANGLE}, {"#882255", SHAPE_SQUARE},
    {"#999933", SHAPE_DIAMOND}, {"#aa4499", SHAPE_TRIANGLE}, {"#117733", SHAPE_CIRCLE},
    {"#6699cc", SHAPE_DIAMOND}, {"#ddcc77", SHAPE_SQUARE},   {"#661100", SHAPE_TRIANGLE},
    {"#ee99aa", SHAPE_CIRCLE},  {"#004488", SHAPE_SQUARE},   {"#997700", SHAPE_CIRCLE},
};

static const Colour NEUTRAL = {"#4a5563", SHAPE_CIRCLE};

static void set_colour(Palette *palette, const char *name, const Colour *colour) {
    g_hash_table_insert(palette, g_strdup(name), (void *)colour);
}

Palette *palette_new(void) {
    Palette *palette = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(DEFAULTS); i++)
        set_colour(palette, DEFAULTS[i].variant, &DEFAULTS[i].colour);
    return palette;
}

Palette *palette_copy(Palette *palette) {
    Palette *copy = palette_new();
    GHashTableIter entries;
    void *name = NULL;
    void *colour = NULL;
    g_hash_table_iter_init(&entries, palette);
    while (g_hash_table_iter_next(&entries, &name, &colour))
        set_colour(copy, name, colour);
    return copy;
}

static const Colour *least_used(Palette *palette, const GPtrArray *names) {
    const Colour *best = OTHERS;
    guint fewest_uses = G_MAXUINT;
    for (const Colour *colour = OTHERS; colour < OTHERS + G_N_ELEMENTS(OTHERS); colour++) {
        guint uses = 0;
        for (guint i = 0; i < names->len; i++)
            uses += g_hash_table_lookup(palette, names->pdata[i]) == colour;
        if (uses < fewest_uses) {
            fewest_uses = uses;
            best = colour;
        }
    }
    return best;
}

void palette_assign(Palette *palette, const char *name, const GPtrArray *neighbours) {
    if (!g_hash_table_contains(palette, name))
        set_colour(palette, name, least_used(palette, neighbours));
}

const Colour *palette_colour(Palette *palette, const char *name) {
    const Colour *colour = name != NULL ? g_hash_table_lookup(palette, name) : NULL;
    return colour != NULL ? colour : &NEUTRAL;
}
