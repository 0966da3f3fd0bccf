/* Which cells a command is about, and their programs. */
#pragma once

#include "driver/build/builder.h"
#include "driver/measure/rounds.h"

/* Options as typed; NULL when not given. */
typedef struct {
    char *variants;
    char *also;
    char *also_for;
    char *baseline;
    char *filter;
    char *shard;
} Selection;

typedef struct {
    bool quick;
    int processes;     /* 0 for the default */
    double min_time_s; /* 0 for the default */
    double timeout_s;
    const char *out;
    const char *name; /* may be NULL */
    bool resume;
} BenchSettings;

/* A group that is yet to be measured. */
typedef struct {
    int index; /* its place in the run */
    const Workload *workload;
    const RunWorkload *record;
    const GPtrArray *variants; /* Variant */
    const char *kernel;
    const char *size;
    GPtrArray *programs; /* Program, like `variants`; filled by plan_build */
} Task;

typedef struct {
    Run *run;          /* with no groups */
    GPtrArray *tasks;  /* Task, by index */
    GPtrArray *blocks; /* arrays of Task, each measured together and on one machine */
    GPtrArray *workloads;
    GPtrArray *variant_lists;
    Builder *builder;
    json_t *data_files; /* see data_files.h */
} Plan;

/* Takes `workloads` (Workload). Writes no file. */
Plan *plan_new(GPtrArray *workloads, const Selection *selection, GError **error);
void plan_free(Plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_free)

/* The same selection of the same workloads, as they are at a git revision. */
Plan *plan_at_revision(const Plan *plan, const char *revision, const Selection *selection,
                       GError **error);

int tasks_cell_count(const GPtrArray *tasks);

/* Builds every program, and records each variant's flags in the run. */
bool plan_build(Plan *plan, double timeout_s, GError **error);

/* A hash of every cell's name and of all that went into its program. The caller frees it. */
char *plan_fingerprint(const Plan *plan);

/* A task's cells, ready to be checked. Free it with contest_clear. */
Contest task_begin(const Task *task, double timeout_s);
void contest_clear(Contest *contest);

/* What a workload is stored as. */
RunWorkload *plan_record_workload(Run *run, const Workload *workload, const char *baseline);
