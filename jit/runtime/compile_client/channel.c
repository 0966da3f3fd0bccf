#include "jit/runtime/compile_client/channel.h"

#include "jit/common/futex.h"
#include "jit/runtime/code/linker.h"
#include "jit/runtime/state/vm.h"
#include "jit/runtime/system/libraries.h"
#include "jit/runtime/system/memory.h"

#include <string.h>
#include <sys/mman.h>
#include <sys/shm.h>

#define TABLE_BYTES(name) (aotjit_##name##_length * sizeof *aotjit_##name)

/* The first segment starts with the file's header. */
static size_t offset_in_executable(const void *table) {
    const Elf64_Phdr *segments =
        (const Elf64_Phdr *)((const char *)&__ehdr_start + __ehdr_start.e_phoff);
    size_t address = (uintptr_t)table - (uintptr_t)&__ehdr_start, offset = 0;
    for (const Elf64_Phdr *each = segments; each < segments + __ehdr_start.e_phnum; each++) {
        if (each->p_type != PT_LOAD)
            continue;
        if (!each->p_offset)
            address += each->p_vaddr;
        if (address >= each->p_vaddr)
            offset = address - each->p_vaddr + each->p_offset;
    }
    return offset;
}

/* Returns the bytes of the Exchange with its tables. */
static size_t place_tables(Layout *layout) {
#define MEASURE_TABLE(name, type, meaning) layout->name.length = aotjit_##name##_length;
    SOURCE_TABLES(MEASURE_TABLE)
    LIVE_TABLES(MEASURE_TABLE)
#undef MEASURE_TABLE
#define FIND_TABLE(name, type, meaning) layout->name.offset = offset_in_executable(aotjit_##name);
    SOURCE_TABLES(FIND_TABLE)
#undef FIND_TABLE
    return sizeof(Exchange) + layout_pack_live(layout);
}

/* The same for every start of a compiler, although with `reload` the tables grow. */
static size_t exchange_bytes(void) {
    Layout layout;
    if (!vm.options.reload)
        return place_tables(&layout);
#define ALLOW_TABLE(name, type, meaning) layout.name.length = tables_capacities.name;
    SOURCE_TABLES(ALLOW_TABLE)
    LIVE_TABLES(ALLOW_TABLE)
#undef ALLOW_TABLE
    return sizeof(Exchange) + layout_pack_live(&layout) + layout_pack_source(&layout);
}

/* No file holds tables that a reload has added to. Each reload ends the compilers. */
static void share_source(Exchange *exchange, size_t offset) {
    exchange->source_offset = offset;
    layout_pack_source(&exchange->layout);
#define SHARE_TABLE(name, type, meaning)                                                           \
    memcpy((char *)exchange + offset + exchange->layout.name.offset, aotjit_##name,                \
           TABLE_BYTES(name));
    SOURCE_TABLES(SHARE_TABLE)
#undef SHARE_TABLE
}

/* Linux lets the compiler attach the segment although it has been removed. */
int channel_open(_Atomic(Exchange *) *exchange) {
    int segment = shmget(IPC_PRIVATE, exchange_bytes(), SHM_NORESERVE | 0600);
    if (segment < 0)
        return -1;
    Exchange *attached = shmat(segment, *exchange, *exchange ? SHM_REMAP : 0);
    shmctl(segment, IPC_RMID, NULL);
    if ((intptr_t)attached == -1)
        return -1;
    /* Or a child that has dropped its privileges could still write its parent's code. */
    madvise(attached, exchange_bytes(), MADV_DONTFORK);
    size_t end = place_tables(&attached->layout);
    if (vm.options.reload)
        share_source(attached, end);
    attached->code_address = aotjit_code;
    attached->is_compilers_turn = true;
    *exchange = attached;
    return segment;
}

void channel_send(Exchange *exchange, const CompileRequest *request) {
#define COPY_TABLE(name, type, meaning)                                                            \
    counts_copy((Count *)(exchange_live_tables(exchange) + exchange->layout.name.offset),          \
                (const Count *)aotjit_##name, TABLE_BYTES(name));
    LIVE_TABLES(COPY_TABLE)
#undef COPY_TABLE
    exchange->request = *request;
    exchange->has_answer = false;
    exchange->is_compilers_turn = true;
    futex_wake(LIBC(syscall), &exchange->is_compilers_turn);
}

void channel_close(Exchange *exchange) {
    munmap((char *)exchange + memory_page_bytes(), exchange_bytes() - memory_page_bytes());
}
