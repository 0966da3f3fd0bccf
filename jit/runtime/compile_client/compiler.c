#include "jit/runtime/compile_client/compiler.h"

#include "jit/common/futex.h"
#include "jit/runtime/code/linker.h"
#include "jit/runtime/compile_client/keeper.h"
#include "jit/runtime/state/vm.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/shm.h>
#include <unistd.h>

/* A compiler that dies wakes nobody. */
enum { LONGEST_WAIT_NS = 20 * NS_PER_MS };

/* Each compiler's takes the place of the last, so that other threads can always read it. */
static _Atomic(Exchange *) exchange;
static pid_t owner;

#define TABLE_BYTES(name) (aotjit_##name##_length * sizeof *aotjit_##name)

bool compiler_is_working(void) {
    return keeper_is_running() && exchange->is_compilers_turn;
}

void compiler_wait(void) {
    if (compiler_is_working())
        futex_wait(&exchange->is_compilers_turn, true, LONGEST_WAIT_NS);
}

const char *compiler_path(void) {
    const char *path = secure_getenv("AOTJIT_COMPILER");
    return path && *path ? path : aotjit_compiler_path;
}

static size_t exchange_bytes(void) {
    size_t bytes = sizeof(Exchange);
#define ADD_TABLE(name, type, meaning) bytes += padded_to_slot(TABLE_BYTES(name));
    LIVE_TABLES(ADD_TABLE)
#undef ADD_TABLE
    return bytes;
}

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

static void place_tables(void) {
#define FIND_TABLE(name, type, meaning)                                                            \
    exchange->name = (SharedTable){offset_in_executable(aotjit_##name), aotjit_##name##_length};
    SOURCE_TABLES(FIND_TABLE)
#undef FIND_TABLE
    size_t offset = sizeof(Exchange);
#define PLACE_TABLE(name, type, meaning)                                                           \
    exchange->name = (SharedTable){offset, aotjit_##name##_length};                                \
    offset += padded_to_slot(TABLE_BYTES(name));
    LIVE_TABLES(PLACE_TABLE)
#undef PLACE_TABLE
    exchange->code_address = aotjit_code;
}

/* Returns the segment's id, or -1. Linux lets the compiler attach it although it has been removed.
 */
static int open_exchange(void) {
    int segment = shmget(IPC_PRIVATE, exchange_bytes(), SHM_NORESERVE | 0600);
    if (segment < 0)
        return -1;
    Exchange *attached = shmat(segment, exchange, exchange ? SHM_REMAP : 0);
    shmctl(segment, IPC_RMID, NULL);
    if ((intptr_t)attached == -1)
        return -1;
    exchange = attached;
    owner = getpid();
    return segment;
}

int compiler_start(void) {
    int segment = open_exchange();
    if (segment < 0)
        return errno;
    place_tables();
    exchange->is_compilers_turn = true;
    char id[16];
    snprintf(id, sizeof id, "%d", segment);
    const char *arguments[] = {compiler_path(),           vm_version, id, aotjit_identity,
                               vm.options.dump_directory, NULL};
    /* LLVM frees small blocks by the thousand, and wants them back at once. */
    const char *environment[] = {"GLIBC_TUNABLES=glibc.malloc.tcache_count=4000", NULL};
    return keeper_start(arguments, environment);
}

void compiler_ask(const CompileRequest *request) {
#define COPY_TABLE(name, type, meaning)                                                            \
    counts_copy((Count *)((char *)exchange + exchange->name.offset), (const Count *)aotjit_##name, \
                TABLE_BYTES(name));
    LIVE_TABLES(COPY_TABLE)
#undef COPY_TABLE
    exchange->request = *request;
    exchange->has_answer = false;
    exchange->is_compilers_turn = true;
    futex_wake(&exchange->is_compilers_turn);
}

const Exchange *compiler_answer(void) {
    return owner == getpid() && !exchange->is_compilers_turn && exchange->has_answer ? exchange
                                                                                     : NULL;
}
