/* A run in memory: all that was measured, and nothing derived from it.
 *
 *   Run -> Group (a workload, kernel and size) -> Cell (a variant) -> Process -> Phase -> Batch
 *
 * Each struct owns what it points to, unless the field is const. Strings are UTF-8; arrays are
 * never NULL. Times named `..._at_ns` count from the launch of their process, and leave out
 * the time for which it waited for a turn. */
#pragma once

#include "driver/support/fields.h"

#include <stdbool.h>
#include <stdint.h>

enum { MAX_CELLS = 100000, MAX_ROUNDS = 1000 };

#define CLAIMS_FILE "claims.ini"

/* How the warning on a whole program that ended with an error begins. */
#define EXIT_STATUS_WARNING "it exits with status "

typedef enum {
    CELL_OK,
    CELL_BUILD_FAILED,
    CELL_CRASHED,
    CELL_TIMEOUT,
    CELL_MISMATCH,
    CELL_SKIPPED,
    CELL_NO_WORK, /* has samples like CELL_OK, but its time a call is the harness's own */
    CELL_STATUS_COUNT,
} CellStatus;

/* Calls timed together. The first batches are single calls; later ones grow to about 0.5 ms. */
typedef struct {
    int64_t start_at_ns;
    int64_t elapsed_ns; /* in the kernel, so without workload_reset; stored to 4 digits; may be 0 */
    int64_t calls;      /* at least 1 */
} Batch;

/* The calls before workload_shift, or those after it. */
typedef struct {
    uint64_t checksum;
    bool settled;    /* it became steady, and had the calls that its workload needs */
    GArray *batches; /* Batch, in order, from the very first call, while the process ran alone */
    GArray *turns;   /* Batch: then, in turns with its round's others; none if it cannot take any */
} Phase;

/* A line of the VM's event log. */
typedef struct {
    const char *kind; /* "compiled", "deopt", ... */
    int64_t at_ns;
    json_t *fields; /* the rest of the line: "function", "level", "speculated", ... */
} VmEvent;

enum { EVENTS_KEPT_PER_KIND = 48 };

typedef struct {
    int round; /* from 0; a group's processes of one round ran side by side */
    int64_t setup_at_ns;
    int64_t setup_ns;
    Phase main;    /* at least one batch */
    Phase shifted; /* no batches when the workload has no workload_shift */
    int64_t exit_at_ns;
    int64_t cpu_ns; /* user and system time of all threads */
    int64_t peak_rss_kb;
    double empty_call_ns; /* an empty kernel in the same loop; 0 when not measured */
    GArray *events;       /* VmEvent, in order: the first EVENTS_KEPT_PER_KIND of each kind */
    json_t *event_counts; /* kind -> how many there were, kept or not */
} Process;

typedef struct {
    char *variant;
    CellStatus status;
    char *message; /* the cause of a status other than ok, or a warning; else NULL */
    bool has_checksum;
    uint64_t checksum;
    double build_ms;      /* with training; 0 when nothing was built */
    int64_t binary_bytes; /* 0 when nothing was built */
    bool uses_model;      /* it was built with a predicted profile */
    json_t *branches; /* how the model fares on them, as jit/trainer/main.c prints it; or NULL */
    int64_t server_cpu_ns; /* of its compile server, for all its processes; 0 if it had none */
    GArray *startup_ns;    /* double: whole processes that set up and make one call */
    GPtrArray *processes;  /* Process, by round. Both are empty unless cell_has_samples. */
} Cell;

typedef struct {
    char *name;
    char *summary;
    char *location;   /* what to give `aotjit bench` to run it again; not quoted */
    char *hash;       /* of its flags, its sources and the files that its cases name */
    char *baseline;   /* the variant that the others are compared with */
    bool has_cases;   /* its sizes are labels, not numbers */
    bool is_program;  /* a whole program: each process is one batch of one call, from launch to exit
                       */
    char *typed;      /* the quoted options that describe it, if it had no workload.ini; or NULL */
    char *package;    /* the name and version of the source that it builds, or NULL */
    char *commit;     /* of its own git repository, perhaps with "-dirty"; or NULL */
    json_t *sources;  /* file name -> its text, or null if it was too long; NULL in early runs */
    bool tuned;       /* the suite's own compiler was tuned on it */
    double tolerance; /* relative, between checksums read as doubles; 0 for exact */
    char *claims;     /* the text of its claims.ini, or NULL */
    GPtrArray *notes; /* char *: what a reader should know, such as a use of `libs` */
} RunWorkload;

typedef struct {
    char *name; /* with its options: "jit:inline=0" */
    char *family;
    char *summary;
    char *flags;   /* the compiler and its flags, or the runtime and its options */
    char *version; /* of that compiler or runtime */
} RunVariant;

/* Whether the PGO variants were trained on a case. Early runs did not store that. */
typedef enum { TRAINING_UNKNOWN, TRAINING_SEEN, TRAINING_UNSEEN } Training;

typedef struct {
    const RunWorkload *workload;
    char *kernel;
    char *size;
    Training training;
    GPtrArray *cells; /* Cell, in the order of the workload's variants */
} Group;

typedef struct {
    char *name;
    char *started;        /* ISO 8601, UTC */
    json_t *machine;      /* machine.json; docs/reference.md lists its keys */
    json_t *settings;     /* the options of `bench`: "quick", "processes", "min_time", ... */
    GPtrArray *variants;  /* RunVariant, the default ones first */
    GPtrArray *workloads; /* RunWorkload */
    GPtrArray *groups;    /* Group, by workload, then kernel, then size; finished ones only */
    int planned_groups;   /* more than groups->len when the run was interrupted */
    json_t *explanations; /* those that `aotjit explain` has added; see analyse/explanation.h */
    GPtrArray *damaged;   /* char *: sample files that could not be read, as "samples/NAME" */
} Run;

/* Constructors give empty arrays and copy their strings. */
Run *run_new(const char *name);
RunWorkload *run_add_workload(Run *run, const char *name);
RunVariant *run_add_variant(Run *run, const char *name);
Group *group_new(const RunWorkload *workload, const char *kernel, const char *size);
Cell *group_add_cell(Group *group, const char *variant);
Process *process_new(int round);
/* Counts the event, and keeps it unless there are enough of its kind. Takes `fields`. */
void process_add_event(Process *process, const char *kind, int64_t at_ns, json_t *fields);
/* How many guards of a kind, such as "value", its kept compiles have. */
int process_count_guards(const Process *process, const char *kind);

void run_free(Run *run);
void group_free(Group *group);
void process_free(Process *process);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Run, run_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Group, group_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Process, process_free)

/* Look-ups give NULL when there is none. */
const RunWorkload *run_find_workload(const Run *run, const char *name);
const RunVariant *run_find_variant(const Run *run, const char *name);
const Cell *group_find_cell(const Group *group, const char *variant);

/* The commit of its workloads, if those that have one agree; else NULL. */
const char *run_commit(const Run *run);

const char *training_name(Training training);    /* "", "yes" or "no" */
const char *cell_status_name(CellStatus status); /* "ok", "build-failed", ... */
bool cell_has_samples(const Cell *cell);         /* ok or no-work */
bool cell_failed(const Cell *cell);              /* neither of those, nor skipped */
bool cell_has_settled(const Cell *cell);         /* at least half of its processes have */

/* Whether the model of branches is known to have been trained on the cell's program. */
bool cell_is_familiar(const Cell *cell);
/* The group's, but a model that knows the program has seen every case. */
Training cell_training(const Group *group, const Cell *cell);

/* Whether two checksums are equal, or within `tolerance` of each other as doubles. */
bool checksums_agree(uint64_t a, uint64_t b, double tolerance);

/* "matrix/multiply/4". The caller frees it. */
char *group_name(const Group *group);

/* The shell command that measures a workload again as these variants. The caller frees it. */
char *workload_command(const RunWorkload *workload, const char *command, const char *variants);

/* The shell command that runs one cell again. The caller frees it. */
char *cell_command(const Group *group, const Cell *cell);
