/* Finds the sections of a 64-bit ELF file that is in memory, and may be damaged. */
#pragma once

#include <elf.h>
#include <stdbool.h>
#include <string.h>

/* At any address, since an archive's member is not aligned. */
typedef Elf64_Shdr Section __attribute__((aligned(1)));

typedef struct Sections {
    const Section *all;
    size_t count; /* 0 unless it is an ELF file that holds all of its sections */
    const char *names;
    size_t names_bytes;
} Sections;

// NOLINTBEGIN(bugprone-macro-parentheses): the first argument is declared
#define EACH_SECTION(section, sections)                                                            \
    for (const Section *section = (sections).all; section != (sections).all + (sections).count;    \
         section++)
// NOLINTEND(bugprone-macro-parentheses)

static inline bool elf_is_within(uint64_t offset, uint64_t bytes, uint64_t total) {
    return offset <= total && bytes <= total - offset;
}

static inline Sections elf_sections(const char *file, size_t bytes) {
    Elf64_Ehdr header;
    if (bytes < sizeof header || memcmp(file, ELFMAG, SELFMAG) != 0)
        return (Sections){0};
    memcpy(&header, file, sizeof header);
    if (header.e_ident[EI_CLASS] != ELFCLASS64 || !header.e_shoff ||
        !elf_is_within(header.e_shoff, sizeof(Section), bytes))
        return (Sections){0};
    const Section *all = (const Section *)(file + header.e_shoff);
    /* Numbers that are too large for the header are in the first section's. */
    size_t count = header.e_shnum ? header.e_shnum : all->sh_size;
    size_t names = header.e_shstrndx == SHN_XINDEX ? all->sh_link : header.e_shstrndx;
    if (count > (bytes - header.e_shoff) / sizeof *all || names >= count ||
        all[names].sh_type != SHT_STRTAB)
        return (Sections){0};
    for (const Section *each = all; each < all + count; each++)
        if (each->sh_type != SHT_NOBITS && !elf_is_within(each->sh_offset, each->sh_size, bytes))
            return (Sections){0};
    return (Sections){all, count, file + all[names].sh_offset, all[names].sh_size};
}

/* NULL if there is none of that name with contents in the file. */
static inline const Section *elf_find_section(Sections sections, const char *name) {
    EACH_SECTION (each, sections)
        if (each->sh_type != SHT_NOBITS &&
            elf_is_within(each->sh_name, strlen(name) + 1, sections.names_bytes) &&
            memcmp(sections.names + each->sh_name, name, strlen(name) + 1) == 0)
            return each;
    return NULL;
}
