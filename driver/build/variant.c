#include "driver/build/variant.h"

#include "driver/support/files.h"
#include "driver/support/number.h"
#include "driver/support/paths.h"
#include "driver/support/private.h"
#include "driver/support/strings.h"
#include "driver/support/suggest.h"

#include <sched.h>
#include <stdio.h>
#include <string.h>

enum { MAX_VARIANTS = 200 };

/* The value of a plain `NAME = value` line of a Make file, or NULL. */
static char *setting(const char *text, const char *name) {
    g_autofree char *pattern = g_strdup_printf("^(?:\\xef\\xbb\\xbf)?%s[ \\t]*[:?]?=(.*)", name);
    g_autoptr(GRegex) line = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(line, text, 0, &match) ? g_strstrip(g_match_info_fetch(match, 1)) : NULL;
}

static const VariantFile *find_file(const GPtrArray *files, const char *name) {
    for (guint i = 0; i < files->len; i++)
        if (g_ascii_strcasecmp(((VariantFile *)files->pdata[i])->name, name) == 0)
            return files->pdata[i];
    return NULL;
}

static void add_file(GPtrArray *files, const char *folder, const char *file_name,
                     const char *rules) {
    g_autofree char *text =
        g_str_has_suffix(file_name, ".mk") ? file_text(folder, file_name) : NULL;
    g_autofree char *summary = text ? setting(text, "SUMMARY") : NULL;
    if (!summary)
        return;
    g_autofree char *name = g_strndup(file_name, strlen(file_name) - strlen(".mk"));
    bool plain = g_regex_match_simple("^\\w[\\w.+-]*$", name, G_REGEX_RAW, 0);
    if (!plain || find_file(files, name)) {
        fprintf(stderr, "aotjit: ignoring %s/%s: %s\n", folder, file_name,
                plain ? "a variant has that name already"
                      : "use only letters, digits and _.+- in its name");
        return;
    }
    g_autofree char *rank = setting(text, "DEFAULT");
    g_autofree char *with_rules = g_strconcat(text, "\n", rules, NULL);
    g_autofree char *options_variable = setting(with_rules, "OPTIONS_VARIABLE");
    g_autofree char *per_size = setting(text, "PER_SIZE");
    VariantFile file = {
        .per_size = per_size && *per_size,
        .name = g_steal_pointer(&name),
        .family = g_path_get_basename(folder),
        .path = g_build_filename(folder, file_name, NULL),
        .summary = g_utf8_make_valid(summary, -1),
        .default_rank = rank ? (int)g_ascii_strtoll(rank, NULL, 10) : 0,
        .takes_options = options_variable != NULL,
    };
    g_ptr_array_add(files, g_memdup2(&file, sizeof file));
}

static void add_files_under(GPtrArray *files, const char *root) {
    g_autoptr(GPtrArray) families = file_names_in(root);
    for (guint i = 0; i < families->len; i++) {
        g_autofree char *bundled = paths_data(families->pdata[i]);
        g_autofree char *rules = file_text(bundled, "rules.mk");
        if (!rules)
            continue;
        g_autofree char *folder = g_build_filename(root, families->pdata[i], NULL);
        g_autoptr(GPtrArray) names = file_names_in(folder);
        for (guint j = 0; j < names->len; j++)
            add_file(files, folder, names->pdata[j], rules);
    }
}

static int compare_files(const void *left, const void *right) {
    const VariantFile *a = *(VariantFile *const *)left, *b = *(VariantFile *const *)right;
    int a_rank = a->default_rank > 0 ? a->default_rank : G_MAXINT;
    int b_rank = b->default_rank > 0 ? b->default_rank : G_MAXINT;
    return a_rank != b_rank ? a_rank - b_rank : strcmp(a->name, b->name);
}

const GPtrArray *variant_files(void) {
    static GPtrArray *files;
    if (!files) {
        files = g_ptr_array_new();
        g_autofree char *bundled = paths_data("");
        g_autofree char *own = g_build_filename(g_get_user_config_dir(), "aotjit", NULL);
        add_files_under(files, bundled);
        add_files_under(files, own);
        g_ptr_array_sort(files, compare_files);
    }
    return files;
}

static void variant_free(Variant *variant) {
    g_free(variant->name);
    g_free(variant->options);
    g_free(variant);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Variant, variant_free)

GPtrArray *variants_new(void) {
    return g_ptr_array_new_with_free_func((GDestroyNotify)variant_free);
}

const Variant *variants_find(const GPtrArray *variants, const char *name) {
    for (guint i = 0; i < variants->len; i++)
        if (g_ascii_strcasecmp(((Variant *)variants->pdata[i])->name, name) == 0)
            return variants->pdata[i];
    return NULL;
}

static bool refuse_unknown(const char *name, GError **error) {
    g_autoptr(GPtrArray) names = strings_new();
    for (guint i = 0; i < variant_files()->len; i++)
        strings_add(names, ((VariantFile *)variant_files()->pdata[i])->name);
    g_autofree char *hint =
        strchr(name, '=')
            ? g_strdup("; options follow a variant after colons, as in jit:inline=0:osr=0")
            : suggest(name, strings_view(names));
    return fail(error, STATUS_USAGE, "unknown variant \"%s\"%s", name, hint);
}

static bool read_options(Variant *variant, char **words, GError **error) {
    g_autoptr(GPtrArray) options = strings_new();
    for (; *words; words++) {
        if (!**words || !g_utf8_validate(*words, -1, NULL))
            return fail(error, STATUS_USAGE, "an option is empty or not UTF-8");
        if (g_str_has_prefix(*words, "cpus=")) {
            if (!number_parse_count(*words + strlen("cpus="), CPU_SETSIZE, &variant->cpus, error))
                return false;
        } else if (variant->file->takes_options) {
            strings_add(options, *words);
        } else {
            return fail(error, STATUS_USAGE, "%s takes no option but cpus=N", variant->file->name);
        }
    }
    variant->options = g_strjoinv(",", (char **)options->pdata);
    return true;
}

static bool add_variant(GPtrArray *variants, const char *typed, GError **error) {
    g_autofree char *name = private_expand(typed);
    g_auto(GStrv) words = g_strsplit(name, ":", -1);
    const VariantFile *file = words[0] ? find_file(variant_files(), words[0]) : NULL;
    if (!file)
        return refuse_unknown(words[0] ? words[0] : "", error);
    g_autoptr(Variant) variant = g_new0(Variant, 1);
    variant->name = g_strconcat(file->name, name + strlen(words[0]), NULL);
    variant->file = file;
    if (!read_options(variant, words + 1, error)) {
        g_prefix_error(error, "variant \"%s\": ", name);
        return false;
    }
    if (variants->len == MAX_VARIANTS)
        return fail(error, STATUS_USAGE, "more than the limit of %d variants", MAX_VARIANTS);
    if (!variants_find(variants, variant->name))
        g_ptr_array_add(variants, g_steal_pointer(&variant));
    return true;
}

static bool add_defaults(GPtrArray *variants, GError **error) {
    for (guint i = 0; i < variant_files()->len; i++) {
        const VariantFile *file = variant_files()->pdata[i];
        if (file->default_rank > 0 && !add_variant(variants, file->name, error))
            return false;
    }
    return true;
}

bool variants_add(GPtrArray *variants, const char *const *names, GError **error) {
    for (; *names; names++) {
        bool added = g_ascii_strcasecmp(*names, "default") == 0
                         ? add_defaults(variants, error)
                         : add_variant(variants, *names, error);
        if (!added)
            return false;
    }
    return true;
}
