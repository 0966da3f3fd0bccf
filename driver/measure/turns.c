#include "driver/measure/turns.h"

#include "driver/measure/shared_cpu.h"

#include <math.h>

/* A turn is longer for more data, since the others push it out of the caches. Its first calls
 * bring it back, and are not timed unless one call is far longer than that takes. */
static const double SHORTEST_TURN_NS = 500e3, TURN_NS_PER_KB = 250;
static const double LEAD_IN_SHARE = 0.4, CALL_NEEDS_NO_LEAD_IN = 8;

/* Lengths vary, so that turns cannot fall in step with a timer or with a kernel's own period. */
static const double TURN_JITTER = 0.25;

static const double NOTABLY_STOLEN = 0.02, SLOWED = 4;
enum { LEAST_TURNS = 2, MOST_SETTLES = 3, OVERTIME = 3, CONTENDED_ONE_IN = 4 };

/* A process in one phase. */
typedef struct {
    Runner *runner;
    double turn_ns, goal_ns;
    double goal_calls; /* if the workload has a span; it then takes the place of goal_ns */
    double pace_ns;
    double kept_ns, kept_calls, spent_ns; /* with the lead-ins */
    int kept_turns, taken_turns, stolen_turns, settles;
} Player;

/* The survey saw only the first phase. If calls are far slower now, its span would take too long.
 */
static int64_t span_calls_of(const Runner *runner) {
    const Trial *trial = runner->trial;
    const bool has_slowed = runner->phase > 0 && runner->answer.pace_ns > SLOWED * trial->pace_ns;
    return has_slowed ? 0 : trial->span.calls;
}

static Player player_new(Runner *runner, double turns_s) {
    const Trial *trial = runner->trial;
    Player player = {.runner = runner,
                     .turn_ns = SHORTEST_TURN_NS + TURN_NS_PER_KB * (double)trial->data_kb,
                     .goal_ns = turns_s * 1e9,
                     .pace_ns = runner->answer.pace_ns};
    const double span_calls = (double)span_calls_of(runner);
    /* Whole spans, as one may be just the period of the kernel's slow calls. */
    if (span_calls > 0)
        player.goal_calls = span_calls * ceil(player.goal_ns / (span_calls * trial->pace_ns));
    runner->vm_unfinished[runner->phase] = runner->answer.vm_unfinished;
    return player;
}

/* From 0; at 1 it has had its turns. */
static double progress_of(const Player *player) {
    if (!player->runner->waiting)
        return INFINITY;
    if (player->goal_calls > 0)
        return player->kept_calls / player->goal_calls;
    return fmin(player->kept_ns / player->goal_ns, (double)player->kept_turns / LEAST_TURNS);
}

static int64_t calls_in(const Player *player, double time_ns) {
    return (int64_t)ceil(time_ns / fmax(player->pace_ns, 0.1));
}

static int64_t next_calls(const Player *player) {
    const int64_t calls =
        calls_in(player, player->turn_ns * g_random_double_range(1 - TURN_JITTER, 1 + TURN_JITTER));
    return player->goal_calls > 0 ? MIN(calls, (int64_t)(player->goal_calls - player->kept_calls))
                                  : calls;
}

static int64_t lead_in_calls(const Player *player) {
    if (player->goal_calls > 0 || player->pace_ns > player->turn_ns * CALL_NEEDS_NO_LEAD_IN)
        return 0;
    return calls_in(player, player->turn_ns * LEAD_IN_SHARE);
}

/* What the VM has just changed makes the turns so far worthless. Returns whether to start again. */
static bool settle_again(Player *player) {
    Runner *runner = player->runner;
    bool *unfinished = &runner->vm_unfinished[runner->phase];
    const bool again = !*unfinished && player->settles++ < MOST_SETTLES && runner_settle(runner);
    *unfinished = !again || runner->answer.vm_unfinished;
    return again;
}

/* A turn from which time was stolen is made up for, while that is affordable. But no call of a
 * span can be left out: it may be the rare slow one. */
static bool take_turn(Player *player) {
    const int64_t untimed_calls = lead_in_calls(player), calls = next_calls(player);
    if (!runner_call(player->runner, untimed_calls, calls))
        return true;
    const TurnAnswer answer = player->runner->answer;
    if (answer.vm_was_active && settle_again(player))
        return false;
    const double took_ns = answer.pace_ns * (double)(untimed_calls + calls);
    const bool stolen = answer.stolen_share > NOTABLY_STOLEN;
    player->spent_ns += took_ns;
    player->stolen_turns += stolen;
    const bool in_time = player->spent_ns < OVERTIME * player->goal_ns ||
                         player->taken_turns < LEAST_TURNS * OVERTIME;
    player->taken_turns++;
    if (stolen && player->goal_calls == 0 && in_time)
        return true;
    runner_keep_turn(player->runner, calls);
    player->pace_ns = fmin(player->pace_ns * 2, answer.pace_ns);
    player->kept_ns += took_ns;
    player->kept_calls += (double)calls;
    player->kept_turns++;
    return true;
}

static Player *furthest_behind(Player *players, guint count) {
    Player *behind = NULL;
    for (guint i = 0; i < count; i++)
        if (progress_of(&players[i]) < (behind ? progress_of(behind) : 1))
            behind = &players[i];
    return behind;
}

static void start_over(Player *player) {
    Runner *runner = player->runner;
    g_array_set_size(runner->turns[runner->phase], 0);
    player->kept_ns = player->kept_calls = player->spent_ns = 0;
    player->kept_turns = 0;
}

/* So that the processes of a cell do not all meet the same part of a period. */
static void skip_into_span(Runner *runner) {
    const int64_t calls = (int64_t)(g_random_double() * (double)span_calls_of(runner));
    if (calls > 0)
        runner_call(runner, 0, calls);
}

static void play_phase(Runner *const *runners, guint count, double turns_s) {
    g_autofree Player *players = g_new(Player, count);
    shared_cpu_enter();
    for (guint i = 0; i < count; i++) {
        players[i] = player_new(runners[i], turns_s);
        skip_into_span(runners[i]);
    }
    for (Player *next; (next = furthest_behind(players, count));)
        if (!take_turn(next))
            start_over(next);
    int stolen = 0, taken = 0;
    for (guint i = 0; i < count; i++) {
        stolen += players[i].stolen_turns;
        taken += players[i].taken_turns;
    }
    shared_cpu_leave(stolen * CONTENDED_ONE_IN > taken);
}

static bool end_phase(Runner *const *runners, guint count) {
    bool another = false;
    for (guint i = 0; i < count; i++)
        another |= runner_end_phase(runners[i]);
    return another;
}

void turns_run(Trial *const *trials, guint count, int round, double turns_s) {
    bool any_confined = false;
    for (guint i = 0; i < count; i++)
        any_confined |= trials[i]->program->variant->cpus > 0;
    shared_cpu_prepare(any_confined);

    g_autofree Runner **runners = g_new(Runner *, count);
    guint started = 0;
    for (guint i = 0; i < count; i++)
        if ((runners[started] = runner_start(trials[i], round, trials[i]->alone_s)))
            started++;
    do
        play_phase(runners, started, turns_s);
    while (end_phase(runners, started));
    for (guint i = 0; i < started; i++) {
        Trial *trial = runners[i]->trial;
        trial_add_process(trial, runner_finish(runners[i]));
    }
    shared_cpu_note_busy();
}
