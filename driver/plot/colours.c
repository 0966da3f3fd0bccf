#include "driver/plot/colours.h"

#include <math.h>
#include <stdbool.h>

/* Cool colours for code compiled ahead of time, warm ones for the VM. */
static const struct {
    const char *variant;
    Colour colour;
} DEFAULTS[] = {
    {"aot", {"#9ba3ad", SHAPE_SQUARE}},          {"aot-o3", {"#4a525d", SHAPE_SQUARE}},
    {"aot-native", {"#56b4e9", SHAPE_SQUARE}},   {"pgo", {"#009e73", SHAPE_DIAMOND}},
    {"pgo-native", {"#0072b2", SHAPE_DIAMOND}},  {"clang-pgo", {"#cc79a7", SHAPE_DIAMOND}},
    {"jit-nospec", {"#e69f00", SHAPE_TRIANGLE}}, {"jit", {"#d55e00", SHAPE_CIRCLE}},
    {"clang", {"#999933", SHAPE_SQUARE}},        {"image", {"#9575e0", SHAPE_SQUARE}},
    {"image-pgo", {"#332288", SHAPE_DIAMOND}},   {"hybrid", {"#882255", SHAPE_CIRCLE}},
    {"pgo-exact", {"#2d5a14", SHAPE_DIAMOND}},   {"jit-baseline", {"#ddcc77", SHAPE_TRIANGLE}},
};

/* The others take theirs from a grid of this many levels of red, green and blue. */
enum { LEVELS = 7, CANDIDATES = LEVELS * LEVELS * LEVELS, DARKEST_LEVEL = 20, LEVEL_STEP = 34 };

/* Lighter colours vanish on white, and darker ones all look black. */
static const double DARKEST = 55, LIGHTEST = 175;

static const Shape SHAPES[] = {SHAPE_CIRCLE, SHAPE_TRIANGLE, SHAPE_SQUARE, SHAPE_DIAMOND};

typedef struct {
    int red, green, blue;
} Rgb;

static const Colour NEUTRAL = {"#4a5563", SHAPE_CIRCLE};

static void set_colour(Palette *palette, const char *name, const Colour *colour) {
    g_hash_table_insert(palette, g_strdup(name), g_memdup2(colour, sizeof *colour));
}

Palette *palette_new(void) {
    Palette *palette = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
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

static Rgb rgb_of(const Colour *colour) {
    const int packed = (int)g_ascii_strtoll(colour->rgb + 1, NULL, 16);
    return (Rgb){packed >> 16, packed >> 8 & 0xff, packed & 0xff};
}

static Rgb candidate(int index) {
    return (Rgb){DARKEST_LEVEL + LEVEL_STEP * (index / LEVELS / LEVELS),
                 DARKEST_LEVEL + LEVEL_STEP * (index / LEVELS % LEVELS),
                 DARKEST_LEVEL + LEVEL_STEP * (index % LEVELS)};
}

static bool is_legible(Rgb colour) {
    const double lightness = 0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue;
    return lightness >= DARKEST && lightness <= LIGHTEST;
}

/* From the nearest of `others` (Rgb). The eye is keenest for green, and least so for blue. */
static double distance(Rgb colour, const GArray *others) {
    int nearest = G_MAXINT;
    for (guint i = 0; i < others->len; i++) {
        const Rgb other = g_array_index(others, Rgb, i);
        const Rgb gap = {colour.red - other.red, colour.green - other.green,
                         colour.blue - other.blue};
        nearest =
            MIN(nearest, 3 * gap.red * gap.red + 4 * gap.green * gap.green + gap.blue * gap.blue);
    }
    return sqrt(nearest);
}

/* `names` is NULL for all. */
static GArray *colours_of(Palette *palette, const GPtrArray *names) {
    GArray *colours = g_array_new(FALSE, FALSE, sizeof(Rgb));
    GHashTableIter entries;
    void *name = NULL;
    void *colour = NULL;
    g_hash_table_iter_init(&entries, palette);
    while (g_hash_table_iter_next(&entries, &name, &colour)) {
        const Rgb rgb = rgb_of(colour);
        if (names == NULL ||
            g_ptr_array_find_with_equal_func((GPtrArray *)names, name, g_str_equal, NULL))
            g_array_append_val(colours, rgb);
    }
    return colours;
}

void palette_assign(Palette *palette, const char *name, const GPtrArray *neighbours) {
    if (g_hash_table_contains(palette, name))
        return;
    g_autoptr(GArray) all = colours_of(palette, NULL);
    g_autoptr(GArray) near = colours_of(palette, neighbours);
    Rgb best = {0};
    double best_merit = -1;
    for (int i = 0; i < CANDIDATES; i++) {
        const Rgb each = candidate(i);
        const double merit =
            is_legible(each) ? distance(each, near) * sqrt(distance(each, all)) : -1;
        if (merit > best_merit) {
            best_merit = merit;
            best = each;
        }
    }
    Colour colour = {.shape = SHAPES[all->len % G_N_ELEMENTS(SHAPES)]};
    g_snprintf(colour.rgb, sizeof colour.rgb, "#%02x%02x%02x", best.red, best.green, best.blue);
    set_colour(palette, name, &colour);
}

const Colour *palette_colour(Palette *palette, const char *name) {
    const Colour *colour = name != NULL ? g_hash_table_lookup(palette, name) : NULL;
    return colour != NULL ? colour : &NEUTRAL;
}
