/* `syscall` and `prctl`, by which a program can do all that the other hooks watch for, and more. */
#include "jit/runtime/hooks/absence.h"
#include "jit/runtime/state/vm.h"
#include "jit/runtime/system/libraries.h"
#include "jit/runtime/system/process.h"
#include "jit/runtime/system/stack.h"

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stdarg.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#ifndef SYS_landlock_restrict_self /* Linux 5.13 gave it this number on every CPU */
#define SYS_landlock_restrict_self 446
#endif

enum { MOST_ARGUMENTS = 6 };

typedef enum Effect {
    EFFECT_NONE,
    EFFECT_SHOWS_KEEPER, /* and may never return to a process that goes on */
    EFFECT_ENDS_IMAGE,
    EFFECT_CHANGES_PRIVILEGES,
    EFFECT_FORBIDS_CALLS, /* on pain of death */
    EFFECT_CHANGES_LIMITS,
    EFFECT_ADOPTS_ORPHANS,
} Effect;

/* Whether a seccomp filter has any answer but "go on" and "fail". */
static bool can_kill(long address) {
    const struct sock_fprog *filter = (void *)address; // NOLINT(performance-no-int-to-ptr)
    for (unsigned i = 0; filter && filter->filter && i < filter->len; i++) {
        struct sock_filter step = filter->filter[i];
        uint32_t action = step.k & SECCOMP_RET_ACTION_FULL;
        bool is_mild =
            action == SECCOMP_RET_ALLOW || action == SECCOMP_RET_LOG || action == SECCOMP_RET_ERRNO;
        if (BPF_CLASS(step.code) == BPF_RET && (BPF_RVAL(step.code) != BPF_K || !is_mild))
            return true;
    }
    return false;
}

static Effect effect_of_filter(long address) {
    return can_kill(address) ? EFFECT_FORBIDS_CALLS : EFFECT_CHANGES_PRIVILEGES;
}

static Effect effect_of_prctl(const long *arguments) {
    switch ((int)arguments[0]) {
    case PR_CAPBSET_DROP:
    case PR_CAP_AMBIENT:
    case PR_SET_NO_NEW_PRIVS:
    case PR_SET_SECUREBITS:
        return EFFECT_CHANGES_PRIVILEGES;
    case PR_SET_CHILD_SUBREAPER:
        return EFFECT_ADOPTS_ORPHANS;
    case PR_SET_SECCOMP:
        return (int)arguments[1] == SECCOMP_MODE_FILTER ? effect_of_filter(arguments[2])
                                                        : EFFECT_FORBIDS_CALLS;
    default:
        return EFFECT_NONE;
    }
}

/* Libraries try the strict mode with flags, which always fails, to see whether the call exists. */
static Effect effect_of_seccomp(const long *arguments) {
    if ((int)arguments[0] == SECCOMP_SET_MODE_FILTER)
        return effect_of_filter(arguments[2]);
    bool is_strict = (int)arguments[0] == SECCOMP_SET_MODE_STRICT && !(int)arguments[1];
    return is_strict ? EFFECT_FORBIDS_CALLS : EFFECT_NONE;
}

static Effect effect_of_wait(long options) {
    return (unsigned)options & (__WALL | __WCLONE) ? EFFECT_SHOWS_KEEPER : EFFECT_NONE;
}

static Effect effect_of(long number, const long *arguments) {
    switch (number) {
    case SYS_exit:
        return EFFECT_SHOWS_KEEPER;
    case SYS_wait4:
        return effect_of_wait(arguments[2]);
    case SYS_waitid:
        return effect_of_wait(arguments[3]);
    case SYS_exit_group:
    case SYS_execve:
    case SYS_execveat:
        return EFFECT_ENDS_IMAGE;
    case SYS_setuid:
    case SYS_setfsuid:
    case SYS_setreuid:
    case SYS_setresuid:
    case SYS_setgid:
    case SYS_setfsgid:
    case SYS_setregid:
    case SYS_setresgid:
    case SYS_setgroups:
    case SYS_capset:
    case SYS_chroot:
    case SYS_pivot_root:
    case SYS_unshare:
    case SYS_setns:
    case SYS_landlock_restrict_self:
        return EFFECT_CHANGES_PRIVILEGES;
    case SYS_prctl:
        return effect_of_prctl(arguments);
    case SYS_seccomp:
        return effect_of_seccomp(arguments);
    case SYS_setrlimit:
        return EFFECT_CHANGES_LIMITS;
    case SYS_prlimit64:
        return arguments[2] ? EFFECT_CHANGES_LIMITS : EFFECT_NONE;
    default:
        return EFFECT_NONE;
    }
}

static Absence prepare_for(Effect effect) {
    if (effect == EFFECT_ENDS_IMAGE)
        return absence_of_compiler();
    if (effect == EFFECT_CHANGES_PRIVILEGES)
        return absence_of_all();
    if (effect == EFFECT_SHOWS_KEEPER)
        absence_end(absence_of_compiler());
    if (effect == EFFECT_FORBIDS_CALLS)
        absence_make_final();
    return (Absence){0};
}

/* As libc does, it takes the most arguments that any call has, whether they were passed or not. */
static long call(long number, long first, va_list rest) {
    long arguments[MOST_ARGUMENTS];
    arguments[0] = first;
    for (int i = 1; i < MOST_ARGUMENTS; i++)
        arguments[i] = va_arg(rest, long);
    Effect effect = effect_of(number, arguments);
    Absence absence = prepare_for(effect);
    long result = LIBC(syscall)(number, arguments[0], arguments[1], arguments[2], arguments[3],
                                arguments[4], arguments[5]);
    absence_end(absence);
    if (effect == EFFECT_CHANGES_LIMITS)
        stack_read_limits();
    if (effect == EFFECT_ADOPTS_ORPHANS)
        process_note_reaper();
    return result;
}

INTERPOSED long syscall(long number, ...) {
    va_list list;
    va_start(list, number);
    long first = va_arg(list, long), result = call(number, first, list);
    va_end(list);
    return result;
}

INTERPOSED int prctl(int option, ...) {
    va_list list;
    va_start(list, option);
    long result = call(SYS_prctl, option, list);
    va_end(list);
    return (int)result;
}
