#include "driver/measure/runner.h"

#include "driver/measure/shared_cpu.h"

#include <errno.h>
#include <sys/socket.h>
#include <unistd.h>

enum { OURS, THEIRS };

typedef struct {
    int64_t from_ns, until_ns;
} Pause;

static Pause *last_pause(const Runner *runner) {
    return &g_array_index(runner->pauses, Pause, runner->pauses->len - 1);
}

static bool await_answer(Runner *runner) {
    runner->waiting = false;
    /* Whatever else comes is the workload's, written to a descriptor that it does not own. */
    while (!runner->waiting && child_await(runner->launched->child, runner->socket[OURS]))
        runner->waiting = recv(runner->socket[OURS], &runner->answer, sizeof runner->answer,
                               MSG_TRUNC) == sizeof runner->answer;
    if (runner->waiting)
        g_array_append_vals(runner->pauses, &(Pause){.from_ns = monotonic_ns()}, 1);
    return runner->waiting;
}

static bool give_order(Runner *runner, OrderKind kind, int64_t untimed_calls, int64_t calls) {
    if (!runner->waiting)
        return false;
    const TurnOrder order = {kind, untimed_calls, calls};
    last_pause(runner)->until_ns = monotonic_ns();
    send(runner->socket[OURS], &order, sizeof order, MSG_NOSIGNAL);
    return await_answer(runner);
}

Runner *runner_start(Trial *trial, int round, double steady_s) {
    if (!trial_is_alive(trial))
        return NULL;
    Runner *runner = g_new(Runner, 1);
    *runner = (Runner){.trial = trial,
                       .turns = {g_array_new(false, false, sizeof(Batch)),
                                 g_array_new(false, false, sizeof(Batch))},
                       .pauses = g_array_new(false, false, sizeof(Pause))};
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, runner->socket) != 0)
        g_error("socketpair: %s", g_strerror(errno));
    runner->launched =
        harness_launch_timed(trial, round, steady_s, runner->socket[THEIRS], shared_cpu_number());
    await_answer(runner);
    return runner;
}

bool runner_call(Runner *runner, int64_t untimed_calls, int64_t calls) {
    return give_order(runner, ORDER_CALL, untimed_calls, calls);
}

bool runner_settle(Runner *runner) {
    return give_order(runner, ORDER_SETTLE, 0, 0);
}

bool runner_end_phase(Runner *runner) {
    runner->phase = 1;
    return give_order(runner, ORDER_END_PHASE, 0, 0);
}

void runner_keep_turn(Runner *runner, int64_t calls) {
    const Batch turn = {runner->answer.start_ns, runner->answer.elapsed_ns, calls};
    g_array_append_val(runner->turns[runner->phase], turn);
}

/* Times that are asked for in order take one pass over the pauses. */
typedef struct {
    const Runner *runner;
    guint passed;
    int64_t paused_ns;
} OwnClock;

static void leave_out_pauses(OwnClock *clock, int64_t *at_ns) {
    const GArray *pauses = clock->runner->pauses;
    const int64_t time_ns = clock->runner->launched->child->launched_ns + *at_ns;
    for (; clock->passed < pauses->len; clock->passed++) {
        const Pause *pause = &g_array_index(pauses, Pause, clock->passed);
        if (time_ns < pause->until_ns) {
            *at_ns -= MAX(time_ns - pause->from_ns, 0);
            break;
        }
        clock->paused_ns += pause->until_ns - pause->from_ns;
    }
    *at_ns -= clock->paused_ns;
}

static void complete_phase(const Runner *runner, int index, Phase *phase) {
    OwnClock clock = {.runner = runner};
    for (guint i = 0; i < phase->batches->len; i++)
        leave_out_pauses(&clock, &g_array_index(phase->batches, Batch, i).start_at_ns);
    for (guint i = 0; i < runner->turns[index]->len; i++) {
        Batch turn = g_array_index(runner->turns[index], Batch, i);
        turn.start_at_ns -= runner->launched->child->launched_ns;
        leave_out_pauses(&clock, &turn.start_at_ns);
        g_array_append_val(phase->turns, turn);
    }
    /* The survey knows better than one process whether a change in speed was the code's. */
    if (index == 0 && phase->turns->len > 0 && runner->trial->span_state == SPAN_FOUND)
        phase->settled = true;
    if (runner->vm_unfinished[index])
        phase->settled = false;
}

static void complete(const Runner *runner, Process *process) {
    complete_phase(runner, 0, &process->main);
    complete_phase(runner, 1, &process->shifted);
    for (guint i = 0; i < process->events->len; i++)
        leave_out_pauses(&(OwnClock){.runner = runner},
                         &g_array_index(process->events, VmEvent, i).at_ns);
    leave_out_pauses(&(OwnClock){.runner = runner}, &process->exit_at_ns);
}

Process *runner_finish(Runner *runner) {
    if (!runner)
        return NULL;
    while (runner->waiting)
        runner_end_phase(runner);
    Process *process = harness_judge(runner->trial, runner->launched);
    if (process)
        complete(runner, process);
    launched_free(runner->launched);
    close(runner->socket[OURS]);
    close(runner->socket[THEIRS]);
    g_array_unref(runner->turns[0]);
    g_array_unref(runner->turns[1]);
    g_array_unref(runner->pauses);
    g_free(runner);
    return process;
}

void runner_dismiss(Runner *runner) {
    g_autoptr(Process) process G_GNUC_UNUSED = runner_finish(runner);
}
