/* The compile server, which `aotjit serve` runs as `server SOCKET MEGABYTES COMPILER`. */
#include "jit/server/client.h"
#include "jit/server/heartbeat.h"
#include "jit/server/listener.h"
#include "jit/server/log.h"
#include "jit/server/store.h"

#include <fcntl.h>
#include <malloc.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <unistd.h>

enum { MOST_CLIENTS = 4096, STACK_BYTES = 256 << 10, SHORTAGE_PAUSE_US = 10000 };

static _Atomic unsigned client_count;

static void *run_client(void *socket) {
    client_serve(GPOINTER_TO_INT(socket));
    close(GPOINTER_TO_INT(socket));
    client_count--;
    return NULL;
}

/* A client that is turned away compiles by itself. */
static void admit_client(int listener) {
    int socket = accept4(listener, NULL, NULL, SOCK_CLOEXEC);
    if (socket < 0) {
        usleep(SHORTAGE_PAUSE_US);
        return;
    }
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    pthread_t thread;
    if (++client_count > MOST_CLIENTS ||
        pthread_create(&thread, &attributes, run_client, GINT_TO_POINTER(socket)) != 0) {
        client_count--;
        close(socket);
    }
    pthread_attr_destroy(&attributes);
}

static int open_signals(void) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGCHLD);
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN) { /* as it is under nohup */
        signal(SIGHUP, SIG_DFL);
        sigaddset(&signals, SIGHUP);
    }
    signal(SIGCHLD, SIG_DFL);
    signal(SIGPIPE, SIG_IGN);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    return signalfd(-1, &signals, SFD_CLOEXEC);
}

static void serve_until_signalled(int listener, int signals) {
    for (struct pollfd watched[] = {{listener, POLLIN, 0}, {signals, POLLIN, 0}};;) {
        if (poll(watched, G_N_ELEMENTS(watched), -1) <= 0)
            continue;
        if (watched[0].revents)
            admit_client(listener);
        struct signalfd_siginfo received;
        if (!watched[1].revents || read(signals, &received, sizeof received) <= 0)
            continue;
        if (received.ssi_signo != SIGCHLD)
            return;
        store_tidy();
    }
}

/* Or the log might be written to a client. */
static void fill_closed_streams(void) {
    int file;
    while ((file = open("/dev/null", O_RDWR)) >= 0 && file <= STDERR_FILENO)
        continue;
    close(file);
}

static void allow_many_clients(void) {
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    mallopt(M_ARENA_MAX, 1); /* or each thread's heap would keep what it once had */
}

int main(int argc, char **argv) {
    if (argc != 4) {
        fputs("This is the compile server. `aotjit serve SOCKET` starts it.\n", stderr);
        return 2;
    }
    /* Half is for what it keeps, and half for the messages that are under way. */
    size_t half_bytes = (size_t)strtoull(argv[2], NULL, 10) << 19;
    store_start(half_bytes);
    client_set_room(half_bytes);
    worker_set_compiler(argv[3]);
    fill_closed_streams();
    allow_many_clients();
    int signals = open_signals(), listener;
    const char *error = listener_open(argv[1], &listener);
    if (error) {
        fprintf(stderr, "aotjit: cannot listen on \"%s\": %s\n", argv[1], error);
        return 1;
    }
    heartbeat_start_thread();
    log_line("listening on %s", argv[1]);
    serve_until_signalled(listener, signals);
    listener_remove();
    worker_stop_all();
    _exit(0); /* other threads are still at work */
}
