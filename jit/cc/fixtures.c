#include "jit/cc/fixtures.h"

#include "jit/cc/fingerprint.h"
#include "jit/cc/inputs.h"
#include "jit/cc/object.h"
#include "jit/cc/translate.h"

#include <elf.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>

#define LAYOUT_START "\n*** Dumping AST Record Layout\n"
#define LLVM_LAYOUT_START "\n*** Dumping IRgen Record Layout\n"

/* The lines follow the module as a block of the bitcode, of a kind that LLVM skips. Its header is
 * repeated at its end, where it is easy to find. */
typedef struct BlockHeader {
    guint32 opening, words;
} BlockHeader;

enum { ENTER_BLOCK = 1, BLOCK_KIND = 101, OPENING = ENTER_BLOCK | BLOCK_KIND << 2 | 2 << 10 };

void fixtures_ask(GStrvBuilder *clang) {
    g_strv_builder_add_many(clang, "-Xclang", "-fdump-record-layouts", "-Xclang",
                            "-fdump-record-layouts-canonical", NULL);
}

static void add_line(GString *lines, const char *name, uint64_t file, uint64_t contents) {
    g_string_append_printf(lines, "%" PRIx64 " %" PRIx64 " %s\n", file, contents, name);
}

/* clang calls a type that has no name "(unnamed at FILE:LINE:COLUMN)". */
static void drop_positions(char *layout) {
    for (char *at = layout, *end; (at = strstr(at, " at ")) && (end = strchr(at, ')'));)
        memmove(at, end, strlen(end) + 1);
}

/* libc's headers call a field `tm_zone` or `__tm_zone`, as the feature macros have it. */
static void drop_underscores(char *layout) {
    for (char *at = layout; (at = strstr(at, " __"));)
        memmove(at + 1, at + 3, strlen(at + 3) + 1);
}

static void add_layout(GString *lines, const char *start, const char *end, uint64_t file) {
    g_autofree char *layout = g_strndup(start, (size_t)(end - start));
    drop_positions(layout);
    const char *type = layout + strcspn(layout, "|");
    type += strspn(type, "| ");
    g_autofree char *name = g_strdup_printf("the layout of %.*s", (int)strcspn(type, "\n"), type);
    drop_underscores(layout);
    add_line(lines, name, file, fingerprint_add_text(0, layout));
}

static const char *after(const char *text, const char *mark) {
    const char *found = strstr(text, mark);
    return found ? found + strlen(mark) : text + strlen(text);
}

static bool append_block(GString *lines, const char *bitcode_path, GError **error) {
    do
        g_string_append_c(lines, '\0');
    while (lines->len % sizeof(guint32));
    BlockHeader header = {OPENING, (guint32)((lines->len + sizeof header) / sizeof(guint32))};
    g_string_prepend_len(lines, (const char *)&header, sizeof header);
    g_string_append_len(lines, (const char *)&header, sizeof header);
    FILE *file = fopen(bitcode_path, "a");
    bool is_written = file && fwrite(lines->str, lines->len, 1, file);
    if (file && fclose(file) == 0 && is_written)
        return true;
    g_set_error(error, CC_ERROR, 0, "cannot write %s: %s", bitcode_path, g_strerror(errno));
    return false;
}

bool fixtures_attach(const char *printed, const char *source, const char *bitcode_path,
                     GError **error) {
    g_autoptr(GString) lines = g_string_new(NULL);
    g_autofree char *name = g_path_get_basename(source);
    for (const char *end; *printed; printed = end) {
        if (strncmp(printed, LAYOUT_START, strlen(LAYOUT_START)) == 0) {
            end = after(after(printed, "| [sizeof="), "\n");
            add_layout(lines, printed, end, fingerprint_add_text(0, name));
        } else if (strncmp(printed, LLVM_LAYOUT_START, strlen(LLVM_LAYOUT_START)) == 0) {
            end = after(printed, "\n]>\n");
        } else {
            end = printed + 1;
            putchar(*printed);
        }
    }
    return !lines->len || !object_is_plain_bitcode(bitcode_path) ||
           append_block(lines, bitcode_path, error);
}

static void add_attached(GString *lines, GBytes *bitcode) {
    size_t size;
    const char *start = g_bytes_get_data(bitcode, &size);
    BlockHeader header = {0};
    if (size >= sizeof header)
        memcpy(&header, start + size - sizeof header, sizeof header);
    size_t bytes = header.words * sizeof(guint32);
    if (header.opening == OPENING && bytes <= size)
        g_string_append_len(lines, start + size - bytes,
                            (gssize)strnlen(start + size - bytes, bytes));
}

static bool is_native_object(GBytes *file) {
    Elf64_Ehdr header;
    if (!files_start_with(file, ELFMAG) || g_bytes_get_size(file) < sizeof header)
        return false;
    memcpy(&header, g_bytes_get_data(file, NULL), sizeof header);
    return header.e_type == ET_REL;
}

char *fixtures_gather(const Command *command) {
    GString *lines = g_string_new(NULL);
    g_autoptr(GPtrArray) files = inputs_list(command);
    for (guint i = 0; i < files->len; i++) {
        GBytes *file = files->pdata[i];
        g_autoptr(GBytes) bitcode = object_bitcode(file);
        if (bitcode)
            add_attached(lines, bitcode);
        else if (is_native_object(file))
            add_line(lines, "an object from another compiler or from assembly", 0,
                     hash_add_bytes(0, g_bytes_get_data(file, NULL), g_bytes_get_size(file)));
    }
    return g_string_free(lines, FALSE);
}

bool fixtures_attach_all(const Command *command, const char *bitcode_path, GError **error) {
    g_autofree char *gathered = fixtures_gather(command);
    g_autoptr(GString) lines = g_string_new(gathered);
    return !lines->len || append_block(lines, bitcode_path, error);
}

bool fixtures_read_line(const char **lines, Arena *arena, FixtureLine *line) {
    if (!**lines)
        return false;
    char *next;
    line->file = g_ascii_strtoull(*lines, &next, 16);
    line->contents = g_ascii_strtoull(next, &next, 16);
    next += strspn(next, " ");
    line->name = arena_printf(arena, "%.*s", (int)strcspn(next, "\n"), next);
    *lines = after(next, "\n");
    return true;
}
