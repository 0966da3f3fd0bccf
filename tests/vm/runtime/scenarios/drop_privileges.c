/* Gets hot, gives something up in the way that the argument names, and gets hot again. It says
 * whether any thread or process under it has more rights than it has itself. */
#define _GNU_SOURCE
#include "../../hot.h"

#include <glob.h>
#include <grp.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NOBODY = 65534, TEXT_BYTES = 2048 };

static uint64_t before(int round) {
    return noise(round, 1);
}

static uint64_t after(int round) {
    return noise(round, 2);
}

static FILE *open_for(const char *format, int task) {
    char path[100];
    snprintf(path, sizeof path, format, task, task);
    return fopen(path, "r");
}

typedef struct Rights {
    char identity[TEXT_BYTES];
    uint64_t capabilities, bounding_set, no_new_privileges, seccomp;
} Rights;

static bool begins(const char *line, const char *key) {
    return strncmp(line, key, strlen(key)) == 0;
}

static void read_number(const char *line, const char *key, uint64_t *number) {
    if (begins(line, key))
        *number = strtoull(line + strlen(key), NULL, 16);
}

/* The identity is empty if the task has gone. */
static Rights rights_of(int task) {
    Rights rights = {.identity = ""};
    FILE *status = open_for("/proc/%d/status", task);
    for (char line[200]; status && fgets(line, sizeof line, status);) {
        if (begins(line, "Uid:") || begins(line, "Gid:") || begins(line, "Groups:"))
            strncat(rights.identity, line, TEXT_BYTES - strlen(rights.identity) - 1);
        read_number(line, "CapPrm:", &rights.capabilities);
        read_number(line, "CapBnd:", &rights.bounding_set);
        read_number(line, "NoNewPrivs:", &rights.no_new_privileges);
        read_number(line, "Seccomp:", &rights.seccomp);
    }
    if (status)
        fclose(status);
    return rights;
}

static bool exceeds(Rights theirs, const Rights *own) {
    return *theirs.identity &&
           (strcmp(theirs.identity, own->identity) != 0 ||
            theirs.capabilities & ~own->capabilities || theirs.bounding_set & ~own->bounding_set ||
            theirs.no_new_privileges < own->no_new_privileges || theirs.seccomp < own->seccomp);
}

static int count_exceeding(int task, const Rights *own_rights) {
    char list[200] = "", *next = list;
    int count = exceeds(rights_of(task), own_rights);
    FILE *children = open_for("/proc/%d/task/%d/children", task);
    if (children && fgets(list, sizeof list, children))
        for (int child; (child = (int)strtol(next, &next, 10));)
            count += count_exceeding(child, own_rights);
    if (children)
        fclose(children);
    return count;
}

static void report(void) {
    Rights rights = rights_of(getpid());
    glob_t threads;
    glob("/proc/self/task/*", 0, NULL, &threads);
    int count = 0;
    for (size_t i = 0; i < threads.gl_pathc; i++)
        count +=
            count_exceeding((int)strtol(strrchr(threads.gl_pathv[i], '/') + 1, NULL, 10), &rights);
    printf("with more rights: %d\n", count);
}

static long forbid_new_processes(void) {
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_clone, 1, 0),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_KILL_PROCESS),
    };
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) ||
           prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){COUNT(steps), steps});
}

/* Were a child to keep the memory that code arrives in, it could run code as its parent. */
static long count_shared_memory_in_child(void) {
    fflush(stdout);
    if (fork() == 0) {
        FILE *maps = fopen("/proc/self/maps", "r");
        int count = 0;
        for (char line[500]; maps && fgets(line, sizeof line, maps);)
            count += strstr(line, "SYSV") != NULL;
        _exit(count);
    }
    int status;
    return wait(&status) < 0 || status;
}

static long drop(const char *how) {
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    if (strcmp(how, "user") == 0)
        return setgroups(0, NULL) || setgid(NOBODY) || setuid(NOBODY);
    if (strcmp(how, "group") == 0)
        return setresgid(NOBODY, NOBODY, NOBODY);
    if (strcmp(how, "capabilities") == 0)
        return syscall(SYS_capset, &header, (struct __user_cap_data_struct[2]){0});
    if (strcmp(how, "bounding-set") == 0)
        return prctl(PR_CAPBSET_DROP, CAP_CHOWN, 0, 0, 0);
    if (strcmp(how, "seccomp") == 0)
        return forbid_new_processes();
    if (strcmp(how, "fork") == 0)
        return count_shared_memory_in_child();
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
}

int main(int argc, char **argv) {
    RUN_HOT(before);
    if (drop(argv[argc - 1]) != 0)
        return 1;
    report();
    RUN_HOT(after);
    report();
    return 0;
}
