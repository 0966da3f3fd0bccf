/* The seal of an executable: a checksum that aotjit-cc writes once the linker is done, by which a
 * running program knows that a rebuilt file is whole. `strip` leaves it valid. */
#pragma once

#include "jit/common/hash.h"

#include <elf.h>
#include <stdbool.h>
#include <string.h>

/* The runtime has this section, which starts with the seal. */
#define DIRECTORY_SECTION "aotjit_directory"

typedef struct Sections {
    const Elf64_Shdr *all;
    size_t count; /* 0 unless it is an ELF file that holds all of its sections */
    const char *names;
    size_t names_bytes;
} Sections;

static inline bool seal_is_within(uint64_t offset, uint64_t bytes, uint64_t total) {
    return offset <= total && bytes <= total - offset;
}

static inline Sections seal_sections(const char *file, size_t bytes) {
    const Elf64_Ehdr *header = (const Elf64_Ehdr *)file;
    if (bytes < sizeof *header || memcmp(file, ELFMAG, SELFMAG) != 0 ||
        header->e_ident[EI_CLASS] != ELFCLASS64 || header->e_shstrndx >= header->e_shnum ||
        header->e_shoff % sizeof(uint64_t) ||
        !seal_is_within(header->e_shoff, header->e_shnum * sizeof(Elf64_Shdr), bytes))
        return (Sections){0};
    const Elf64_Shdr *all = (const Elf64_Shdr *)(file + header->e_shoff);
    for (const Elf64_Shdr *each = all; each < all + header->e_shnum; each++)
        if (each->sh_type != SHT_NOBITS && !seal_is_within(each->sh_offset, each->sh_size, bytes))
            return (Sections){0};
    const Elf64_Shdr *names = &all[header->e_shstrndx];
    if (names->sh_type != SHT_STRTAB)
        return (Sections){0};
    return (Sections){all, header->e_shnum, file + names->sh_offset, names->sh_size};
}

/* NULL if there is none of that name with anything in the file. */
static inline const Elf64_Shdr *seal_find_section(Sections sections, const char *name) {
    for (const Elf64_Shdr *each = sections.all; each < sections.all + sections.count; each++)
        if (each->sh_type != SHT_NOBITS && each->sh_size >= sizeof(uint64_t) &&
            seal_is_within(each->sh_name, strlen(name) + 1, sections.names_bytes) &&
            memcmp(sections.names + each->sh_name, name, strlen(name) + 1) == 0)
            return each;
    return NULL;
}

/* Covers all that is loaded, but for the seal and the dynamic symbols' numbers of sections. */
static inline uint64_t seal_compute(const char *file, Sections sections) {
    const Elf64_Shdr *directory = seal_find_section(sections, DIRECTORY_SECTION);
    uint64_t seal = 0;
    for (const Elf64_Shdr *each = sections.all; each < sections.all + sections.count; each++) {
        if (!(each->sh_flags & SHF_ALLOC) || each->sh_type == SHT_DYNSYM || !each->sh_size)
            continue;
        size_t skipped = each == directory ? sizeof seal : 0;
        seal += hash_add_bytes(each->sh_addr, file + each->sh_offset + skipped,
                               each->sh_type == SHT_NOBITS ? 0 : each->sh_size - skipped);
    }
    return seal;
}
