/* The seal of an executable: a checksum that aotjit-cc writes once the linker is done, by which a
 * running program knows that a rebuilt file is whole. `strip` leaves it valid. */
#pragma once

#include "jit/common/elf_file.h"
#include "jit/common/hash.h"

/* The runtime has this section, which starts with the seal. */
#define DIRECTORY_SECTION "aotjit_directory"

/* NULL if there is none. */
static inline const Section *seal_find_directory(Sections sections) {
    const Section *directory = elf_find_section(sections, DIRECTORY_SECTION);
    return directory && directory->sh_size >= sizeof(uint64_t) ? directory : NULL;
}

/* Covers all that is loaded, but for the seal and the dynamic symbols' numbers of sections. */
static inline uint64_t seal_compute(const char *file, Sections sections) {
    const Section *directory = seal_find_directory(sections);
    uint64_t seal = 0;
    EACH_SECTION (each, sections) {
        if (!(each->sh_flags & SHF_ALLOC) || each->sh_type == SHT_DYNSYM || !each->sh_size)
            continue;
        size_t skipped = each == directory ? sizeof seal : 0;
        seal += hash_add_bytes(each->sh_addr, file + each->sh_offset + skipped,
                               each->sh_type == SHT_NOBITS ? 0 : each->sh_size - skipped);
    }
    return seal;
}
