#include "jit/runtime/code/unwind.h"

#include "jit/runtime/system/libraries.h"
#include "jit/runtime/system/memory.h"

#define FINDER "_Unwind_Find_FDE"

enum { REGISTRATION_BYTES = 128 }; /* more than any libgcc has needed */

/* An entry of .eh_frame, as LLVM writes it for position-independent code. */
typedef struct FrameEntry {
    uint32_t length;    /* of the rest */
    uint32_t to_common; /* 0 in an entry that only holds what others share */
    int32_t to_function;
    uint32_t function_bytes;
} FrameEntry;

static const FrameEntry *find_entry(const LinkedCode *code, const char *pc, UnwindBases *bases) {
    for (size_t offset = 0; offset < code->unwind_table_bytes;) {
        const FrameEntry *entry = (const FrameEntry *)(code->unwind_table + offset);
        char *function = (char *)&entry->to_function + entry->to_function;
        if (entry->to_common && (size_t)(pc - function) < entry->function_bytes) {
            *bases = (UnwindBases){.function = function};
            return entry;
        }
        offset += sizeof entry->length + entry->length;
    }
    return NULL;
}

static const void *find_in_files(void *pc, UnwindBases *bases) {
    static _Atomic(void *) libgccs;
    if (!libgccs)
        libgccs = libraries_find(FINDER);
    return libgccs ? ((__typeof__(&_Unwind_Find_FDE))libgccs)(pc, bases) : NULL;
}

INTERPOSED const void *_Unwind_Find_FDE(void *pc, UnwindBases *bases) {
    const void *entry = find_in_files(pc, bases);
    for (const Code *code = vm.newest_code; code && !entry; code = code->older)
        if (code->state != CODE_ZOMBIE &&
            (uintptr_t)pc - (uintptr_t)code->linked.mapping < code->linked.mapping_bytes)
            entry = find_entry(&code->linked, pc, bases);
    return entry;
}

bool unwind_needs_libraries(void) {
    return !libraries_can_see(FINDER);
}

void unwind_add(Code *code) {
    if (!code->linked.unwind_table || !unwind_needs_libraries())
        return;
    void (*add)(const void *table, void *registration) = libraries_find("__register_frame_info");
    void *registration = memory_allocate(REGISTRATION_BYTES);
    code->is_registered = add && registration;
    if (code->is_registered)
        add(code->linked.unwind_table, registration);
}

void unwind_remove(const Code *code) {
    if (!code->is_registered)
        return;
    void *(*remove)(const void *table) = libraries_find("__deregister_frame_info");
    remove(code->linked.unwind_table);
}
