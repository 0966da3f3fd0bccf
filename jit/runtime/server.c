#include "jit/runtime/server.h"

#include "jit/common/futex.h"
#include "jit/runtime/child.h"
#include "jit/runtime/vm.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/shm.h>
#include <unistd.h>

/* A server that dies wakes nobody. */
enum { LONGEST_WAIT_NS = 20 * NS_PER_MS };

/* Each server's takes the place of the last, so that other threads can always read it. */
static _Atomic(Exchange *) exchange;
static pid_t owner;

#define TABLE_BYTES(name) (aotjit_##name##_length * sizeof *aotjit_##name)

bool server_is_working(void) {
    return child_is_running() && exchange->is_compilers_turn;
}

void server_wait(void) {
    if (server_is_working())
        futex_wait(&exchange->is_compilers_turn, true, LONGEST_WAIT_NS);
}

const char *server_path(void) {
    const char *path = secure_getenv("AOTJIT_COMPILER");
    return path && *path ? path : aotjit_compiler_path;
}

static size_t exchange_bytes(void) {
    size_t bytes = sizeof(Exchange);
#define ADD_TABLE(name, type, meaning) bytes += padded_to_slot(TABLE_BYTES(name));
    SOURCE_TABLES(ADD_TABLE)
    PROFILE_TABLES(ADD_TABLE)
#undef ADD_TABLE
    return bytes;
}

static void *shared(SharedTable table) {
    return (char *)exchange + table.offset;
}

static void share_image(void) {
    size_t offset = sizeof(Exchange);
#define PLACE_TABLE(name, type, meaning)                                                           \
    exchange->name = (SharedTable){offset, aotjit_##name##_length};                                \
    offset += padded_to_slot(TABLE_BYTES(name));
    PROFILE_TABLES(PLACE_TABLE)
    SOURCE_TABLES(PLACE_TABLE)
#undef PLACE_TABLE
#define COPY_TABLE(name, type, meaning)                                                            \
    memcpy(shared(exchange->name), (const void *)aotjit_##name, TABLE_BYTES(name));
    SOURCE_TABLES(COPY_TABLE)
#undef COPY_TABLE
    exchange->code_address = aotjit_code;
}

/* Returns the segment's id, or -1. Linux lets the server attach it although it has been removed. */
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

int server_start(void) {
    int segment = open_exchange();
    if (segment < 0)
        return errno;
    share_image();
    exchange->is_compilers_turn = true;
    char id[16];
    snprintf(id, sizeof id, "%d", segment);
    const char *arguments[] = {server_path(), vm_version, id, vm.options.dump_directory, NULL};
    /* LLVM frees small blocks by the thousand, and wants them back at once. */
    const char *environment[] = {"GLIBC_TUNABLES=glibc.malloc.tcache_count=4000", NULL};
    return child_start(arguments, environment);
}

void server_ask(const CompileRequest *request) {
#define COPY_PROFILE(name, type, meaning)                                                          \
    counts_copy(shared(exchange->name), (const Count *)aotjit_##name, TABLE_BYTES(name));
    PROFILE_TABLES(COPY_PROFILE)
#undef COPY_PROFILE
    exchange->request = *request;
    exchange->has_answer = false;
    exchange->is_compilers_turn = true;
    futex_wake(&exchange->is_compilers_turn);
}

const Exchange *server_answer(void) {
    return owner == getpid() && !exchange->is_compilers_turn && exchange->has_answer ? exchange
                                                                                     : NULL;
}
