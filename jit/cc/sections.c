#include "jit/cc/sections.h"

#include "jit/cc/files.h"
#include "jit/common/seal.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static Sections sections_of(GBytes *file) {
    size_t size = 0;
    const char *bytes = file ? g_bytes_get_data(file, &size) : NULL;
    return elf_sections(bytes, size);
}

static const char *string_at(GBytes *strings, size_t offset) {
    size_t size = 0;
    const char *text = strings ? g_bytes_get_data(strings, &size) : NULL;
    return offset < size && !text[size - 1] ? text + offset : "";
}

GBytes *sections_find(GBytes *file, const char *name) {
    const Section *section = elf_find_section(sections_of(file), name);
    return section ? g_bytes_new_from_bytes(file, section->sh_offset, section->sh_size) : NULL;
}

bool sections_include(GBytes *file, const char *name) {
    return elf_find_section(sections_of(file), name) != NULL;
}

guint32 sections_hash_symbols(GBytes *file) {
    g_autoptr(GBytes) symbols = sections_find(file, ".symtab");
    g_autoptr(GBytes) names = sections_find(file, ".strtab");
    guint32 hash = 0;
    Elf64_Sym symbol; /* a copy, since an archive's member is not aligned */
    for (size_t at = 0; symbols && at + sizeof symbol <= g_bytes_get_size(symbols);
         at += sizeof symbol) {
        memcpy(&symbol, (const char *)g_bytes_get_data(symbols, NULL) + at, sizeof symbol);
        if (ELF64_ST_BIND(symbol.st_info) != STB_LOCAL && symbol.st_shndx != SHN_UNDEF)
            hash += g_str_hash(string_at(names, symbol.st_name)) * ELF64_ST_BIND(symbol.st_info);
    }
    return hash;
}

bool sections_seal(const char *path, GError **error) {
    g_autoptr(GBytes) file = files_read(path);
    Sections sections = sections_of(file);
    const Section *directory = seal_find_directory(sections);
    if (!directory) /* as in /dev/null */
        return true;
    uint64_t seal = seal_compute(g_bytes_get_data(file, NULL), sections);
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
