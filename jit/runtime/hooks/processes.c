/* libc's functions that would show the keeper: it must not outlive the process or its image, or be
 * there when the program waits for every kind of child. */
#include "jit/runtime/hooks/absence.h"
#include "jit/runtime/state/vm.h"
#include "jit/runtime/system/libraries.h"
#include "jit/runtime/training/training.h"

#include <stdarg.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define ENDS_PROCESS(name)                                                                         \
    INTERPOSED void name(int status) {                                                             \
        training_save();                                                                           \
        absence_of_compiler();                                                                     \
        LIBC(name)(status);                                                                        \
        __builtin_unreachable();                                                                   \
    }
ENDS_PROCESS(_exit)
ENDS_PROCESS(_Exit)
ENDS_PROCESS(quick_exit)

#define REPLACES_IMAGE(name, parameters, arguments)                                                \
    INTERPOSED int name parameters {                                                               \
        training_save();                                                                           \
        Absence absence = absence_of_compiler();                                                   \
        int result = LIBC(name) arguments;                                                         \
        absence_end(absence);                                                                      \
        return result;                                                                             \
    }
typedef char *const Words[];
REPLACES_IMAGE(execv, (const char *path, Words words), (path, words))
REPLACES_IMAGE(execvp, (const char *path, Words words), (path, words))
REPLACES_IMAGE(execve, (const char *path, Words words, Words variables), (path, words, variables))
REPLACES_IMAGE(execvpe, (const char *path, Words words, Words variables), (path, words, variables))
REPLACES_IMAGE(fexecve, (int file, Words words, Words variables), (file, words, variables))
#if __GLIBC_PREREQ(2, 34)
REPLACES_IMAGE(execveat, (int folder, const char *path, Words words, Words variables, int flags),
               (folder, path, words, variables, flags))
#endif

/* Gathers the words up to the null one. `variables` is evaluated after that. */
#define REPLACES_IMAGE_FROM_LIST(name, with_array, variables)                                      \
    INTERPOSED int name(const char *path, const char *first, ...) {                                \
        va_list list;                                                                              \
        size_t count = 1;                                                                          \
        va_start(list, first);                                                                     \
        for (const char *word = first; word; word = va_arg(list, char *))                          \
            count++;                                                                               \
        va_end(list);                                                                              \
        char *words[count];                                                                        \
        va_start(list, first);                                                                     \
        for (size_t i = 0; i < count; i++)                                                         \
            words[i] = i ? va_arg(list, char *) : (char *)first;                                   \
        char **environment = variables;                                                            \
        va_end(list);                                                                              \
        training_save();                                                                           \
        Absence absence = absence_of_compiler();                                                   \
        int result = LIBC(with_array)(path, words, environment);                                   \
        absence_end(absence);                                                                      \
        return result;                                                                             \
    }
REPLACES_IMAGE_FROM_LIST(execl, execve, __environ)
REPLACES_IMAGE_FROM_LIST(execlp, execvpe, __environ)
REPLACES_IMAGE_FROM_LIST(execle, execve, va_arg(list, char **))

#define WAITS(type, name, parameters, arguments)                                                   \
    INTERPOSED type name parameters {                                                              \
        if ((unsigned)options & (__WALL | __WCLONE))                                               \
            absence_end(absence_of_compiler());                                                    \
        return LIBC(name) arguments;                                                               \
    }
WAITS(pid_t, waitpid, (pid_t id, int *status, int options), (id, status, options))
WAITS(pid_t, wait3, (int *status, int options, struct rusage *usage), (status, options, usage))
WAITS(pid_t, wait4, (pid_t id, int *status, int options, struct rusage *usage),
      (id, status, options, usage))
WAITS(int, waitid, (idtype_t kind, id_t id, siginfo_t *info, int options),
      (kind, id, info, options))

/* Its parent leaves by libc's own _exit. */
INTERPOSED int daemon(int keeps_directory, int keeps_files) {
    training_save();
    absence_end(absence_of_compiler());
    return LIBC(daemon)(keeps_directory, keeps_files);
}
