#include "driver/support/parallel.h"

typedef struct {
    ParallelJob *job;
    void *context;
    GError **errors; /* one a job; the pool is handed their addresses */
} Jobs;

static void run_job(void *slot, void *data) {
    const Jobs *jobs = data;
    GError **error = slot;
    jobs->job((guint)(error - jobs->errors), jobs->context, error);
}

bool parallel_for(guint count, ParallelJob *job, void *context, GError **error) {
    g_autofree GError **errors = g_new0(GError *, count);
    Jobs jobs = {job, context, errors};
    GThreadPool *pool = g_thread_pool_new(run_job, &jobs, (int)g_get_num_processors(), true, NULL);
    for (guint i = 0; i < count; i++)
        g_thread_pool_push(pool, &errors[i], NULL);
    g_thread_pool_free(pool, false, true);

    bool succeeded = true;
    for (guint i = 0; i < count; i++) {
        if (errors[i] == NULL)
            continue;
        g_propagate_error(succeeded ? error : NULL, errors[i]);
        succeeded = false;
    }
    return succeeded;
}
