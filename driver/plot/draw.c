#include "driver/plot/draw.h"

#include "driver/plot/data.h"
#include "driver/plot/script.h"
#include "driver/support/child.h"
#include "driver/support/error.h"
#include "driver/support/files.h"
#include "driver/support/parallel.h"

/* gnuplot takes longer to find its fonts than to draw a plot, so each process draws many. */
enum { MOST_PLOTS_A_PROCESS = 200, LONGEST_SUBJECT = 60 };

static const char *const FOLDERS[] = {[SCREEN_WIDE] = "", [SCREEN_PHONE] = "phone/"};

typedef struct {
    char *name;
    GString *scripts[SCREEN_COUNT];
    GString *data;
} Picture;

struct Gallery {
    Palette *palette;
    GPtrArray *pictures;
    GHashTable *names; /* in use; owned by the pictures */
};

typedef struct {
    const GPtrArray *pictures;
    guint jobs;
    const char *directory;
} Drawing;

static void picture_free(void *data) {
    Picture *picture = data;
    g_free(picture->name);
    for (Screen screen = 0; screen < SCREEN_COUNT; screen++)
        g_string_free(picture->scripts[screen], TRUE);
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

/* Returns the picture's size on that screen. */
static json_t *add_script(const Gallery *gallery, Picture *picture, const Plot *plot,
                          Screen screen) {
    g_auto(Layout) layout = layout_of(plot, screen);
    picture->scripts[screen] = g_string_new(NULL);
    script_write(plot, &layout, FOLDERS[screen], picture->name, gallery->palette,
                 picture->scripts[screen]);
    return json_pack("{so so}", "width", json_sprintf("%.0f", layout.width), "height",
                     json_sprintf("%.0f", layout.height));
}

json_t *gallery_add(Gallery *gallery, const Plot *plot, const char *subject, const char *kind) {
    Picture *picture = g_new(Picture, 1);
    *picture = (Picture){.name = unused_name(gallery, subject, kind), .data = g_string_new(NULL)};
    g_ptr_array_add(gallery->pictures, picture);
    g_hash_table_add(gallery->names, picture->name);
    data_write(plot, picture->data);
    return json_pack("{ss ss so so}", "name", picture->name, "title", plot->title, "wide",
                     add_script(gallery, picture, plot, SCREEN_WIDE), "phone",
                     add_script(gallery, picture, plot, SCREEN_PHONE));
}

json_t *gallery_take(Gallery *gallery, Plot *plot, const char *subject, const char *kind) {
    g_autoptr(Plot) owned = plot;
    return owned != NULL ? gallery_add(gallery, owned, subject, kind) : NULL;
}

static char *script_name(const Picture *picture, Screen screen) {
    return g_strconcat(FOLDERS[screen], picture->name, ".gp", NULL);
}

static void add_pass(GStrvBuilder *command, const GPtrArray *job, Screen screen,
                     const char *format) {
    g_strv_builder_add_many(command, "-e", format, NULL);
    for (guint i = 0; i < job->len; i++) {
        g_autofree char *script = script_name(job->pdata[i], screen);
        g_strv_builder_add(command, script);
    }
}

static bool run_gnuplot(const GPtrArray *job, const char *directory, GError **error) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "gnuplot", "--default-settings", NULL);
    add_pass(builder, job, SCREEN_WIDE, "format='svg'");
    add_pass(builder, job, SCREEN_PHONE, "format='svg'");
    add_pass(builder, job, SCREEN_WIDE, "format='png'");
    g_auto(GStrv) command = g_strv_builder_end(builder);
    g_autoptr(Child) gnuplot = child_run(&(ChildSpec){
        .argv = (const char **)command, .directory = directory, .output = OUTPUT_KEEP_ERRORS});
    if (child_succeeded(gnuplot))
        return true;
    g_autofree char *end = child_describe_end(gnuplot);
    if (gnuplot->start_errno)
        return fail(error, STATUS_FAILED, "gnuplot %s; install gnuplot, then run aotjit report",
                    end);
    return fail(error, STATUS_FAILED, "gnuplot %s in %s:\n%s", end, directory,
                g_strchomp(gnuplot->err->str));
}

static bool draw_pictures(const GPtrArray *job, const char *directory, GError **error) {
    for (guint i = 0; i < job->len; i++) {
        const Picture *picture = job->pdata[i];
        g_autofree char *data = g_strconcat(picture->name, ".dat", NULL);
        if (!file_write(directory, data, picture->data->str, error))
            return false;
        for (Screen screen = 0; screen < SCREEN_COUNT; screen++) {
            g_autofree char *script = script_name(picture, screen);
            if (!file_write(directory, script, picture->scripts[screen]->str, error))
                return false;
        }
    }
    return run_gnuplot(job, directory, error);
}

/* Neighbours are alike in size, so dealing them out in turn gives each job an equal load. */
static void draw_share(guint index, void *context, GError **error) {
    const Drawing *drawing = context;
    g_autoptr(GPtrArray) job = g_ptr_array_new();
    for (guint i = index; i < drawing->pictures->len; i += drawing->jobs)
        g_ptr_array_add(job, drawing->pictures->pdata[i]);
    draw_pictures(job, drawing->directory, error);
}

bool gallery_draw(const Gallery *gallery, const char *directory, GError **error) {
    g_autofree char *style = file_read_shipped("share/gnuplot/style.gp", error);
    g_autofree char *phone = g_build_filename(directory, FOLDERS[SCREEN_PHONE], NULL);
    if (style == NULL || !file_make_directory(phone, error) ||
        !file_write(directory, "style.gp", style, error))
        return false;

    const guint total = gallery->pictures->len;
    const guint cpus = g_get_num_processors();
    const guint jobs = MIN(total, cpus * (total / (cpus * MOST_PLOTS_A_PROCESS) + 1));
    return parallel_for(jobs, draw_share, &(Drawing){gallery->pictures, jobs, directory}, error);
}
