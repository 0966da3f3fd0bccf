#include "jit/runtime/system/process.h"

#include "jit/runtime/system/libraries.h"
#include "jit/runtime/system/memory.h"

#include <fcntl.h>
#include <stdatomic.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

static struct {
    _Atomic pid_t *owner; /* 0 after a fork */
    _Atomic pid_t reaper; /* 0 for none */
    atomic_bool is_sealed;
} process;

Standing process_standing(void) {
    if (!process.owner || process.is_sealed)
        return PROCESS_OFF_LIMITS;
    if (!*process.owner)
        return PROCESS_UNCLAIMED;
    return *process.owner == getpid() ? PROCESS_OWN : PROCESS_OFF_LIMITS;
}

bool process_claim(void) {
    if (!process.owner)
        process.owner = memory_map_uninherited(sizeof *process.owner);
    if (!process.owner) /* an emulator may lack that; an unclaimed child is then off limits */
        process.owner = memory_map(sizeof *process.owner);
    if (process.owner)
        *process.owner = getpid();
    process_note_reaper();
    return process.owner;
}

void process_seal(void) {
    process.is_sealed = true;
}

bool process_is_sealed(void) {
    return process.is_sealed;
}

void process_note_reaper(void) {
    int is_subreaper = 0;
    LIBC(prctl)(PR_GET_CHILD_SUBREAPER, &is_subreaper);
    if (!process.reaper && (is_subreaper || getpid() == 1))
        process.reaper = getpid();
}

bool process_has_reaper(void) {
    return process.reaper && process.reaper != getpid();
}

/* A new namespace cannot be opened until it has a process. */
bool process_has_unshared_pids(void) {
    struct stat own, childrens;
    return fstatat(AT_FDCWD, "/proc/thread-self/ns/pid", &own, 0) == 0 &&
           (fstatat(AT_FDCWD, "/proc/thread-self/ns/pid_for_children", &childrens, 0) != 0 ||
            childrens.st_ino != own.st_ino);
}
