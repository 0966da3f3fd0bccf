/* Part of the VM's build: reads the object of source.c, and prints the tables of stencils.h. */
#include "jit/common/stencils.h"

#include <elf.h>
#include <err.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_PATCHES = 8 };
enum { SHORT_BRANCH = 0x70, SHORT_JUMP = 0xeb, NEAR_JUMP = 0xe9, NEAR_BRANCH = 0x80 }; /* x86-64 */

typedef struct Object {
    const char *bytes;
    const Elf64_Ehdr *header;
    const Elf64_Shdr *sections, *symbol_table;
    const Elf64_Sym *symbols;
    const char *names;
} Object;

typedef struct Piece {
    uint8_t code[UINT8_MAX];
    size_t bytes;
    Patch patches[MOST_PATCHES];
    size_t patch_count;
} Piece;

static Object read_object(void) {
    struct stat status;
    if (fstat(STDIN_FILENO, &status) != 0)
        err(1, "standard input");
    Object object = {
        .bytes = mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, STDIN_FILENO, 0)};
    if (object.bytes == MAP_FAILED)
        err(1, "standard input");
    object.header = (const Elf64_Ehdr *)object.bytes;
    object.sections = (const Elf64_Shdr *)(object.bytes + object.header->e_shoff);
    for (object.symbol_table = object.sections; object.symbol_table->sh_type != SHT_SYMTAB;)
        object.symbol_table++;
    object.symbols = (const Elf64_Sym *)(object.bytes + object.symbol_table->sh_offset);
    object.names = object.bytes + object.sections[object.symbol_table->sh_link].sh_offset;
    return object;
}

static PatchKind kind_of(const Object *object, const Elf64_Rela *relocation, const char *stencil) {
    static const struct {
        const char *symbol;
        uint32_t type;
        PatchKind kind;
    } forms[] = {
        {"stencil_constant", R_X86_64_32, PATCH_CONSTANT},
        {"stencil_constant", R_X86_64_32S, PATCH_CONSTANT},
        {"stencil_address", R_X86_64_PC32, PATCH_ADDRESS},
        {"stencil_target", R_X86_64_PLT32, PATCH_TARGET},
        {"stencil_next", R_X86_64_PLT32, PATCH_NEXT},
        {"stencil_target", R_AARCH64_JUMP26, PATCH_TARGET},
        {"stencil_next", R_AARCH64_JUMP26, PATCH_NEXT},
    };
    const char *symbol = object->names + object->symbols[ELF64_R_SYM(relocation->r_info)].st_name;
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++)
        if (forms[i].type == ELF64_R_TYPE(relocation->r_info) && !strcmp(forms[i].symbol, symbol))
            return forms[i].kind;
    errx(1, "%s refers to \"%s\" in a way that cannot be patched", stencil, symbol);
}

/* From the label to the end of its function, whose section LLVM follows with its relocations. */
static Piece cut_out(const Object *object, const Elf64_Sym *label) {
    const char *name = object->names + label->st_name;
    const Elf64_Shdr *section = &object->sections[label->st_shndx], *table = section + 1;
    Piece piece = {.bytes = section->sh_size - label->st_value};
    size_t count = table->sh_type == SHT_RELA ? table->sh_size / sizeof(Elf64_Rela) : 0;
    if (piece.bytes > sizeof piece.code || count > MOST_PATCHES ||
        (count && table->sh_info != label->st_shndx))
        errx(1, "%s is too long, or its object is laid out in an unknown way", name);
    memcpy(piece.code, object->bytes + section->sh_offset + label->st_value, piece.bytes);
    const Elf64_Rela *relocations = (const Elf64_Rela *)(object->bytes + table->sh_offset);
    unsigned targets = 0;
    for (const Elf64_Rela *each = relocations; each < relocations + count; each++) {
        Patch patch = {(uint8_t)kind_of(object, each, name),
                       (uint8_t)(each->r_offset - label->st_value), (int8_t)each->r_addend};
        targets += patch.kind == PATCH_TARGET;
        if (each->r_offset < label->st_value || patch.addend != each->r_addend || targets > 1)
            errx(1, "%s has a patch that a stencil cannot have", name);
        piece.patches[piece.patch_count++] = patch;
    }
    return piece;
}

/* A jump's patch is its last 4 bytes on both CPUs. */
static Patch *final_jump(Piece *piece, PatchKind kind) {
    Patch *last = piece->patch_count ? &piece->patches[piece->patch_count - 1] : NULL;
    return last && last->kind == kind && last->offset + sizeof(uint32_t) == piece->bytes ? last
                                                                                         : NULL;
}

/* Errs towards yes, since it cannot tell where instructions start. */
static bool may_branch_past(const Piece *piece, size_t offset) {
    for (size_t i = 0; i + 2 <= offset; i++)
        if (((piece->code[i] & 0xf0) == SHORT_BRANCH || piece->code[i] == SHORT_JUMP) &&
            i + 2 + piece->code[i + 1] > offset && i + 2 + piece->code[i + 1] <= piece->bytes)
            return true;
    return false;
}

/* On x86-64, `jcc over; jmp target; over:` becomes the opposite branch to the target. */
static void join_branch(Piece *piece) {
    Patch *jump = final_jump(piece, PATCH_TARGET);
    uint8_t *branch = jump && jump->offset >= 3 ? &piece->code[jump->offset - 3] : NULL;
    if (!branch || (branch[0] & 0xf0) != SHORT_BRANCH || branch[1] != 5 || branch[2] != NEAR_JUMP ||
        may_branch_past(piece, jump->offset - 3U))
        return;
    branch[1] = NEAR_BRANCH | ((branch[0] & 0x0f) ^ 1);
    branch[0] = 0x0f;
    branch[2] = 0;
    jump->offset--;
    piece->bytes--;
}

static void shorten(Piece *piece, bool is_x86) {
    if (final_jump(piece, PATCH_NEXT)) {
        piece->bytes -= sizeof(uint32_t) + is_x86;
        piece->patch_count--;
    }
    if (is_x86)
        join_branch(piece);
}

/* Returns how many bytes it has printed. */
static size_t print_piece(const Piece *piece) {
    printf("%zu,%zu,", piece->bytes, piece->patch_count);
    for (const Patch *patch = piece->patches; patch < piece->patches + piece->patch_count; patch++)
        printf("%d,%d,%d,", patch->kind, patch->offset, (uint8_t)patch->addend);
    size_t bytes = sizeof(Stencil) + piece->patch_count * sizeof(Patch);
    for (size_t i = 0; i < piece->bytes || bytes % STENCIL_ALIGNMENT; i++, bytes++)
        printf("%d,", i < piece->bytes ? piece->code[i] : 0);
    putchar('\n');
    return bytes;
}

int main(void) {
    static size_t starts[STENCIL_NUMBERS];
    Object object = read_object();
    puts("#include \"jit/common/stencils.h\"\nconst uint8_t stencil_bytes[] = {");
    size_t bytes = print_piece(&(Piece){0});
    for (size_t i = 0; i < object.symbol_table->sh_size / sizeof(Elf64_Sym); i++) {
        unsigned number;
        // NOLINTNEXTLINE(cert-err34-c): source.c has written the number
        if (sscanf(object.names + object.symbols[i].st_name, "stencil_%u", &number) != 1)
            continue;
        Piece piece = cut_out(&object, &object.symbols[i]);
        shorten(&piece, object.header->e_machine == EM_X86_64);
        starts[number] = bytes / STENCIL_ALIGNMENT;
        bytes += print_piece(&piece);
    }
    if (bytes / STENCIL_ALIGNMENT > UINT16_MAX)
        errx(1, "the stencils have outgrown their table");
    puts("};\nconst uint16_t stencil_starts[STENCIL_NUMBERS] = {");
    for (size_t number = 0; number < STENCIL_NUMBERS; number++)
        printf("%zu,\n", starts[number]);
    puts("};");
    return fflush(stdout) != 0;
}
