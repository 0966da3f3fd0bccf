#include "driver/support/observe.h"

#include "driver/support/stamp.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

enum { NONE = -1 };

/* From Linux 6.6: hand the CPU straight to us and back, instead of waking another. */
#ifndef SECCOMP_IOCTL_NOTIF_SET_FLAGS
#define SECCOMP_IOCTL_NOTIF_SET_FLAGS SECCOMP_IOW(4, __u64)
#define SECCOMP_USER_NOTIF_FD_SYNC_WAKE_UP 1UL
#endif

/* A system call that takes a path. It is described as the open(2) that it amounts to. */
typedef struct {
    int number;
    int directory, path, flags; /* which arguments these are */
    int implied_flags;
} Call;

static const Call CALLS[] = {
    {SYS_openat, 0, 1, 2, 0},
    {SYS_execve, NONE, 0, NONE, O_RDONLY},
    {SYS_newfstatat, 0, 1, NONE, O_PATH},
    {SYS_statx, 0, 1, NONE, O_PATH},
    {SYS_faccessat, 0, 1, NONE, O_PATH},
    {SYS_renameat2, 2, 3, NONE, O_WRONLY},
#ifdef SYS_renameat
    {SYS_renameat, 2, 3, NONE, O_WRONLY},
#endif
#ifdef SYS_openat2
    {SYS_openat2, 0, 1, NONE, O_RDWR},
    {SYS_faccessat2, 0, 1, NONE, O_PATH},
#endif
#ifdef SYS_open
    {SYS_open, NONE, 0, 1, 0},
    {SYS_creat, NONE, 0, NONE, O_WRONLY},
    {SYS_stat, NONE, 0, NONE, O_PATH},
    {SYS_access, NONE, 0, NONE, O_PATH},
    {SYS_rename, NONE, 1, NONE, O_WRONLY},
#endif
};
enum { CALL_COUNT = G_N_ELEMENTS(CALLS) };

/* All that was done with one path. */
typedef struct {
    char *stamp, *listing;
    bool opened, may_write, overwritten;
} Use;

typedef struct {
    void (*work)(void *data);
    void *data;
    const char *ignored;
    pid_t worker;     /* the thread that calls `work` */
    int listener;     /* -1 if it is not observed */
    int progress;     /* an eventfd, by which it says that it has begun, and then that it is done */
    GHashTable *uses; /* path -> Use */
} Observer;

static void use_free(Use *use) {
    g_free(use->stamp);
    g_free(use->listing);
    g_free(use);
}

/* The filter holds for this thread and for what it starts. It forbids nothing. Half of all these
 * calls are glibc's fstat, which is newfstatat without a path, so that is let through at once. */
static int install_filter(void) {
    enum { FIRST_CALL = 4, ALLOW = FIRST_CALL + CALL_COUNT, NOTIFY };
    enum { LOW_HALF = G_BYTE_ORDER == G_BIG_ENDIAN ? 4 : 0 };
    struct sock_filter code[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_newfstatat, 0, FIRST_CALL - 2),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args[3]) + LOW_HALF),
        BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, AT_EMPTY_PATH, ALLOW - FIRST_CALL,
                 NOTIFY - FIRST_CALL),
        [ALLOW] = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
        [NOTIFY] = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_USER_NOTIF),
    };
    for (int i = 0; i < CALL_COUNT; i++)
        code[FIRST_CALL + i] = (struct sock_filter)BPF_JUMP(
            BPF_JMP | BPF_JEQ | BPF_K, (__u32)CALLS[i].number, (__u8)(CALL_COUNT - i), 0);
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    return (int)syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER,
                        SECCOMP_FILTER_FLAG_NEW_LISTENER | SECCOMP_FILTER_FLAG_SPEC_ALLOW,
                        &(struct sock_fprog){G_N_ELEMENTS(code), code});
}

/* Linux 5.3 and 5.4 can stop a call for us, but not let it go on; they reject this flag. */
static bool can_let_calls_go_on(int listener) {
    struct seccomp_notif_resp answer = {.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
    return ioctl(listener, SECCOMP_IOCTL_NOTIF_SEND, &answer) != 0 && errno == ENOENT;
}

static void *try_filter(void *unused G_GNUC_UNUSED) {
    const int listener = install_filter();
    const bool usable = listener >= 0 && can_let_calls_go_on(listener);
    if (listener >= 0)
        close(listener);
    return GINT_TO_POINTER(usable);
}

static void *find_out_if_possible(void *unused G_GNUC_UNUSED) {
    void *possible = g_thread_join(g_thread_new("observe", try_filter, NULL));
    if (!possible)
        fputs("aotjit: warning: this kernel or sandbox does not let aotjit see which files are "
              "read (seccomp_unotify), so all is built again, and --resume cannot check them\n",
              stderr);
    return possible;
}

static void *run_worker(void *data) {
    Observer *observer = data;
    observer->worker = gettid();
    observer->listener = install_filter();
    ioctl(observer->listener, SECCOMP_IOCTL_NOTIF_SET_FLAGS, SECCOMP_USER_NOTIF_FD_SYNC_WAKE_UP);
    eventfd_write(observer->progress, 1);
    observer->work(observer->data);
    eventfd_write(observer->progress, 1);
    return NULL;
}

/* NULL if the call names none. */
static char *path_of(const struct seccomp_notif *request, const Call *call) {
    char name[PATH_MAX + 1] = "";
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    const struct iovec theirs = {(void *)(uintptr_t)request->data.args[call->path], PATH_MAX};
    process_vm_readv((pid_t)request->pid, &(struct iovec){name, PATH_MAX}, 1, &theirs, 1, 0);
    if (!*name || g_path_is_absolute(name))
        return *name ? g_build_filename("/", name + strspn(name, "/"), NULL) : NULL;
    const int descriptor =
        call->directory == NONE ? AT_FDCWD : (int)request->data.args[call->directory];
    g_autofree char *link = descriptor == AT_FDCWD
                                ? g_strdup_printf("/proc/%u/cwd", request->pid)
                                : g_strdup_printf("/proc/%u/fd/%d", request->pid, descriptor);
    g_autofree char *directory = g_file_read_link(link, NULL);
    return directory ? g_build_filename(directory, name, NULL) : NULL;
}

static bool is_under(const char *path, const char *directory) {
    const size_t length = strlen(directory);
    return strncmp(path, directory, length) == 0 && (path[length] == '/' || !path[length]);
}

static bool is_the_kernels(const char *path) {
    return is_under(path, "/proc") || is_under(path, "/sys") ||
           (is_under(path, "/dev") && !is_under(path, "/dev/shm"));
}

/* The loader's cache changes with any package; the libraries that it leads to are what counts. */
static bool is_ignored(const char *path, const char *ignored) {
    return is_under(path, ignored) || is_the_kernels(path) || g_str_equal(path, "/etc/ld.so.cache");
}

static void note_use(Observer *observer, const char *path, int flags) {
    Use *use = g_hash_table_lookup(observer->uses, path);
    if (!use) {
        use = g_new0(Use, 1);
        use->stamp = stamp_of(path, false);
        g_hash_table_insert(observer->uses, g_strdup(path), use);
    }
    if ((flags & O_PATH) || (flags & O_TMPFILE) == O_TMPFILE)
        return;
    use->opened = true;
    use->may_write |= (flags & O_ACCMODE) != O_RDONLY;
    use->overwritten |= (flags & O_ACCMODE) == O_WRONLY || (flags & (O_TRUNC | O_EXCL));
    if ((flags & O_DIRECTORY) && !use->listing)
        use->listing = stamp_of(path, true);
}

static void serve_request(Observer *observer) {
    struct seccomp_notif request = {0};
    if (ioctl(observer->listener, SECCOMP_IOCTL_NOTIF_RECV, &request) != 0)
        return;
    for (const Call *call = CALLS; call < CALLS + CALL_COUNT; call++) {
        if (call->number != request.data.nr || (pid_t)request.pid == observer->worker)
            continue;
        g_autofree char *path = path_of(&request, call);
        if (path && !is_ignored(path, observer->ignored))
            note_use(observer, path,
                     call->flags == NONE ? call->implied_flags
                                         : (int)request.data.args[call->flags]);
    }
    ioctl(
        observer->listener, SECCOMP_IOCTL_NOTIF_SEND,
        &(struct seccomp_notif_resp){.id = request.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE});
}

static void watch_worker(Observer *observer) {
    observer->progress = eventfd(0, EFD_CLOEXEC | EFD_SEMAPHORE);
    if (observer->progress < 0)
        g_error("eventfd: %s", g_strerror(errno));
    GThread *worker = g_thread_new("observed", run_worker, observer);
    TEMP_FAILURE_RETRY(eventfd_read(observer->progress, &(eventfd_t){0}));
    struct pollfd watched[] = {{observer->progress, POLLIN, 0}, {observer->listener, POLLIN, 0}};
    while (!watched[0].revents)
        if (poll(watched, G_N_ELEMENTS(watched), -1) > 0 && (watched[1].revents & POLLIN))
            serve_request(observer);
    if (observer->listener >= 0)
        close(observer->listener);
    g_thread_join(worker);
    close(observer->progress);
}

/* A file that is opened for update, as a database is, is an input for as long as it stays as it
 * was. One that came or went while the processes ran is taken for theirs. */
static bool was_written(const char *path, const Use *use) {
    g_autofree char *now = stamp_of(path, false);
    const bool was_missing = g_str_equal(use->stamp, STAMP_MISSING);
    return use->overwritten || was_missing != g_str_equal(now, STAMP_MISSING) ||
           (use->may_write && (was_missing || !g_str_equal(use->stamp, now)));
}

static void input_free(Input *input) {
    g_free(input->path);
    g_free(input->stamp);
    g_free(input);
}

static void sort_uses(GHashTable *uses, Observation *observation) {
    /* One file may go by several paths. The names in a directory that they write in are theirs. */
    g_autoptr(GHashTable) theirs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GHashTableIter each;
    char *path;
    Use *use;
    for (g_hash_table_iter_init(&each, uses);
         g_hash_table_iter_next(&each, (void **)&path, (void **)&use);) {
        if (!was_written(path, use))
            continue;
        char *plain = g_canonicalize_filename(path, NULL);
        g_hash_table_add(observation->written, g_strdup(path));
        g_hash_table_add(theirs, g_path_get_dirname(plain));
        g_hash_table_add(theirs, plain);
    }
    for (g_hash_table_iter_init(&each, uses);
         g_hash_table_iter_next(&each, (void **)&path, (void **)&use);) {
        g_autofree char *plain = g_canonicalize_filename(path, NULL);
        /* A link such as /etc/mtab may lead to the kernel's files. */
        g_autofree char *real = use->opened ? realpath(path, NULL) : NULL;
        if (g_hash_table_contains(theirs, plain) || (real && is_the_kernels(real)))
            continue;
        const Input input = {g_strdup(path), g_strdup(use->listing ? use->listing : use->stamp),
                             use->opened, use->listing != NULL};
        g_ptr_array_add(observation->inputs, g_memdup2(&input, sizeof input));
    }
}

Observation *observe(void (*work)(void *data), void *data, const char *ignored) {
    static GOnce possible = G_ONCE_INIT;
    g_autoptr(GHashTable) uses =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)use_free);
    Observer observer = {
        .work = work, .data = data, .ignored = ignored, .listener = -1, .uses = uses};
    if (g_once(&possible, find_out_if_possible, NULL))
        watch_worker(&observer);
    else
        work(data);
    Observation *observation = g_new(Observation, 1);
    *observation = (Observation){observer.listener >= 0,
                                 g_ptr_array_new_with_free_func((GDestroyNotify)input_free),
                                 g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    sort_uses(uses, observation);
    return observation;
}

void observation_free(Observation *observation) {
    g_ptr_array_unref(observation->inputs);
    g_hash_table_unref(observation->written);
    g_free(observation);
}
