#include "jit/cc/sections.h"

#include "jit/cc/files.h"
#include "jit/common/seal.h"

#include <elf.h>
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

/* Copies, since an archive's member is not aligned. */
static bool read_item(GBytes *bytes, size_t start, size_t index, void *item, size_t item_bytes) {
    const char *items = g_bytes_get_region(bytes, item_bytes, start, index + 1);
    if (items)
        memcpy(item, items + index * item_bytes, item_bytes);
    return items != NULL;
}

static GBytes *contents_of(GBytes *file, const Elf64_Shdr *section) {
    return g_bytes_get_region(file, 1, section->sh_offset, section->sh_size)
               ? g_bytes_new_from_bytes(file, section->sh_offset, section->sh_size)
               : NULL;
}

static const char *string_at(GBytes *strings, size_t offset) {
    size_t size = 0;
    const char *text = strings ? g_bytes_get_data(strings, &size) : NULL;
    return offset < size && !text[size - 1] ? text + offset : "";
}

GBytes *sections_find(GBytes *file, const char *name) {
    Elf64_Ehdr header;
    Elf64_Shdr first, section;
    if (!files_start_with(file, ELFMAG) || !read_item(file, 0, 0, &header, sizeof header) ||
        header.e_ident[EI_CLASS] != ELFCLASS64 ||
        !read_item(file, header.e_shoff, 0, &first, sizeof first))
        return NULL;
    /* Numbers that are too large for the header are in the first section's. */
    size_t count = header.e_shnum ? header.e_shnum : first.sh_size;
    size_t names_index = header.e_shstrndx == SHN_XINDEX ? first.sh_link : header.e_shstrndx;
    if (!read_item(file, header.e_shoff, names_index, &section, sizeof section))
        return NULL;
    g_autoptr(GBytes) names = contents_of(file, &section);
    for (size_t i = 0; i < count && read_item(file, header.e_shoff, i, &section, sizeof section);
         i++)
        if (g_str_equal(string_at(names, section.sh_name), name))
            return contents_of(file, &section);
    return NULL;
}

bool sections_include(GBytes *file, const char *name) {
    g_autoptr(GBytes) contents = sections_find(file, name);
    return contents != NULL;
}

guint32 sections_hash_symbols(GBytes *file) {
    g_autoptr(GBytes) symbols = sections_find(file, ".symtab");
    g_autoptr(GBytes) names = sections_find(file, ".strtab");
    guint32 hash = 0;
    Elf64_Sym symbol;
    for (size_t i = 0; symbols && read_item(symbols, 0, i, &symbol, sizeof symbol); i++)
        if (ELF64_ST_BIND(symbol.st_info) != STB_LOCAL && symbol.st_shndx != SHN_UNDEF)
            hash += g_str_hash(string_at(names, symbol.st_name)) * ELF64_ST_BIND(symbol.st_info);
    return hash;
}

bool sections_seal(const char *path, GError **error) {
    g_autoptr(GBytes) file = files_read(path);
    size_t size = 0;
    const char *bytes = file ? g_bytes_get_data(file, &size) : NULL;
    Sections sections = seal_sections(bytes, size);
    const Elf64_Shdr *directory = seal_find_section(sections, DIRECTORY_SECTION);
    if (!directory) /* as in /dev/null */
        return true;
    uint64_t seal = seal_compute(bytes, sections);
    int descriptor = open(path, O_WRONLY | O_CLOEXEC);
    bool is_written = descriptor >= 0 && pwrite(descriptor, &seal, sizeof seal,
                                                (off_t)directory->sh_offset) == sizeof seal;
    if (!is_written)
        g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(errno), "cannot write %s: %s",
                    path, g_strerror(errno));
    if (descriptor >= 0)
        close(descriptor);
    return is_written;
}
