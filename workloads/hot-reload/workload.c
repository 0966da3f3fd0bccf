/* How long is it from an edit until a running program is at full speed again?
 *
 * A call of either kernel is one such edit of the program in subject/, with a real rebuild.
 * `restart` ends gcc's build, rebuilds it and starts it again. `reload` rebuilds with aotjit-cc
 * under a program that goes on running. For both, full speed is within a fifth of gcc's build's
 * usual speed. */
#include <poll.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_MS = 20000 };

/* One way of building the program. */
typedef struct Side {
    const char *name, *compiler;
    int edition;
    pid_t program;
    FILE *reports;
} Side;

typedef struct State {
    char folder[32];
    int64_t records;
    long limit_ns;
    Side native, vm;
} State;

static void require(int condition, const char *problem) {
    if (!condition) {
        fprintf(stderr, "hot-reload: %s\n", problem);
        exit(1);
    }
}

/* The shell gets the paths from the environment. The build's directory has a link to our tools. */
static void rebuild(Side *side) {
    char command[512];
    snprintf(command, sizeof command,
             "set -e; out=$FOLDER/%s; build() { %s -O2 \"$@\"; };"
             "[ -e $out.o ] || build -c subject/main.c -o $out.o;"
             "build -DEDITION=%d subject/rules.c $out.o -o $out",
             side->name, side->compiler, ++side->edition);
    require(system(command) == 0, "the program does not build");
}

static void launch(const State *state, Side *side) {
    char command[128];
    snprintf(command, sizeof command, "AOTJIT_OPTIONS=reload exec $FOLDER/%s %ld %ld", side->name,
             (long)state->records, state->limit_ns);
    int ends[2];
    require(pipe(ends) == 0 && (side->program = fork()) >= 0, "the program does not start");
    if (!side->program) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(ends[1], STDOUT_FILENO);
        execl("/bin/sh", "sh", "-c", command, NULL);
        _exit(1);
    }
    close(ends[1]);
    side->reports = fdopen(ends[0], "r");
}

static void stop(Side *side) {
    if (!side->program)
        return;
    kill(side->program, SIGKILL);
    waitpid(side->program, NULL, 0);
    fclose(side->reports);
    side->program = 0;
}

static long next_report(const Side *side) {
    char line[32];
    struct pollfd wait = {fileno(side->reports), POLLIN, 0};
    require(poll(&wait, 1, PATIENCE_MS) == 1 && fgets(line, sizeof line, side->reports),
            "the program has not reached full speed");
    return strtol(line, NULL, 10);
}

void *workload_setup(int64_t records) {
    static State state = {.folder = "/tmp/hot-reload-XXXXXX",
                          .native = {"native", "${GCC:-gcc}"},
                          .vm = {"vm", "\"${WORKLOAD%/*/*}/bin/aotjit-cc\""}};
    char *self = realpath("/proc/self/exe", NULL);
    require(self && mkdtemp(state.folder), "there is no folder to build in");
    setenv("WORKLOAD", self, 1);
    setenv("FOLDER", state.folder, 1);
    free(self);
    rebuild(&state.native);
    launch(&state, &state.native);
    state.limit_ns = next_report(&state.native) * 6 / 5;
    stop(&state.native);
    state.records = records;
    return &state;
}

uint64_t restart(void *data) {
    State *state = data;
    stop(&state->native);
    rebuild(&state->native);
    launch(state, &state->native);
    return next_report(&state->native) == state->native.edition;
}

/* The first call, which is a warm-up, starts the program. */
uint64_t reload(void *data) {
    State *state = data;
    rebuild(&state->vm);
    if (!state->vm.program)
        launch(state, &state->vm);
    return next_report(&state->vm) == state->vm.edition;
}

void workload_teardown(void *data) {
    State *state = data;
    stop(&state->native);
    stop(&state->vm);
    require(system("rm -r \"$FOLDER\"") == 0, "its folder cannot be removed");
}
