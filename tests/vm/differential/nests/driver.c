/* Takes each nest of a program through one or more phases. In a phase, steady calls make the VM
 * compile the nest, and then probes try what that code was not made for. Each later phase changes
 * the steady calls, so that guards fail and the nest is compiled again.
 *
 * usage: PROGRAM SEED [FIRST]
 *
 * Prints "nest N" as it starts each from FIRST on, and ends with status 1 at the first difference.
 * gcc builds the driver, so that the VM compiles nothing but nests. */
#include <err.h>
#include <sys/wait.h>
#include <unistd.h>

#include "inputs.h"

enum {
    PHASE_HEAT = 50000, /* calls and laps; well over the threshold that nests.sh sets */
    PROBES = 48,
    ATTEMPTS = 40,
    FEW_LAPS = 8,
    PATIENCE_SECONDS = 60,
};

/* Null unless aotjit-cc links the program. */
extern unsigned aotjit_vm_changes(void) __attribute__((weak));

typedef struct Trial {
    const Nest *reference, *tested;
    Call steady[STEADY_CALLS];
    Random random;
} Trial;

static unsigned code_changes(void) {
    return aotjit_vm_changes ? aotjit_vm_changes() : 0;
}

static bool plan_all(Call calls[STEADY_CALLS], const Nest *reference, int least_laps) {
    int laps = 0;
    for (int i = 0; i < STEADY_CALLS; i++) {
        if (!call_plan(&calls[i], reference))
            return false;
        laps += calls[i].laps;
    }
    return laps >= least_laps * STEADY_CALLS;
}

/* Prefers calls that do some work. False if it finds none that are defined. */
static bool begin_phase(Trial *trial, bool is_first) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        Call calls[STEADY_CALLS];
        memcpy(calls, trial->steady, sizeof calls);
        if (is_first || chance(&trial->random, 25))
            inputs_choose_steady(calls, &trial->random);
        int changes = (int)(is_first ? PICK(&trial->random, 0, 0, 1) : PICK(&trial->random, 2, 4));
        while (changes--)
            inputs_change(calls, STEADY_CALLS, &trial->random);
        if (plan_all(calls, trial->reference, attempt < ATTEMPTS / 2 ? FEW_LAPS : 0)) {
            memcpy(trial->steady, calls, sizeof calls);
            return true;
        }
    }
    return false;
}

static void warm_up(const Trial *trial) {
    for (int heat = 0; heat < PHASE_HEAT;)
        for (const Call *call = trial->steady; call < trial->steady + STEADY_CALLS; call++) {
            call_check(call, trial->tested);
            heat += 1 + call->laps;
        }
}

static void probe(const Trial *trial, int index) {
    Random random = random_from(trial->random.state, index);
    Call call = trial->steady[index % STEADY_CALLS];
    for (int changes = (int)PICK(&random, 1, 1, 2, 3); changes > 0; changes--)
        inputs_change(&call, 1, &random);
    if (call_plan(&call, trial->reference))
        call_check(&call, trial->tested);
}

/* A failed guard costs the code its place, and a compile costs as much as a hundred forks. So a
 * child probes until the code is gone, and the next child starts from the parent's, which is
 * intact. A child's status is one more than the number of probes done, or 1 for a difference. */
static void probe_all(const Trial *trial) {
    for (int done = 0; done < PROBES;) {
        pid_t child = fork();
        if (child == 0) {
            alarm(PATIENCE_SECONDS);
            for (unsigned before = code_changes(); done < PROBES && code_changes() == before;)
                probe(trial, done++);
            _exit(1 + done);
        }
        int status;
        if (child < 0 || waitpid(child, &status, 0) < 0)
            err(2, "running probes");
        if (WIFSIGNALED(status))
            printf("differs: %s\n", strsignal(WTERMSIG(status)));
        if (WIFSIGNALED(status) || WEXITSTATUS(status) <= 1 + done)
            exit(1);
        done = WEXITSTATUS(status) - 1;
    }
}

static void try_nest(const Nest *reference, const Nest *tested, int seed) {
    Trial trial = {reference, tested, .random = random_from(tested->number, 2 + seed)};
    printf("nest %d\n", tested->number);
    memory_reset(tested);
    int phases = (int)PICK(&trial.random, 1, 1, 1, 1, 2, 2, 3);
    for (int phase = 0; phase < phases && begin_phase(&trial, phase == 0); phase++) {
        alarm(PATIENCE_SECONDS);
        warm_up(&trial);
        alarm(0);
        if (getenv("EARLY_ROUNDS_ONLY")) /* to train an image */
            return;
        probe_all(&trial);
    }
}

int main(int argc, char **argv) {
    if (argc < 2 || argc > 3)
        errx(2, "usage: %s SEED [FIRST]", argv[0]);
    setvbuf(stdout, NULL, _IOLBF, 0);
    call_catch_signals();
    for (int i = 0; tested_nests[i]; i++)
        if (argc == 2 || tested_nests[i]->number >= atoi(argv[2]))
            try_nest(reference_nests[i], tested_nests[i], atoi(argv[1]));
    return 0;
}
