/* Gets hot in a family of processes, in the way that the argument names, and says what it can see
 * of children that it did not start. */
#define _GNU_SOURCE
#include "../../hot.h"

#include <errno.h>
#include <sched.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

static uint64_t step(int round) {
    uint64_t hash = 0;
    for (int i = 0; i < 300; i++)
        hash = mix(hash, noise(round, i));
    return hash;
}

static void get_hot(void) {
    RUN_HOT(step);
    fflush(stdout);
}

static void end(const char *how) {
    if (strcmp(how, "_exit") == 0)
        _exit(0);
    if (strcmp(how, "quick_exit") == 0)
        quick_exit(0);
    if (strcmp(how, "exit_group") == 0)
        syscall(SYS_exit_group, 0);
    if (strcmp(how, "daemon") == 0 && daemon(true, true) == 0)
        _exit(0);
    raise(SIGKILL);
}

static void reap_all(int options) {
    int reaped = 0;
    while (waitpid(-1, NULL, options) > 0)
        reaped++;
    printf("reaped %d\n", reaped);
}

static void run_workers(const char *how_they_end) {
    for (int i = 0; i < 2; i++) {
        if (fork() == 0) {
            get_hot();
            end(how_they_end);
        }
    }
    reap_all(0);
}

/* The new image reports any child that it has. */
static void replace_image(const char *how, char *self) {
    char *words[] = {self, "look", NULL};
    if (strcmp(how, "execl") == 0)
        execl(self, self, "look", NULL);
    if (strcmp(how, "execle") == 0)
        execle(self, self, "look", NULL, environ);
    if (strcmp(how, "execvp") == 0)
        execvp(self, words);
    syscall(SYS_execve, self, words, environ);
}

static void look(void) {
    siginfo_t info;
    long result = waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT | __WALL);
    printf("no children: %d\n", result == -1 && errno == ECHILD);
}

static void fork_into_new_namespace(void) {
    if (unshare(CLONE_NEWPID) != 0)
        perror("unshare");
    get_hot();
    if (fork() == 0) {
        printf("the first child is number %d\n", getpid());
        get_hot();
        exit(0);
    }
    reap_all(0);
}

/* Through a file that was opened while /proc was in reach. */
static void change_root(void) {
    char path[64];
    snprintf(path, sizeof path, "/proc/self/task/%d/children", getpid());
    FILE *children = fopen(path, "r");
    get_hot();
    if (!children || chroot(".") != 0)
        exit(1);
    printf("no children: %d\n", fgetc(children) == EOF);
    fclose(children);
}

static volatile sig_atomic_t child_signals;

static void count_signal(int number) {
    child_signals += number == SIGCHLD;
}

static void stop_and_continue_group(void) {
    pid_t worker = fork();
    if (worker == 0) {
        setpgid(0, 0);
        signal(SIGCHLD, count_signal);
        get_hot();
        kill(0, SIGSTOP);
        printf("SIGCHLD came %d times\n", child_signals);
        exit(0);
    }
    if (worker < 0 || waitpid(worker, NULL, WUNTRACED) != worker)
        exit(1);
    sleep_us(50000); /* for any other member of the group to stop too */
    kill(-worker, SIGCONT);
    reap_all(0);
}

int main(int argc, char **argv) {
    const char *what = argv[1], *how = argv[argc - 1];
    if (strcmp(what, "subreaper") == 0) {
        prctl(PR_SET_CHILD_SUBREAPER, 1);
        run_workers(how);
    } else if (strcmp(what, "workers") == 0) {
        run_workers(how);
    } else if (strcmp(what, "adopt") == 0) { /* runs the rest of the command line */
        prctl(PR_SET_CHILD_SUBREAPER, 1);
        if (fork() == 0)
            execv(argv[2], argv + 2);
        reap_all(0);
    } else if (strcmp(what, "exec") == 0) {
        get_hot();
        replace_image(how, argv[0]);
    } else if (strcmp(what, "failed-exec") == 0) {
        printf("%d\n", execl("/nonexistent", "", NULL) == -1 && errno == ENOENT);
        get_hot();
    } else if (strcmp(what, "wait-all") == 0) {
        get_hot();
        reap_all(__WALL);
    } else if (strcmp(what, "unshare") == 0) {
        fork_into_new_namespace();
    } else if (strcmp(what, "chroot") == 0) {
        change_root();
    } else if (strcmp(what, "stop") == 0) {
        stop_and_continue_group();
    } else {
        look();
    }
    return 0;
}
