#include "driver/store/store.h"

#include "driver/store/codec.h"
#include "driver/support/error.h"
#include "driver/support/files.h"
#include "driver/support/parallel.h"
#include "driver/support/private.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

/* Enough for any measured figure, and prints 0.1 as 0.1. */
#define PRECISION JSON_REAL_PRECISION(12)

#define EXPLANATIONS "explanations"
#define GROUP_FILE "samples/%05d.json.gz"

static char *group_path(int index, const char *directory) {
    return g_strdup_printf("%s/" GROUP_FILE, directory, index);
}

static bool compress(const char *text, GOutputStream *memory, GError **error) {
    g_autoptr(GZlibCompressor) gzip = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, 6);
    g_autoptr(GOutputStream) stream = g_converter_output_stream_new(memory, G_CONVERTER(gzip));
    return g_output_stream_write_all(stream, text, strlen(text), NULL, NULL, error) &&
           g_output_stream_close(stream, NULL, error);
}

/* Stamps `json` with the format's version. A path that ends in .gz is compressed. */
static bool save(json_t *json, const char *path, GError **error) {
    g_autoptr(json_t) stamped = json_pack("{si}", "format", STORE_FORMAT);
    if (json_object_update(stamped, json) != 0)
        return fail(error, STATUS_FAILED, "%s: cannot encode a name that is not UTF-8", path);
    g_autofree char *folder = g_path_get_dirname(path);
    if (!file_make_directory(folder, error))
        return false;

    bool compressed = g_str_has_suffix(path, ".gz");
    g_autofree char *text =
        json_dumps(stamped, PRECISION | (compressed ? JSON_COMPACT : JSON_INDENT(2)));
    g_autofree char *line = g_strconcat(text, "\n", NULL);
    if (!compressed)
        return g_file_set_contents(path, line, -1, error);
    g_autoptr(GOutputStream) stream = g_memory_output_stream_new_resizable();
    GMemoryOutputStream *memory = G_MEMORY_OUTPUT_STREAM(stream);
    return compress(line, stream, error) &&
           g_file_set_contents_full(path, g_memory_output_stream_get_data(memory),
                                    (gssize)g_memory_output_stream_get_data_size(memory),
                                    G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                    0666, error);
}

/* Unpacked to the end before it is parsed, since gzip's checksum comes last. */
/* Every other file of a run is made from these, so none can hold the home directory. */
static bool save_private(json_t *json, const char *path, GError **error) {
    g_autoptr(json_t) abbreviated = private_abbreviate_json(json);
    return save(abbreviated, path, error);
}

static json_t *parse_compressed(const char *bytes, size_t length, json_error_t *problem) {
    g_autoptr(GOutputStream) unpacked = g_memory_output_stream_new_resizable();
    g_autoptr(GInputStream) packed =
        g_memory_input_stream_new_from_data(bytes, (gssize)length, NULL);
    g_autoptr(GZlibDecompressor) gzip = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP);
    g_autoptr(GInputStream) stream = g_converter_input_stream_new(packed, G_CONVERTER(gzip));
    const gssize size = g_output_stream_splice(unpacked, stream, 0, NULL, NULL);
    if (size <= 0) {
        g_strlcpy(problem->text, "not a whole gzip file", sizeof problem->text);
        return NULL;
    }
    return json_loadb(g_memory_output_stream_get_data(G_MEMORY_OUTPUT_STREAM(unpacked)),
                      (size_t)size, 0, problem);
}

typedef bool Decoder(json_t *json, void *target, json_error_t *problem);

static bool load(const char *path, Decoder *decode, void *target, GError **error) {
    g_autofree char *bytes = NULL;
    gsize length;
    g_autoptr(GError) cause = NULL;
    if (!g_file_get_contents(path, &bytes, &length, &cause))
        return fail(error, STATUS_USAGE, "%s", cause->message);
    json_error_t problem;
    g_autoptr(json_t) json = g_str_has_suffix(path, ".gz")
                                 ? parse_compressed(bytes, length, &problem)
                                 : json_loadb(bytes, length, 0, &problem);
    json_int_t format = json_integer_value(json_object_get(json, "format"));
    if (json && format != STORE_FORMAT)
        return fail(error, STATUS_USAGE, "%s: has format %lld, but this aotjit reads format %d",
                    path, format, STORE_FORMAT);
    if (!json || !decode(json, target, &problem))
        return fail(error, STATUS_USAGE, "%s: damaged: %s", path, problem.text);
    return true;
}

static bool decode_plan(json_t *json, void *run, json_error_t *problem) {
    return codec_decode_plan(json, run, problem);
}

static bool decode_object(json_t *json, void *object, json_error_t *problem G_GNUC_UNUSED) {
    return json_object_update(object, json) == 0;
}

bool store_has_plan(const char *directory) {
    g_autofree char *plan = g_build_filename(directory, "run.json", NULL);
    return g_file_test(plan, G_FILE_TEST_EXISTS);
}

Run *store_load_plan(const char *directory, GError **error) {
    g_autofree char *plan = g_build_filename(directory, "run.json", NULL);
    g_autofree char *machine = g_build_filename(directory, "machine.json", NULL);
    if (!store_has_plan(directory)) {
        g_set_error(error, AOTJIT_ERROR, STATUS_USAGE,
                    "%s: not a run, as it has no run.json; give a directory such as results/latest",
                    directory);
        return NULL;
    }
    g_autoptr(Run) run = run_new(NULL);
    bool loaded =
        load(plan, decode_plan, run, error) && load(machine, decode_object, run->machine, error);
    return loaded ? g_steal_pointer(&run) : NULL;
}

/* One of the groups that a run planned; `group` stays NULL if it was never finished. */
typedef struct {
    const Run *run;
    const char *directory;
    Group *group;
    bool damaged;
} Slot;

static bool decode_group(json_t *json, void *target, json_error_t *problem) {
    Slot *slot = target;
    slot->group = codec_decode_group(json, slot->run, problem);
    return slot->group != NULL;
}

static void load_group(guint index, void *slots, GError **error G_GNUC_UNUSED) {
    Slot *slot = (Slot *)slots + index;
    g_autofree char *path = group_path((int)index, slot->directory);
    slot->damaged = g_file_test(path, G_FILE_TEST_EXISTS) && !load(path, decode_group, slot, NULL);
}

/* The samples do not depend on these, so one that is damaged is only left out. */
static void load_explanations(const Run *run, const char *directory) {
    g_autofree char *folder = g_build_filename(directory, EXPLANATIONS, NULL);
    g_autoptr(GPtrArray) names = file_names_in(folder);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        g_autoptr(json_t) explanation = json_object();
        g_autoptr(GError) error = NULL;
        if (load(path, decode_object, explanation, &error))
            json_array_append(run->explanations, explanation);
        else
            fprintf(stderr, "aotjit: warning: %s; it is left out\n", error->message);
    }
}

bool store_save_explanation(json_t *explanation, const char *directory, GError **error) {
    g_autofree char *name =
        g_strjoin("/", field_text(explanation, "workload"), field_text(explanation, "kernel"),
                  field_text(explanation, "size"), NULL);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, name, -1);
    g_autofree char *path = g_strdup_printf("%s/" EXPLANATIONS "/%.16s.json", directory, hash);
    return save_private(explanation, path, error);
}

Run *store_load(const char *directory, GError **error) {
    g_autoptr(Run) run = store_load_plan(directory, error);
    if (!run)
        return NULL;
    const guint count = (guint)run->planned_groups;
    g_autofree Slot *slots = g_new(Slot, count);
    for (guint i = 0; i < count; i++)
        slots[i] = (Slot){.run = run, .directory = directory};
    parallel_for(count, load_group, slots, NULL);
    load_explanations(run, directory);
    for (guint i = 0; i < count; i++) {
        if (slots[i].group)
            g_ptr_array_add(run->groups, slots[i].group);
        if (slots[i].damaged)
            g_ptr_array_add(run->damaged, g_strdup_printf(GROUP_FILE, (int)i));
    }
    return g_steal_pointer(&run);
}

char *store_set_aside(const char *name, const char *directory, GError **error) {
    g_autofree char *path = g_build_filename(directory, name, NULL);
    char *aside = g_strconcat(path, ".damaged", NULL);
    for (int copy = 2; g_file_test(aside, G_FILE_TEST_EXISTS); copy++) {
        g_free(aside);
        aside = g_strdup_printf("%s.damaged-%d", path, copy);
    }
    if (g_rename(path, aside) == 0)
        return aside;
    g_set_error(error, AOTJIT_ERROR, STATUS_FAILED, "%s: %s", aside, g_strerror(errno));
    g_free(aside);
    return NULL;
}

bool store_load_inputs(json_t *inputs, const char *directory, GError **error) {
    g_autofree char *path = g_build_filename(directory, "inputs.json", NULL);
    g_autoptr(json_t) json = json_object();
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !load(path, decode_object, json, error))
        return false;
    json_object_update(inputs, json_object_get(json, "workloads"));
    return true;
}

bool store_save_inputs(json_t *inputs, const char *directory, GError **error) {
    g_autofree char *path = g_build_filename(directory, "inputs.json", NULL);
    g_autoptr(json_t) json = json_pack("{sO}", "workloads", inputs);
    return save(json, path, error);
}

bool store_save_plan(const Run *run, const char *directory, GError **error) {
    g_autofree char *machine = g_build_filename(directory, "machine.json", NULL);
    g_autofree char *plan = g_build_filename(directory, "run.json", NULL);
    g_autoptr(json_t) json = codec_encode_plan(run);
    return save_private(run->machine, machine, error) && save_private(json, plan, error);
}

bool store_save_group(const Group *group, int index, const char *directory, GError **error) {
    g_autofree char *path = group_path(index, directory);
    g_autoptr(json_t) json = codec_encode_group(group);
    return save_private(json, path, error);
}

bool store_has_group(int index, const char *directory) {
    g_autofree char *path = group_path(index, directory);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

bool store_link_latest(const char *directory, GError **error) {
    g_autofree char *parent = g_path_get_dirname(directory);
    g_autofree char *name = g_path_get_basename(directory);
    g_autofree char *link = g_build_filename(parent, "latest", NULL);
    g_autofree char *draft = g_strdup_printf("%s.%d", link, getpid());
    if (symlink(name, draft) == 0 && g_rename(draft, link) == 0)
        return true;
    int cause = errno;
    g_unlink(draft);
    return fail(error, STATUS_FAILED, "%s: %s", link, g_strerror(cause));
}
