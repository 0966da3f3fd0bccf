/* An object gets pages of its own: its code and constants, a Link for each symbol, and then any
 * data. Nothing can run until they have stopped being writable. */
#include "jit/runtime/code/linker.h"

#include "jit/common/compile.h"
#include "jit/runtime/code/relocation.h"
#include "jit/runtime/code/symbols.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>

typedef struct Object {
    const Elf64_Ehdr *header;
    const Elf64_Shdr *sections;
    const Elf64_Sym *symbols;
    size_t symbol_count;
    const char *names;
    size_t *offsets; /* of each section, in the mapping */
    char *mapping;
    Link *links;
} Object;

static struct {
    size_t mapped_bytes; /* ever, below the executable */
    /* If all started a page, small functions would compete for the same few lines of each cache. */
    size_t stagger;
    char message[256];
} linker;

static const char *refusal(const char *what) {
    snprintf(linker.message, sizeof linker.message, "cannot %s: %s", what, strerrordesc_np(errno));
    return linker.message;
}

static size_t aligned(size_t offset, size_t alignment) {
    return alignment ? (offset + alignment - 1) / alignment * alignment : offset;
}

static const void *contents(const Object *object, const Elf64_Shdr *section) {
    return (const char *)object->header + section->sh_offset;
}

static void find_symbols(Object *object) {
    const Elf64_Shdr *table = object->sections;
    while (table->sh_type != SHT_SYMTAB)
        table++;
    object->symbols = contents(object, table);
    object->symbol_count = table->sh_size / sizeof(Elf64_Sym);
    object->names = contents(object, &object->sections[table->sh_link]);
}

/* Places the sections that are writable, or those that are not, from `offset`. Returns their end.
 */
static size_t place_sections(const Object *object, size_t offset, Elf64_Xword writable) {
    for (size_t i = 0; i < object->header->e_shnum; i++) {
        const Elf64_Shdr *section = &object->sections[i];
        if ((section->sh_flags & (SHF_ALLOC | SHF_WRITE)) != (SHF_ALLOC | writable))
            continue;
        object->offsets[i] = aligned(offset, section->sh_addralign);
        offset = object->offsets[i] + section->sh_size + sizeof(uint32_t); /* 0 ends .eh_frame */
    }
    return offset;
}

void *linker_place_near_program(size_t bytes) {
    if ((uintptr_t)&__ehdr_start - linker.mapped_bytes > bytes)
        linker.mapped_bytes += bytes;
    return (char *)&__ehdr_start - linker.mapped_bytes;
}

static char *map_near_program(size_t bytes) {
    char *mapping = mmap(linker_place_near_program(bytes), bytes, PROT_READ | PROT_WRITE,
                         MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return mapping == MAP_FAILED ? NULL : mapping;
}

static char *address_of(const Object *object, const Elf64_Sym *symbol) {
    return object->mapping + object->offsets[symbol->st_shndx] + symbol->st_value;
}

/* NULL if the symbol cannot be found. */
static const Link *link_for(const Object *object, size_t index) {
    const Elf64_Sym *symbol = &object->symbols[index];
    Link *link = &object->links[index];
    if (link->jump)
        return link;
    if (symbol->st_shndx != SHN_UNDEF && symbol->st_shndx < object->header->e_shnum)
        link->address = address_of(object, symbol);
    else if (!symbols_resolve(object->names + symbol->st_name, &link->address))
        return NULL;
    link->jump = relocation_jump(object->header->e_machine);
    return link;
}

static const char *relocate_section(const Object *object, const Elf64_Shdr *table) {
    const Elf64_Rela *relocations = contents(object, table);
    char *section = object->mapping + object->offsets[table->sh_info];
    for (size_t i = 0; i < table->sh_size / sizeof *relocations; i++) {
        size_t symbol = ELF64_R_SYM(relocations[i].r_info);
        const Link *link = link_for(object, symbol);
        if (link && relocation_apply(&relocations[i], section, link))
            continue;
        snprintf(linker.message, sizeof linker.message,
                 link ? "cannot refer to %s in this way" : "cannot find %s",
                 object->names + object->symbols[symbol].st_name);
        return linker.message;
    }
    return NULL;
}

static const char *fill(const Object *object) {
    const Elf64_Shdr *sections = object->sections;
    for (size_t i = 0; i < object->header->e_shnum; i++)
        if (sections[i].sh_flags & SHF_ALLOC && sections[i].sh_type != SHT_NOBITS)
            memcpy(object->mapping + object->offsets[i], contents(object, &sections[i]),
                   sections[i].sh_size);
    const char *error = NULL;
    for (size_t i = 0; !error && i < object->header->e_shnum; i++)
        if (sections[i].sh_type == SHT_RELA && sections[sections[i].sh_info].sh_flags & SHF_ALLOC)
            error = relocate_section(object, &sections[i]);
    return error;
}

static const Elf64_Sym *find_entry(const Object *object) {
    const Elf64_Sym *symbol = object->symbols;
    while (ELF64_ST_BIND(symbol->st_info) != STB_GLOBAL ||
           strncmp(object->names + symbol->st_name, COMPILED_ENTRY, strlen(COMPILED_ENTRY)) != 0)
        symbol++;
    return symbol;
}

static void find_unwind_table(const Object *object, LinkedCode *result) {
    const char *names = contents(object, &object->sections[object->header->e_shstrndx]);
    for (size_t i = 0; i < object->header->e_shnum; i++) {
        if (strcmp(names + object->sections[i].sh_name, ".eh_frame") == 0) {
            result->unwind_table = object->mapping + object->offsets[i];
            result->unwind_table_bytes = object->sections[i].sh_size;
        }
    }
}

const char *linker_link(const char *bytes, LinkedCode *result) {
    const Elf64_Ehdr *header = (const Elf64_Ehdr *)bytes;
    if (!relocation_jump(header->e_machine))
        return "the VM links code for x86-64 and AArch64 only";
    size_t offsets[header->e_shnum], page = getauxval(AT_PAGESZ);
    Object object = {header, (const Elf64_Shdr *)(bytes + header->e_shoff), .offsets = offsets};
    find_symbols(&object);
    size_t links = aligned(place_sections(&object, linker.stagger, 0), sizeof(Link));
    size_t data = aligned(links + object.symbol_count * sizeof(Link), page);
    size_t end = aligned(place_sections(&object, data, SHF_WRITE), page);
    linker.stagger = links % page;

    object.mapping = map_near_program(end);
    if (!object.mapping)
        return refusal("map memory for its code");
    object.links = (Link *)(object.mapping + links);
    const Elf64_Sym *entry = find_entry(&object);
    *result = (LinkedCode){.entry = address_of(&object, entry),
                           .bytes = entry->st_size,
                           .mapping = object.mapping,
                           .mapping_bytes = end};
    find_unwind_table(&object, result);
    const char *error = fill(&object);
    if (!error && mprotect(object.mapping, data, PROT_READ | PROT_EXEC) != 0)
        error = refusal("make its code executable");
    if (error)
        linker_release(result);
    else
        __builtin___clear_cache(object.mapping, object.mapping + data);
    return error;
}

void linker_release(const LinkedCode *code) {
    munmap(code->mapping, code->mapping_bytes);
}
