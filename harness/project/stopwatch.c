/* Usage: stopwatch REPORT INPUT OUTPUT COMMAND...
 * Runs a whole program and writes one line to REPORT: the errno of starting it, its wait status,
 * its start, elapsed and CPU time in ns, and its peak memory in kB. It is a program of its own
 * because a child's peak memory starts at its parent's, and aotjit's is large. */
#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* The output is kept in memory, which a program that prints without end must not fill. */
static const rlim_t LARGEST_FILE_BYTES = (rlim_t)2 << 30;

static int64_t now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

static int64_t in_ns(struct timeval time) {
    return (int64_t)time.tv_sec * 1000000000 + (int64_t)time.tv_usec * 1000;
}

static pid_t program;

/* The program itself may ignore a request to end. */
static void kill_program(int signal_number) {
    if (program > 0)
        kill(program, SIGKILL);
    _Exit(128 + signal_number);
}

int main(int argc, char **argv) {
    if (argc < 5) {
        fputs("usage: stopwatch REPORT INPUT OUTPUT COMMAND...\n", stderr);
        return 2;
    }
    const char *report_path = argv[1], *input_path = argv[2], *output_path = argv[3];
    for (int stream = 0; stream < 2; stream++) {
        if (!freopen(stream ? output_path : input_path, stream ? "w" : "r",
                     stream ? stdout : stdin)) {
            perror(stream ? output_path : input_path);
            return 1;
        }
    }
    struct rlimit file_size = {0};
    getrlimit(RLIMIT_FSIZE, &file_size);
    if (file_size.rlim_cur > LARGEST_FILE_BYTES)
        file_size.rlim_cur = LARGEST_FILE_BYTES;
    setrlimit(RLIMIT_FSIZE, &file_size);

    signal(SIGTERM, kill_program);
    int status = 0;
    struct rusage usage = {0};
    const int64_t start_ns = now_ns();
    const int start_errno = posix_spawnp(&program, argv[4], NULL, NULL, argv + 4, environ);
    while (!start_errno && wait4(program, &status, 0, &usage) < 0 && errno == EINTR)
        continue;
    const int64_t elapsed_ns = now_ns() - start_ns;

    FILE *report = fopen(report_path, "w");
    if (!report) {
        perror(report_path);
        return 1;
    }
    fprintf(report, "%d %d %" PRId64 " %" PRId64 " %" PRId64 " %ld\n", start_errno, status,
            start_ns, elapsed_ns, in_ns(usage.ru_utime) + in_ns(usage.ru_stime), usage.ru_maxrss);
    return fclose(report) == 0 ? 0 : 1;
}
