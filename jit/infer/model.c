#include "jit/infer/model.h"

#include "jit/common/training.h"

#include <inttypes.h>
#include <math.h>

#define MAGIC "aotjit-model "
/* It changes whenever a trait changes its meaning. */
#define VERSION "1"

static const double LARGEST_WEIGHT = 1000;

Model *model_new(void) {
    Model *model = g_new(Model, 1);
    *model = (Model){g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                     g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    return model;
}

void model_free(Model *model) {
    g_hash_table_unref(model->weights);
    g_hash_table_unref(model->functions);
    g_free(model);
}

void model_set_weight(Model *model, const char *trait, double weight) {
    g_hash_table_insert(model->weights, g_strdup(trait), g_memdup2(&weight, sizeof weight));
}

static double score(const Model *model, const Traits *traits) {
    double sum = 0;
    LIST_EACH (trait, *traits) {
        const double *weight = g_hash_table_lookup(model->weights, *trait);
        sum += weight ? *weight : 0;
    }
    return sum;
}

double model_chance(double log_odds) {
    return 1 / (1 + exp(-log_odds));
}

double model_predict(const Model *model, const Branch *branch) {
    if (branch->is_settled)
        return branch->by_llvm;
    return model_chance(score(model, &branch->ways[0]) - score(model, &branch->ways[1]));
}

/* The last line of a file whose other lines are that text. */
static char *closing_line(const char *text, size_t length) {
    return g_strdup_printf("end %" PRIu64 "\n", profile_checksum(text, length));
}

static bool read_line(Model *model, const char *line) {
    g_auto(GStrv) words = g_strsplit(line, " ", 0);
    if (g_strv_length(words) == 2 && g_str_equal(words[0], "function")) {
        g_hash_table_add(model->functions, g_strdup(words[1]));
        return true;
    }
    if (g_strv_length(words) != 3 || !g_str_equal(words[0], "weight"))
        return false;
    char *end;
    double weight = g_ascii_strtod(words[2], &end);
    model_set_weight(model, words[1], weight);
    return *words[2] && !*end && fabs(weight) <= LARGEST_WEIGHT;
}

/* Returns what is wrong, or NULL. */
static const char *read_text(Model *model, char *text, size_t length) {
    if (!g_str_has_prefix(text, MAGIC))
        return "this is no model";
    if (!g_str_has_prefix(text, MAGIC VERSION "\n"))
        return "the model is not of version " VERSION;
    char *last = g_strrstr(text, "\nend ");
    if (!last || strlen(text) != length)
        return "the model is damaged: it is cut short";
    g_autofree char *closing = closing_line(text, (size_t)(last + 1 - text));
    if (!g_str_equal(last + 1, closing))
        return "the model is damaged: the checksum is wrong";
    *last = '\0';
    g_auto(GStrv) lines = g_strsplit(text, "\n", 0);
    for (char **line = lines + 1; *line; line++)
        if (!read_line(model, *line))
            return "the model is damaged: a line is malformed";
    return NULL;
}

Model *model_read(const char *path, GError **error) {
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_set_error(error, MODEL_ERROR, 0, "the model %s has not been trained; run `make model`",
                    path);
        return NULL;
    }
    g_autofree char *text = NULL;
    size_t length;
    if (!g_file_get_contents(path, &text, &length, error))
        return NULL;
    g_autoptr(Model) model = model_new();
    const char *problem = read_text(model, text, length);
    if (!problem)
        return g_steal_pointer(&model);
    g_set_error(error, MODEL_ERROR, 0, "%s: %s; remove it and run `make model`", path, problem);
    return NULL;
}

static GList *sorted_keys(GHashTable *table) {
    return g_list_sort(g_hash_table_get_keys(table), (GCompareFunc)g_strcmp0);
}

bool model_write(const Model *model, const char *path, GError **error) {
    g_autoptr(GString) text = g_string_new(MAGIC VERSION "\n");
    g_autoptr(GList) traits = sorted_keys(model->weights);
    g_autoptr(GList) functions = sorted_keys(model->functions);
    for (const GList *trait = traits; trait; trait = trait->next)
        g_string_append_printf(text, "weight %s %.4f\n", (char *)trait->data,
                               *(double *)g_hash_table_lookup(model->weights, trait->data));
    for (const GList *key = functions; key; key = key->next)
        g_string_append_printf(text, "function %s\n", (char *)key->data);
    g_autofree char *closing = closing_line(text->str, text->len);
    return g_file_set_contents(path, g_string_append(text, closing)->str, -1, error);
}
