/* libc's functions that change what the process may do. The VM's processes and thread end first,
 * and those that are started afterwards have only what the program has left. */
#include "jit/runtime/hooks/absence.h"
#include "jit/runtime/state/vm.h"
#include "jit/runtime/system/libraries.h"

#include <grp.h>
#include <sched.h>
#include <sys/fsuid.h>
#include <unistd.h>

/* glibc has these, but no header for them. */
int capset(void *header, const void *data);
int pivot_root(const char *new_root, const char *old_root);

#define CHANGES_PRIVILEGES(name, parameters, arguments)                                            \
    INTERPOSED int name parameters {                                                               \
        Absence absence = absence_of_all();                                                        \
        int result = LIBC(name) arguments;                                                         \
        absence_end(absence);                                                                      \
        return result;                                                                             \
    }

CHANGES_PRIVILEGES(setuid, (uid_t user), (user))
CHANGES_PRIVILEGES(seteuid, (uid_t user), (user))
CHANGES_PRIVILEGES(setfsuid, (uid_t user), (user))
CHANGES_PRIVILEGES(setreuid, (uid_t real, uid_t effective), (real, effective))
CHANGES_PRIVILEGES(setresuid, (uid_t real, uid_t effective, uid_t saved), (real, effective, saved))
CHANGES_PRIVILEGES(setgid, (gid_t group), (group))
CHANGES_PRIVILEGES(setegid, (gid_t group), (group))
CHANGES_PRIVILEGES(setfsgid, (gid_t group), (group))
CHANGES_PRIVILEGES(setregid, (gid_t real, gid_t effective), (real, effective))
CHANGES_PRIVILEGES(setresgid, (gid_t real, gid_t effective, gid_t saved), (real, effective, saved))
CHANGES_PRIVILEGES(setgroups, (size_t count, const gid_t *groups), (count, groups))
CHANGES_PRIVILEGES(initgroups, (const char *user, gid_t group), (user, group))
CHANGES_PRIVILEGES(capset, (void *header, const void *data), (header, data))
CHANGES_PRIVILEGES(chroot, (const char *path), (path))
CHANGES_PRIVILEGES(pivot_root, (const char *new_root, const char *old_root), (new_root, old_root))
CHANGES_PRIVILEGES(unshare, (int kinds), (kinds))
CHANGES_PRIVILEGES(setns, (int file, int kinds), (file, kinds))
