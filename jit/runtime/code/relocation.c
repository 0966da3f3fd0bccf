#include "jit/runtime/code/relocation.h"

#include <stddef.h>

typedef enum Target {
    TO_SYMBOL,
    TO_ADDRESS, /* the Link's */
    TO_CALL,    /* the symbol if it is within reach, else the Link's jump */
} Target;

typedef enum Origin { FROM_ZERO, FROM_PLACE, FROM_PAGE } Origin;

/* Of the distance, `bits` bits from `first_bit` on go into the word, starting at `position`. */
typedef struct Form {
    uint32_t type;
    Target target;
    Origin origin;
    uint8_t first_bit, bits, position;
} Form;

enum { X86_64_CODE_4_GOTPCRELX = 43 }; /* for APX, and newer than many an elf.h */

/* The two CPUs number their types apart. */
static const Form FORMS[] = {
    {R_X86_64_64, TO_SYMBOL, FROM_ZERO, 0, 64, 0},
    {R_X86_64_PC32, TO_SYMBOL, FROM_PLACE, 0, 32, 0},
    {R_X86_64_PC64, TO_SYMBOL, FROM_PLACE, 0, 64, 0},
    {R_X86_64_PLT32, TO_CALL, FROM_PLACE, 0, 32, 0},
    {R_X86_64_GOTPCREL, TO_ADDRESS, FROM_PLACE, 0, 32, 0},
    {R_X86_64_GOTPCRELX, TO_ADDRESS, FROM_PLACE, 0, 32, 0},
    {R_X86_64_REX_GOTPCRELX, TO_ADDRESS, FROM_PLACE, 0, 32, 0},
    {X86_64_CODE_4_GOTPCRELX, TO_ADDRESS, FROM_PLACE, 0, 32, 0},
    {R_AARCH64_ABS64, TO_SYMBOL, FROM_ZERO, 0, 64, 0},
    {R_AARCH64_PREL32, TO_SYMBOL, FROM_PLACE, 0, 32, 0},
    {R_AARCH64_PREL64, TO_SYMBOL, FROM_PLACE, 0, 64, 0},
    {R_AARCH64_CALL26, TO_CALL, FROM_PLACE, 2, 26, 0},
    {R_AARCH64_JUMP26, TO_CALL, FROM_PLACE, 2, 26, 0},
    {R_AARCH64_ADR_PREL_PG_HI21, TO_SYMBOL, FROM_PAGE, 12, 21, 0},
    {R_AARCH64_ADD_ABS_LO12_NC, TO_SYMBOL, FROM_ZERO, 0, 12, 10},
    {R_AARCH64_LDST8_ABS_LO12_NC, TO_SYMBOL, FROM_ZERO, 0, 12, 10},
    {R_AARCH64_LDST16_ABS_LO12_NC, TO_SYMBOL, FROM_ZERO, 1, 11, 10},
    {R_AARCH64_LDST32_ABS_LO12_NC, TO_SYMBOL, FROM_ZERO, 2, 10, 10},
    {R_AARCH64_LDST64_ABS_LO12_NC, TO_SYMBOL, FROM_ZERO, 3, 9, 10},
    {R_AARCH64_LDST128_ABS_LO12_NC, TO_SYMBOL, FROM_ZERO, 4, 8, 10},
    {R_AARCH64_ADR_GOT_PAGE, TO_ADDRESS, FROM_PAGE, 12, 21, 0},
    {R_AARCH64_LD64_GOT_LO12_NC, TO_ADDRESS, FROM_ZERO, 3, 9, 10},
};

typedef uint32_t __attribute__((aligned(1))) Any32;
typedef uint64_t __attribute__((aligned(1))) Any64;

uint64_t relocation_jump(Elf64_Half machine) {
    if (machine == EM_X86_64)
        return UINT64_C(0xccccfffffff225ff); /* jmp *-14(%rip); int3; int3 */
    return machine == EM_AARCH64 ? UINT64_C(0xd61f020058ffffd0) /* ldr x16, .-8; br x16 */ : 0;
}

/* False if it does not fit. */
static bool write_field(const Form *form, char *place, uintptr_t target) {
    uintptr_t origin = form->origin == FROM_ZERO ? 0 : (uintptr_t)place;
    int64_t value = ((int64_t)target >> form->first_bit) - ((int64_t)origin >> form->first_bit);
    if (form->bits == 64) {
        *(Any64 *)place = (uint64_t)value;
        return true;
    }
    int64_t reach = INT64_C(1) << (form->bits - 1);
    if (form->origin != FROM_ZERO && (value < -reach || value >= reach))
        return false;
    uint32_t field = (uint32_t)(value & (2 * reach - 1));
    /* adrp keeps its two lowest bits apart from the rest. */
    *(Any32 *)place |=
        form->origin == FROM_PAGE ? field << 30 >> 1 | field >> 2 << 5 : field << form->position;
    return true;
}

bool relocation_apply(const Elf64_Rela *relocation, char *section, const Link *link) {
    char *place = section + relocation->r_offset;
    uintptr_t addend = (uintptr_t)relocation->r_addend;
    for (const Form *form = FORMS; form < FORMS + sizeof FORMS / sizeof *FORMS; form++) {
        if (form->type != ELF64_R_TYPE(relocation->r_info))
            continue;
        const void *target = form->target == TO_ADDRESS ? (const void *)link : link->address;
        return write_field(form, place, (uintptr_t)target + addend) ||
               (form->target == TO_CALL &&
                write_field(form, place, (uintptr_t)&link->jump + addend));
    }
    return false;
}
