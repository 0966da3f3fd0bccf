/* Unwinds through a hot function: for a backtrace, from a signal, to exit a thread and to cancel
 * one. Meant for -fexceptions, under which only the unwinder can run a thread's clean-ups. */
#include "../../hot.h"

#include <execinfo.h>
#include <pthread.h>
#include <signal.h>
#include <unistd.h>

enum { MOST_FRAMES = 200 };

static void *outermost;
static volatile int sink;

static void *outermost_frame(void) {
    void *frames[MOST_FRAMES];
    return frames[backtrace(frames, MOST_FRAMES) - 1];
}

static void nothing(void) {
}

static void trace(void) {
    printf("backtrace is whole: %d\n", outermost_frame() == outermost);
}

static void trace_in_handler(int number) {
    (void)number;
    trace();
}

static void signal_self(void) {
    raise(SIGUSR1);
}

static void leave(void) {
    pthread_exit(NULL);
}

static void await_cancel(void) {
    pthread_cancel(pthread_self());
    pause();
}

static void call(void (*action)(void)) {
    action();
    sink++;
}

static void (*volatile call_indirectly)(void (*)(void)) = call;

static void report(void *what) {
    printf("cleaned up after %s\n", (const char *)what);
}

static void *run_thread(void *action) {
    pthread_cleanup_push(report, action == (void *)leave ? "exit" : "cancel");
    call_indirectly((void (*)(void))action);
    pthread_cleanup_pop(0);
    return NULL;
}

static void warm_up(void) {
    for (int i = 0; i < 20 * ROUNDS; i++)
        call_indirectly(nothing);
    wait_for_compiler();
}

static void in_thread(void (*action)(void)) {
    pthread_t thread;
    pthread_create(&thread, NULL, run_thread, (void *)action);
    pthread_join(thread, NULL);
}

int main(void) {
    warm_up();
    outermost = outermost_frame();
    sigaction(SIGUSR1, &(struct sigaction){.sa_handler = trace_in_handler}, NULL);
    call_indirectly(trace);
    warm_up();
    call_indirectly(signal_self);
    warm_up();
    in_thread(leave);
    warm_up();
    in_thread(await_cancel);
    return 0;
}
