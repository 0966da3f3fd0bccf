#include "jit/runtime/baseline/unwind_table.h"

enum {
    DW_CFA_ADVANCE_LOC4 = 0x04,
    DW_CFA_SAME_VALUE = 0x08,
    DW_CFA_DEF_CFA = 0x0c,
    DW_CFA_OFFSET = 0x80,
    DW_EH_PE_PCREL_SDATA4 = 0x1b,
    MINUS_EIGHT = 0x78, /* as a LEB128: offsets count words down from the caller's stack pointer */
};

void unwind_table_note(UnwindTable *table, const Buffer *out, FrameState state) {
    table->changes[table->change_count].offset = out->length;
    table->changes[table->change_count++].state = state;
}

/* `depth` is 0 for a register that still has the caller's value. */
static void put_rule(Buffer *out, unsigned number, unsigned depth) {
    buffer_put(out, depth ? DW_CFA_OFFSET | number : DW_CFA_SAME_VALUE);
    buffer_put(out, depth ? depth : number);
}

static void put_state(const UnwindTable *table, Buffer *out, FrameState state) {
    bool has_record = state != FRAME_ABSENT;
    buffer_put(out, DW_CFA_DEF_CFA);
    buffer_put(out, CPU.dwarf_numbers[state >= FRAME_POINTER_SET ? CPU.frame : CPU.stack]);
    buffer_put(out, has_record ? FRAME_RECORD_BYTES : CPU.pushed_by_call);
    put_rule(out, CPU.dwarf_return_address, has_record || CPU.pushed_by_call);
    put_rule(out, CPU.dwarf_numbers[CPU.frame], has_record ? 2 : 0);
    for (unsigned i = 0; i < table->saved_count; i++)
        put_rule(out, CPU.dwarf_numbers[table->saved[i]], state == FRAME_COMPLETE ? 3 + i : 0);
}

static void end_entry(Buffer *out, uint32_t start) {
    buffer_align(out, sizeof(uint32_t));
    buffer_set_word(out, start, out->length - start - (uint32_t)sizeof(uint32_t));
}

void unwind_table_write(const UnwindTable *table, Buffer *out, uint32_t code_bytes) {
    /* Its version, its augmentation, the units of code and of data, and the augmentation's data. */
    const uint8_t common[] = {
        1, 'z', 'R', 0, 1, MINUS_EIGHT, CPU.dwarf_return_address, 1, DW_EH_PE_PCREL_SDATA4};
    uint32_t common_start = out->length;
    buffer_put_word(out, 0);
    buffer_put_word(out, 0);
    for (size_t i = 0; i < sizeof common; i++)
        buffer_put(out, common[i]);
    end_entry(out, common_start);

    uint32_t start = out->length, described = 0;
    buffer_put_word(out, 0);
    buffer_put_word(out, out->length - common_start);
    buffer_put_word(out, -out->length);
    buffer_put_word(out, code_bytes);
    buffer_put(out, 0); /* no augmentation */
    for (unsigned i = 0; i < table->change_count; i++) {
        buffer_put(out, DW_CFA_ADVANCE_LOC4);
        buffer_put_word(out, table->changes[i].offset - described);
        described = table->changes[i].offset;
        put_state(table, out, table->changes[i].state);
    }
    end_entry(out, start);
    buffer_put_word(out, 0);
}
