#include "driver/build/builder.h"

struct Builder {
    GHashTable *workspaces; /* Workload -> Workspace */
    GHashTable *by_request; /* text that names a request -> Program */
    GPtrArray *programs;
};

Builder *builder_new(void) {
    Builder *builder = g_new(Builder, 1);
    builder->workspaces = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)workspace_close);
    builder->by_request = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    builder->programs = g_ptr_array_new_with_free_func((GDestroyNotify)program_free);
    return builder;
}

void builder_free(Builder *builder) {
    g_ptr_array_unref(builder->programs);
    g_hash_table_unref(builder->by_request);
    g_hash_table_unref(builder->workspaces);
    g_free(builder);
}

const Program *builder_request(Builder *builder, const Workload *workload, const Variant *variant,
                               const char *size, GError **error) {
    if (!variant->file->per_size && !workload->size_macro)
        size = NULL;
    g_autofree char *request = g_strjoin("/", workload->name, variant->name, size, NULL);
    Program *program = g_hash_table_lookup(builder->by_request, request);
    if (program)
        return program;

    Workspace *workspace = g_hash_table_lookup(builder->workspaces, workload);
    if (!workspace && (workspace = workspace_open(workload, error)))
        g_hash_table_insert(builder->workspaces, (void *)workload, workspace);
    if (!workspace || !workspace_add_variant(workspace, variant->file, error))
        return NULL;
    program = program_new(workload, workspace, variant, size);
    g_ptr_array_add(builder->programs, program);
    g_hash_table_insert(builder->by_request, g_steal_pointer(&request), program);
    return program;
}

static void harness_step(void *program, void *timeout_s G_GNUC_UNUSED) {
    program_make_harness(program);
}

static void describe_step(void *program, void *timeout_s G_GNUC_UNUSED) {
    program_describe(program);
}

static void make_step(void *program, void *timeout_s) {
    program_make(program, *(double *)timeout_s);
}

/* Names what a step makes for a program. */
typedef char *Product(const Program *program);

static char *harness_product(const Program *program) {
    return g_strdup(program->workspace->path);
}

static char *describe_product(const Program *program) {
    return g_strdup_printf("%p", (void *)program);
}

static char *make_product(const Program *program) {
    return g_build_filename(program->workspace->path, program_setting(program, "PROGRAM"), NULL);
}

/* Runs a step for the first program of each product, and gives its outcome to the others. */
static void run_step(const Builder *builder, GFunc step, Product *product_of, double timeout_s) {
    g_autoptr(GHashTable) makers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree const Program **maker_of = g_new0(const Program *, builder->programs->len);
    GThreadPool *pool =
        g_thread_pool_new(step, &timeout_s, (int)g_get_num_processors(), true, NULL);
    for (guint i = 0; i < builder->programs->len; i++) {
        Program *program = builder->programs->pdata[i];
        if (program->status != CELL_OK)
            continue;
        g_autofree char *product = product_of(program);
        maker_of[i] = g_hash_table_lookup(makers, product);
        if (maker_of[i])
            continue;
        g_hash_table_insert(makers, g_steal_pointer(&product), program);
        g_thread_pool_push(pool, program, NULL);
    }
    g_thread_pool_free(pool, false, true);
    for (guint i = 0; i < builder->programs->len; i++)
        if (maker_of[i])
            program_share_outcome(builder->programs->pdata[i], maker_of[i]);
}

bool builder_run(Builder *builder, double timeout_s, GError **error) {
    run_step(builder, harness_step, harness_product, timeout_s);
    run_step(builder, describe_step, describe_product, timeout_s);
    run_step(builder, make_step, make_product, timeout_s);
    child_kill_strays();

    /* That is no fault of the workload's, and must not be stored as one. */
    for (guint i = 0; i < builder->programs->len; i++) {
        const Program *program = builder->programs->pdata[i];
        if (program->shortage)
            return fail(error, STATUS_FAILED, "cannot build %s as %s: %s", program->workload->name,
                        program->variant->name, program->shortage);
    }
    return true;
}

static int compare_texts(const void *a, const void *b) {
    return g_strcmp0(a, b);
}

char *builder_inputs_hash(const Builder *builder, const Workload *workload) {
    g_autoptr(GHashTable) digests = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < builder->programs->len; i++)
        if (((Program *)builder->programs->pdata[i])->workload == workload)
            program_add_input_digests(builder->programs->pdata[i], digests);
    g_autoptr(GChecksum) hash = g_checksum_new(G_CHECKSUM_SHA256);
    g_autoptr(GList) sorted = g_list_sort(g_hash_table_get_keys(digests), compare_texts);
    for (const GList *digest = sorted; digest; digest = digest->next)
        g_checksum_update(hash, digest->data, -1);
    return g_strndup(g_checksum_get_string(hash), 16);
}
