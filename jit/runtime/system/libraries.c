#include "jit/runtime/system/libraries.h"

#include <link.h>
#include <stdlib.h>
#include <sys/auxv.h>

enum { OLD_VERSION = 0x8000 };

/* backtrace, under a name that a program cannot have. */
int __backtrace(void **frames, int most);

typedef struct GnuHash {
    uint32_t bucket_count, first_symbol, filter_words, filter_shift;
    uint64_t filter[]; /* followed by the buckets, and by a hash for each symbol */
} GnuHash;

typedef struct Lookup {
    const char *name;
    void *address;
} Lookup;

// NOLINTBEGIN(performance-no-int-to-ptr): ELF holds addresses as integers

/* The loader has added the library's base to these, on most CPUs. */
static const void *table_of(const struct link_map *library, Elf64_Sxword tag) {
    for (const Elf64_Dyn *entry = library->l_ld; entry->d_tag != DT_NULL; entry++) {
        Elf64_Addr place = entry->d_un.d_ptr;
        if (entry->d_tag == tag)
            return (const void *)(place < library->l_addr ? library->l_addr + place : place);
    }
    return NULL;
}

static void *address_of(const struct link_map *library, const Elf64_Sym *symbol) {
    void *address = (void *)(library->l_addr + symbol->st_value);
    if (ELF64_ST_TYPE(symbol->st_info) == STT_GNU_IFUNC)
        return ((void *(*)(unsigned long))address)(getauxval(AT_HWCAP));
    return address;
}

/* The kernel's own library has some of libc's names, for functions that do not set errno. */
static bool is_vdso(const struct link_map *library) {
    return library->l_addr == getauxval(AT_SYSINFO_EHDR);
}

// NOLINTEND(performance-no-int-to-ptr)

/* strcmp may be the program's. */
static bool is_same(const char *a, const char *b) {
    while (*a && *a == *b)
        a++, b++;
    return *a == *b;
}

static uint32_t hash_of(const char *name) {
    uint32_t hash = 5381;
    for (; *name; name++)
        hash = hash * 33 + (unsigned char)*name;
    return hash;
}

static void *find_in(const struct link_map *library, const char *name) {
    const GnuHash *table = table_of(library, DT_GNU_HASH);
    if (!table || !table->bucket_count)
        return NULL;
    const Elf64_Sym *symbols = table_of(library, DT_SYMTAB);
    const Elf64_Half *versions = table_of(library, DT_VERSYM);
    const char *names = table_of(library, DT_STRTAB);
    const uint32_t *buckets = (const uint32_t *)(table->filter + table->filter_words);
    const uint32_t *hashes = buckets + table->bucket_count;
    for (uint32_t index = buckets[hash_of(name) % table->bucket_count]; index; index++) {
        if (symbols[index].st_shndx != SHN_UNDEF && !(versions && versions[index] & OLD_VERSION) &&
            is_same(names + symbols[index].st_name, name))
            return address_of(library, &symbols[index]);
        if (hashes[index - table->first_symbol] & 1) /* the last of its bucket */
            break;
    }
    return NULL;
}

/* The executable is the first on the loader's list. */
static void *find_in_loaded(const char *name) {
    for (const struct link_map *library = _r_debug.r_map; (library = library->l_next);) {
        void *address = find_in(library, name);
        if (address && !is_vdso(library))
            return address;
    }
    return NULL;
}

/* The search ends at libc, which comes before any library that dlclose could remove. */
void *libraries_find_in_libc(const char *name, _Atomic(void *) *known) {
    if (!*known)
        *known = find_in_loaded(name);
    return *known;
}

static int look_once(struct dl_phdr_info *unused, size_t unused_bytes, void *data) {
    (void)unused, (void)unused_bytes;
    Lookup *lookup = data;
    lookup->address = find_in_loaded(lookup->name);
    return 1;
}

/* dl_iterate_phdr keeps the list still while it calls back. */
static void *find_with_lock(const char *name) {
    Lookup lookup = {.name = name};
    dl_iterate_phdr(look_once, &lookup);
    return lookup.address;
}

/* glibc loads it for backtrace, in a way that leaves dlerror alone. */
static void load_libgcc(void) {
    void *frame;
    __backtrace(&frame, 1);
}

void *libraries_find(const char *name) {
    void *address = find_with_lock(name);
    if (address)
        return address;
    load_libgcc();
    return find_with_lock(name);
}

void *libraries_find_global(const char *name) {
    void *address = find_in(_r_debug.r_map, name);
    return address ? address : find_with_lock(name);
}

bool libraries_can_see(const char *name) {
    return find_in(_r_debug.r_map, name);
}

void libraries_prepare(void) {
    if (LIBC(malloc) != malloc)
        load_libgcc();
}
