#include "jit/cc/archive.h"

#include "jit/cc/files.h"

#include <ar.h>

static const char THIN_MAGIC[] = "!<thin>\n";

typedef struct Reader {
    GBytes *archive;
    const char *path;
    size_t position;
    GBytes *long_names;
} Reader;

static size_t number_in(const char *field, size_t width) {
    g_autofree char *text = g_strndup(field, width);
    return g_ascii_strtoull(text, NULL, 10);
}

/* The index and the table of long names. A member's name is `name/` or `/offset`. */
static bool is_table(const struct ar_hdr *header) {
    return header->ar_name[0] == '/' && !g_ascii_isdigit(header->ar_name[1]);
}

/* A thin archive holds only paths, which start at its own directory. */
static GBytes *read_thin_member(const Reader *reader, const struct ar_hdr *header) {
    size_t offset = number_in(header->ar_name + 1, sizeof header->ar_name - 1), size = 0;
    const char *names = reader->long_names ? g_bytes_get_data(reader->long_names, &size) : NULL;
    const char *end = offset < size ? memmem(names + offset, size - offset, "/\n", 2) : NULL;
    if (!end)
        return NULL;
    g_autofree char *name = g_strndup(names + offset, (size_t)(end - names) - offset);
    g_autofree char *directory = g_path_get_dirname(reader->path);
    g_autofree char *path =
        g_build_filename(g_path_is_absolute(name) ? "/" : directory, name, NULL);
    return files_read(path);
}

static GBytes *read_member(Reader *reader, struct ar_hdr *header) {
    const void *start = g_bytes_get_region(reader->archive, sizeof *header, reader->position, 1);
    if (!start)
        return NULL;
    memcpy(header, start, sizeof *header);
    reader->position += sizeof *header;
    if (files_start_with(reader->archive, THIN_MAGIC) && !is_table(header))
        return read_thin_member(reader, header);
    size_t offset = reader->position, size = number_in(header->ar_size, sizeof header->ar_size);
    reader->position += size + size % 2;
    return g_bytes_get_region(reader->archive, 1, offset, size)
               ? g_bytes_new_from_bytes(reader->archive, offset, size)
               : NULL;
}

static void append_member(GString *copy, struct ar_hdr header, GBytes *member) {
    size_t size = g_bytes_get_size(member);
    g_autofree char *digits = g_strdup_printf("%-*zu", (int)sizeof header.ar_size, size);
    memcpy(header.ar_size, digits, sizeof header.ar_size);
    if (header.ar_name[0] == '/') /* GNU ar can leave a stray slash here in a thin archive */
        header.ar_name[sizeof header.ar_name - 1] = ' ';
    g_string_append_len(copy, (const char *)&header, sizeof header);
    g_string_append_len(copy, g_bytes_get_data(member, NULL), (gssize)size);
    if (size % 2)
        g_string_append_c(copy, '\n');
}

bool archive_is(GBytes *file) {
    return files_start_with(file, ARMAG) || files_start_with(file, THIN_MAGIC);
}

GBytes *archive_filter(GBytes *archive, const char *path, MemberFilter *filter) {
    Reader reader = {archive, path, SARMAG, NULL};
    g_autoptr(GBytes) long_names = NULL;
    g_autoptr(GString) copy = g_string_new(ARMAG);
    bool has_changed = false, has_members = false;
    while (reader.position < g_bytes_get_size(archive)) {
        struct ar_hdr header;
        g_autoptr(GBytes) member = read_member(&reader, &header);
        if (!member)
            return g_bytes_ref(archive);
        if (!is_table(&header)) {
            g_autoptr(GBytes) replacement = filter(member);
            has_changed |= replacement != member;
            has_members |= replacement != NULL;
            if (replacement)
                append_member(copy, header, replacement);
        } else if (header.ar_name[1] == '/' && !long_names) {
            reader.long_names = long_names = g_bytes_ref(member);
            append_member(copy, header, member);
        }
    }
    if (!has_changed)
        return g_bytes_ref(archive);
    return has_members ? g_string_free_to_bytes(g_steal_pointer(&copy)) : NULL;
}

void archive_add_members(GBytes *archive, const char *path, GPtrArray *members) {
    Reader reader = {archive, path, SARMAG, NULL};
    struct ar_hdr header;
    for (GBytes *member; (member = read_member(&reader, &header));) {
        if (!is_table(&header))
            g_ptr_array_add(members, member);
        else if (header.ar_name[1] == '/' && !reader.long_names)
            reader.long_names = member;
        else
            g_bytes_unref(member);
    }
    g_clear_pointer(&reader.long_names, g_bytes_unref);
}
