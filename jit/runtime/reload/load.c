/* Loads a rebuilt executable beside the running one, as the system's loader would, but runs none of
 * it. It is read and not mapped, so that the file may change again. */
#include "jit/common/exchange.h"
#include "jit/common/seal.h"
#include "jit/runtime/code/linker.h"
#include "jit/runtime/reload/attempt.h"
#include "jit/runtime/reload/room.h"
#include "jit/runtime/state/vm.h"
#include "jit/runtime/system/files.h"
#include "jit/runtime/system/memory.h"

#include <dlfcn.h>
#include <errno.h>
#include <sys/mman.h>
#include <sys/stat.h>

/* Leads from an executable's file to its tables. */
typedef struct Directory {
    uint64_t seal;
    const char *version;
    Guest *guest;
// NOLINTNEXTLINE(bugprone-macro-parentheses): the arguments form a declaration
#define DIRECTORY_FIELD(name, type, meaning)                                                       \
    type **name;                                                                                   \
    Word *name##_length;
    ALL_TABLES(DIRECTORY_FIELD)
#undef DIRECTORY_FIELD
} Directory;

#define DIRECTORY_ENTRY(name, ...) &aotjit_##name, &aotjit_##name##_length,
__attribute__((used, retain, section(DIRECTORY_SECTION))) static Directory own_directory = {
    0, vm_version, &vm.guest, ALL_TABLES(DIRECTORY_ENTRY)};
#undef DIRECTORY_ENTRY

typedef struct File {
    const char *bytes;
    Sections sections;
    const Elf64_Phdr *segments, *segments_end;
    size_t length;
} File;

uint64_t load_stamp(int descriptor, const char *path) {
    struct stat status;
    if (fstatat(descriptor, path, &status, AT_EMPTY_PATH) != 0)
        return 0;
    uint64_t facts[] = {status.st_dev, status.st_ino, (uint64_t)status.st_size,
                        (uint64_t)status.st_mtim.tv_sec, (uint64_t)status.st_mtim.tv_nsec};
    return hash_add_bytes(0, facts, sizeof facts) | 1;
}

static bool leave_unfinished(Attempt *attempt, const char *reason) {
    attempt->is_unfinished = true;
    return attempt_refuse(attempt, "%s", reason);
}

static bool read_file(Attempt *attempt, const char *path, File *file) {
    int descriptor = openat(AT_FDCWD, path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    struct stat status = {0};
    if (descriptor < 0)
        return leave_unfinished(attempt, strerrordesc_np(errno));
    attempt->stamp = load_stamp(descriptor, "");
    size_t wanted = fstat(descriptor, &status) == 0 ? (size_t)status.st_size : 0;
    char *bytes = attempt_allocate(attempt, wanted, 1);
    for (ssize_t got = 1; bytes && got > 0; file->length += got > 0 ? (size_t)got : 0)
        got = pread(descriptor, bytes + file->length, wanted - file->length, (off_t)file->length);
    bool has_changed = load_stamp(descriptor, "") != attempt->stamp;
    files_close(descriptor);
    file->bytes = bytes;
    return has_changed ? leave_unfinished(attempt, "it is being written") : bytes != NULL;
}

static bool check_file(Attempt *attempt, File *file) {
    file->sections = elf_sections(file->bytes, file->length);
    if (!file->sections.count)
        return leave_unfinished(attempt, "it is not an executable, or only part of one");
    const Section *directory = seal_find_directory(file->sections);
    if (!directory)
        return attempt_refuse(attempt, "it was not built by this aotjit-cc to run in the VM");
    uint64_t seal;
    memcpy(&seal, file->bytes + directory->sh_offset, sizeof seal);
    const Elf64_Ehdr *header = (const Elf64_Ehdr *)file->bytes;
    if (seal != seal_compute(file->bytes, file->sections) ||
        !elf_is_within(header->e_phoff, header->e_phnum * sizeof(Elf64_Phdr), file->length))
        return leave_unfinished(attempt, "it is damaged, or has been altered since it was linked");
    if (header->e_machine != __ehdr_start.e_machine)
        return attempt_refuse(attempt, "it is for another kind of CPU");
    if (header->e_type != ET_DYN)
        return attempt_refuse(attempt, "it is linked at a fixed address; leave out -no-pie");
    file->segments = (const Elf64_Phdr *)(file->bytes + header->e_phoff);
    file->segments_end = file->segments + header->e_phnum;
    return true;
}

/* By sections, which the seal covers. Their alignment may be more than a page's. */
static char *map_sections(Attempt *attempt, const File *file) {
    size_t end = 0, alignment = memory_page_bytes();
    EACH_SECTION (section, file->sections) {
        if (section->sh_flags & SHF_ALLOC && section->sh_addr + section->sh_size > end)
            end = section->sh_addr + section->sh_size;
        if (section->sh_flags & SHF_ALLOC && section->sh_addralign > alignment)
            alignment = section->sh_addralign;
    }
    char *mapping = memory_reserve(NULL, end + alignment);
    if (!mapping) {
        attempt_refuse(attempt, "there is no memory to load it into");
        return NULL;
    }
    attempt->image = (LinkedCode){.mapping = mapping, .mapping_bytes = end + alignment};
    char *base = mapping + -(uintptr_t)mapping % alignment;
    EACH_SECTION (section, file->sections)
        if (section->sh_flags & SHF_ALLOC && section->sh_type != SHT_NOBITS)
            memcpy(base + section->sh_addr, file->bytes + section->sh_offset, section->sh_size);
    const Section *unwind_table = elf_find_section(file->sections, ".eh_frame");
    if (unwind_table && unwind_table->sh_size) {
        attempt->image.unwind_table = base + unwind_table->sh_addr;
        attempt->image.unwind_table_bytes = unwind_table->sh_size - sizeof(uint32_t); /* its 0 */
    }
    return base;
}

static const char *linked_contents(const File *file, const Section *section) {
    return file->bytes + file->sections.all[section->sh_link % file->sections.count].sh_offset;
}

/* Such as libm, if the program did without it before. */
static void load_libraries(const File *file) {
    EACH_SECTION (section, file->sections) {
        const Elf64_Dyn *entry = (const Elf64_Dyn *)(file->bytes + section->sh_offset);
        for (; section->sh_type == SHT_DYNAMIC && entry->d_tag != DT_NULL; entry++)
            if (entry->d_tag == DT_NEEDED)
                LIBC(dlopen)(linked_contents(file, section) + entry->d_un.d_val,
                             RTLD_NOW | RTLD_GLOBAL);
    }
}

static bool find_symbol(Attempt *attempt, const File *file, const Section *relocations,
                        size_t index, char *base, char **address) {
    const Elf64_Sym *symbol = (const Elf64_Sym *)linked_contents(file, relocations) + index;
    const char *name =
        linked_contents(file, &file->sections.all[relocations->sh_link]) + symbol->st_name;
    *address =
        symbol->st_shndx == SHN_UNDEF ? libraries_find_global(name) : base + symbol->st_value;
    if (*address || ELF64_ST_BIND(symbol->st_info) == STB_WEAK)
        return true;
    load_libraries(file);
    *address = libraries_find_global(name);
    return *address || attempt_refuse(attempt, "no library that is loaded has `%s`", name);
}

/* The other kinds are for thread-local data, ifuncs and copies of libraries' variables, all of
 * which the running program has its own of. */
static bool relocate(Attempt *attempt, const File *file, const Section *table, char *base) {
    const Elf64_Rela *each = (const Elf64_Rela *)(file->bytes + table->sh_offset);
    for (size_t left = table->sh_size / sizeof *each; left > 0; left--, each++) {
        char *address = base;
        switch (ELF64_R_TYPE(each->r_info)) {
        case R_X86_64_64:
        case R_X86_64_GLOB_DAT:
        case R_X86_64_JUMP_SLOT:
        case R_AARCH64_ABS64:
        case R_AARCH64_GLOB_DAT:
        case R_AARCH64_JUMP_SLOT:
            if (!find_symbol(attempt, file, table, ELF64_R_SYM(each->r_info), base, &address))
                return false;
            /* fall through */
        case R_X86_64_RELATIVE:
        case R_AARCH64_RELATIVE:
            address += each->r_addend;
            memcpy(base + each->r_offset, (const void *)&address, sizeof address);
            break;
        default:
            break;
        }
    }
    return true;
}

static bool finish_loading(Attempt *attempt, const File *file, char *base) {
    EACH_SECTION (section, file->sections) {
        if (section->sh_type == SHT_RELR)
            return attempt_refuse(attempt, "it has packed relocations; link it without them");
        if (section->sh_type == SHT_RELA && section->sh_flags & SHF_ALLOC &&
            !relocate(attempt, file, section, base))
            return false;
    }
    for (const Elf64_Phdr *each = file->segments; each < file->segments_end; each++) {
        if (each->p_type != PT_LOAD || !(each->p_flags & PF_X))
            continue;
        size_t skew = each->p_vaddr % memory_page_bytes();
        char *start = base + each->p_vaddr - skew, *end = start + skew + each->p_memsz;
        if (!attempt_holds(attempt, start) || !attempt_holds(attempt, end) ||
            mprotect(start, (size_t)(end - start), PROT_READ | PROT_EXEC) != 0)
            return attempt_refuse(attempt, "its code cannot be made executable");
        __builtin___clear_cache(start, end);
    }
    return true;
}

bool load_executable(Attempt *attempt, const char *path) {
    File file = {0};
    if (!read_file(attempt, path, &file) || !check_file(attempt, &file))
        return false;
    char *base = map_sections(attempt, &file);
    if (!base || !finish_loading(attempt, &file, base))
        return false;
    const Directory *directory =
        (const Directory *)(base + seal_find_directory(file.sections)->sh_addr);
    if (!attempt_holds(attempt, directory->version) || strcmp(directory->version, vm_version) != 0)
        return attempt_refuse(attempt, "it was built by another version of aotjit-cc");
    attempt->guest = directory->guest;
#define READ_TABLE(name, ...)                                                                      \
    attempt->tables.name = *directory->name;                                                       \
    attempt->tables.name##_length = *directory->name##_length;
    ALL_TABLES(READ_TABLE)
#undef READ_TABLE
    return attempt->tables.items_length == attempt->tables.symbols_length ||
           attempt_refuse(attempt, NOT_RELOADABLE);
}
