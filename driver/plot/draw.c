#include "driver/plot/draw.h"

#include "driver/plot/layout.h"
#include "driver/plot/script.h"
#include "driver/plot/svg.h"
#include "driver/support/error.h"
#include "driver/support/files.h"

/* gnuplot takes longer to find its fonts than to draw a plot, so each process draws several. */
enum { MOST_PLOTS_A_PROCESS = 24, LONGEST_SUBJECT = 60 };

typedef struct {
    char *name;
    GString *script;
    GString *data;
} Picture;

struct Gallery {
    Palette *palette;
    GPtrArray *pictures;
    GHashTable *names; /* in use; owned by the pictures */
};

typedef struct {
    Picture *const *pictures;
    guint count;
    GError *error;
} Job;

static void picture_free(void *data) {
    Picture *picture = data;
    g_free(picture->name);
    g_string_free(picture->script, TRUE);
    g_string_free(picture->data, TRUE);
    g_free(picture);
}

Gallery *gallery_new(Palette *palette) {
    Gallery *gallery = g_new(Gallery, 1);
    *gallery = (Gallery){palette, g_ptr_array_new_with_free_func(picture_free),
                         g_hash_table_new(g_str_hash, g_str_equal)};
    return gallery;
}

void gallery_free(Gallery *gallery) {
    g_hash_table_unref(gallery->names);
    g_ptr_array_unref(gallery->pictures);
    g_free(gallery);
}

/* Lower case, so that the directory can be copied to a file system that ignores case. */
static char *unused_name(const Gallery *gallery, const char *subject, const char *kind) {
    g_autofree char *plain = g_ascii_strdown(subject, -1);
    g_strcanon(plain, G_CSET_a_2_z G_CSET_DIGITS "-", '_');
    if (plain[0] == '-')
        plain[0] = '_';
    char *name = g_strdup_printf("%.*s-%s", LONGEST_SUBJECT, plain, kind);
    for (int copy = 2; g_hash_table_contains(gallery->names, name); copy++) {
        g_free(name);
        name = g_strdup_printf("%.*s-%d-%s", LONGEST_SUBJECT, plain, copy, kind);
    }
    return name;
}

json_t *gallery_add(Gallery *gallery, const Plot *plot, const char *subject, const char *kind) {
    Picture *picture = g_new(Picture, 1);
    *picture =
        (Picture){unused_name(gallery, subject, kind), g_string_new(NULL), g_string_new(NULL)};
    g_ptr_array_add(gallery->pictures, picture);
    g_hash_table_add(gallery->names, picture->name);
    script_write(plot, picture->name, gallery->palette, picture->script, picture->data);

    g_auto(Layout) layout = layout_of(plot);
    return json_pack("{ss ss so so}", "name", picture->name, "title", plot->title, "width",
                     json_sprintf("%d", PLOT_WIDTH), "height", json_sprintf("%.0f", layout.height));
}

static bool run_gnuplot(const Job *job, const char *directory, GError **error) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "gnuplot", "--default-settings", NULL);
    static const char *const formats[] = {"format='svg'", "format='png'"};
    for (size_t format = 0; format < G_N_ELEMENTS(formats); format++) {
        g_strv_builder_add_many(builder, "-e", formats[format], NULL);
        for (guint i = 0; i < job->count; i++) {
            g_autofree char *script = g_strconcat(job->pictures[i]->name, ".gp", NULL);
            g_strv_builder_add(builder, script);
        }
    }
    g_auto(GStrv) command = g_strv_builder_end(builder);
    g_autofree char *complaint = NULL;
    int status = 0;
    if (!g_spawn_sync(directory, command, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL,
                      NULL, NULL, NULL, &complaint, &status, error)) {
        g_prefix_error(error, "cannot draw the plots; install gnuplot, then run aotjit report: ");
        return false;
    }
    return g_spawn_check_wait_status(status, NULL) ||
           fail(error, STATUS_FAILED, "gnuplot failed in %s:\n%s", directory,
                g_strchomp(complaint));
}

static bool draw_pictures(const Job *job, const char *directory, GError **error) {
    for (guint i = 0; i < job->count; i++) {
        const Picture *picture = job->pictures[i];
        g_autofree char *script = g_strconcat(picture->name, ".gp", NULL);
        g_autofree char *data = g_strconcat(picture->name, ".dat", NULL);
        if (!file_write(directory, script, picture->script->str, error) ||
            !file_write(directory, data, picture->data->str, error))
            return false;
    }
    if (!run_gnuplot(job, directory, error))
        return false;
    for (guint i = 0; i < job->count; i++) {
        g_autofree char *name = g_strconcat(job->pictures[i]->name, ".svg", NULL);
        if (!svg_compact_file(directory, name, error))
            return false;
    }
    return true;
}

static void do_job(void *data, void *directory) {
    Job *job = data;
    draw_pictures(job, directory, &job->error);
}

bool gallery_draw(const Gallery *gallery, const char *directory, GError **error) {
    g_autofree char *style = file_read_shipped("scripts/gnuplot/style.gp", error);
    if (style == NULL || !file_write(directory, "style.gp", style, error))
        return false;

    const guint total = gallery->pictures->len;
    const guint cpus = g_get_num_processors();
    const guint share = CLAMP((total + cpus - 1) / cpus, 1, MOST_PLOTS_A_PROCESS);
    const guint job_count = (total + share - 1) / share;
    g_autofree Job *jobs = g_new(Job, job_count);
    GThreadPool *pool = g_thread_pool_new(do_job, (void *)directory, (int)cpus, FALSE, NULL);
    for (guint i = 0; i < job_count; i++) {
        jobs[i] = (Job){(Picture *const *)gallery->pictures->pdata + i * share,
                        MIN(share, total - i * share), NULL};
        g_thread_pool_push(pool, &jobs[i], NULL);
    }
    g_thread_pool_free(pool, FALSE, TRUE);

    bool drawn = true;
    for (guint i = 0; i < job_count; i++) {
        if (jobs[i].error == NULL)
            continue;
        g_propagate_error(drawn ? error : NULL, jobs[i].error);
        drawn = false;
    }
    return drawn;
}
