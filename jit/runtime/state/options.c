#include "jit/runtime/state/options.h"

#include "jit/runtime/system/libraries.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LARGEST_NUMBER = 2000000000 };
#define UNSET UINT64_MAX

typedef enum Kind {
    SWITCH,
    CHOICE,
    NUMBER,
    POSITIVE,
    SIZE,
    FILE_PATH,
    DIRECTORY,
    SOCKET_PATH,
    PASS_NAME,
    GUESS
} Kind;

typedef struct Option {
    char name[20];
    Kind kind;
    size_t offset;
    char choices[36]; /* in the order of the enum */
} Option;

#define AT(field) offsetof(Options, field)
static const Option OPTIONS[] = {
    {"mode", CHOICE, AT(settings.mode), "tiered|interp|quick|eager|baseline"},
    {"safepoints", CHOICE, AT(settings.safepoints), "none|uncounted|all"},
    {"speculate", SWITCH, AT(settings.speculate), "0|1"},
    {"osr", SWITCH, AT(settings.osr), "0|1"},
    {"inline", SWITCH, AT(settings.inline_calls), "0|1"},
    {"background", SWITCH, AT(background), "0|1"},
    {"print-compilation", SWITCH, AT(print_compilation), "0|1"},
    {"perf-map", SWITCH, AT(perf_map), "0|1"},
    {"reload", SWITCH, AT(reload), "0|1"},
    {"verify-each", SWITCH, AT(settings.verify_each), "0|1"},
    {"disable", PASS_NAME, AT(settings.disabled_passes), ""},
    {"no-guess", GUESS, AT(settings.refusals), ""},
    {"quick-threshold", NUMBER, AT(settings.quick_threshold), ""},
    {"opt-threshold", NUMBER, AT(settings.opt_threshold), ""},
    {"osr-threshold", NUMBER, AT(settings.osr_threshold), ""},
    {"stress-deopt", NUMBER, AT(settings.stress_period), ""},
    {"compilers", POSITIVE, AT(compilers), ""},
    {"decay", NUMBER, AT(decay_ms), ""},
    {"window", NUMBER, AT(window_us), ""},
    {"safepoint-interval", POSITIVE, AT(safepoint_interval_ms), ""},
    {"code-cache", SIZE, AT(settings.code_cache_bytes), ""},
    {"cache", DIRECTORY, AT(cache_directory), ""},
    {"server", SOCKET_PATH, AT(server_path), ""},
    {"dump-ir", DIRECTORY, AT(dump_directory), ""},
    {"jitdump", DIRECTORY, AT(jitdump_directory), ""},
    {"events", FILE_PATH, AT(events_path), ""},
    {"save-profile", FILE_PATH, AT(profile_path), ""},
};

void options_refuse(const char *option, const char *reason) {
    LIBC(dprintf)(STDERR_FILENO, "aotjit: AOTJIT_OPTIONS: \"%.*s\": %s\n",
                  (int)strcspn(option, "\n"), option, reason);
    _exit(2);
}

static uint64_t parse_choice(const char *item, const char *value, const char *choices) {
    const char *choice = choices;
    for (uint64_t index = 0; *choice; index++) {
        size_t length = strcspn(choice, "|");
        if (length == strlen(value) && memcmp(choice, value, length) == 0)
            return index;
        choice += length + (choice[length] == '|');
    }
    char reason[80];
    snprintf(reason, sizeof reason, "the value must be one of %s", choices);
    options_refuse(item, reason);
}

static uint64_t parse_number(const char *item, const char *value, Kind kind) {
    static const char units[] = "kKmMgG";
    char *end;
    uint64_t number = strtoull(value, &end, 10);
    const char *unit = kind == SIZE && *end ? strchr(units, *end) : NULL;
    if (*value < '0' || *value > '9' || end[unit != NULL] || number > LARGEST_NUMBER)
        options_refuse(item, kind == SIZE ? "the value must be a size, such as 64k or 16m"
                                          : "the value must be a whole number up to 2000000000");
    if (kind == POSITIVE && !number)
        options_refuse(item, "the value must be at least 1");
    return unit ? number << (10 * (1 + (unit - units) / 2)) : number;
}

static PassSet parse_pass(const char *item, const char *value) {
#define PASS(id, name, is, ...)                                                                    \
    if (PASS_IS_##is && strcmp(value, name) == 0)                                                  \
        return pass_set_of(PASS_##id);
#include "jit/common/passes.def"
#undef PASS
    options_refuse(item,
                   "no pass that can be switched off has this name; `aotjit-cc --help` lists them");
}

static void add_refusal(NoGuesses *refusals, const char *item, const char *value) {
    if (refusals->count == MOST_REFUSALS)
        options_refuse(item, "this option can be given at most 16 times");
    if (!origin_parse_refusal(value, &refusals->items[refusals->count++]))
        options_refuse(item, "the value must be a whole number, or a `guess` of the event log");
}

/* Absolute, since the program may change its directory. */
static const char *make_directory(const char *item, char *path) {
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path, S_IRWXU);
        *slash = '/';
    }
    const char *absolute =
        mkdir(path, S_IRWXU) == 0 || errno == EEXIST ? realpath(path, NULL) : NULL;
    if (!absolute)
        options_refuse(item, strerror(errno));
    return absolute;
}

/* Likewise. The socket need not exist yet. */
static const char *absolute_path(const char *item, const char *path) {
    char *directory = *path == '/' ? NULL : realpath(".", NULL);
    size_t bytes = directory ? strlen(directory) + strlen(path) + 2 : 0;
    char *absolute = directory ? malloc(bytes) : NULL;
    if (absolute)
        snprintf(absolute, bytes, "%s/%s", directory, path);
    else if (*path != '/')
        options_refuse(item, strerror(errno));
    free(directory);
    return absolute ? absolute : path;
}

static void apply(Options *options, const Option *option, char *item, char *value) {
    void *field = (char *)options + option->offset;
    if (option->kind == SWITCH && !value)
        *(uint64_t *)field = 1;
    else if (!value || !*value)
        options_refuse(item, "this option needs a value");
    else if (option->kind == SWITCH || option->kind == CHOICE)
        *(uint64_t *)field = parse_choice(item, value, option->choices);
    else if (option->kind == PASS_NAME)
        *(PassSet *)field |= parse_pass(item, value);
    else if (option->kind == GUESS)
        add_refusal(field, item, value);
    else if (option->kind == FILE_PATH)
        *(const char **)field = value;
    else if (option->kind == DIRECTORY)
        *(const char **)field = make_directory(item, value);
    else if (option->kind == SOCKET_PATH)
        *(const char **)field = absolute_path(item, value);
    else
        *(uint64_t *)field = parse_number(item, value, option->kind);
}

static void parse_item(Options *options, char *item) {
    size_t length = strcspn(item, "=");
    for (const Option *option = OPTIONS; option < OPTIONS + sizeof OPTIONS / sizeof *OPTIONS;
         option++) {
        if (length == strlen(option->name) && memcmp(item, option->name, length) == 0) {
            apply(options, option, item, item[length] ? item + length + 1 : NULL);
            return;
        }
    }
    options_refuse(item, "unknown option; `aotjit-cc --help` lists them");
}

static uint64_t baseline_threshold(const Settings *settings) {
    bool is_given = settings->quick_threshold != UNSET;
    uint64_t threshold = is_given ? settings->quick_threshold : DEFAULT_BASELINE_THRESHOLD;
    bool is_used = settings->mode == MODE_BASELINE ||
                   (settings->mode == MODE_TIERED && threshold < settings->opt_threshold);
    return is_used ? threshold : UINT64_MAX;
}

static void complete(Options *options) {
    Settings *settings = &options->settings;
    if (options->reload &&
        (options->cache_directory || options->server_path || options->profile_path))
        options_refuse("reload", "it cannot go with cache, server or save-profile, which keep what "
                                 "they learn for one executable");
    if (options->profile_path) /* optimised code would stop counting */
        settings->mode = settings->mode == MODE_INTERP ? MODE_INTERP : MODE_BASELINE;
    if (settings->mode == MODE_EAGER) {
        settings->opt_threshold = settings->quick_threshold = 0;
        options->background = false;
    }
    if (options->dump_directory) /* only a compiler on this machine can write there */
        options->server_path = NULL;
    settings->wants_lines = options->jitdump_directory != NULL;
    settings->baseline_threshold = baseline_threshold(settings);
    if (settings->quick_threshold == UNSET)
        settings->quick_threshold = settings->opt_threshold;
    if (settings->osr_threshold == UNSET)
        settings->osr_threshold =
            settings->mode == MODE_QUICK ? settings->quick_threshold : settings->opt_threshold;
}

Options options_parse(const char *text) {
    Options options = {
        .settings = {.speculate = true,
                     .osr = true,
                     .inline_calls = true,
                     .quick_threshold = UNSET,
                     .opt_threshold = DEFAULT_THRESHOLD,
                     .osr_threshold = UNSET,
                     .code_cache_bytes = 256 << 20},
        .background = true,
        .decay_ms = 100,
        .window_us = 1000,
        .safepoint_interval_ms = 10,
    };
    char *rest = text ? strdup(text) : NULL; /* kept: paths point into it */
    for (char *item; (item = strsep(&rest, ","));) {
        item += strspn(item, " \t");
        if (*item)
            parse_item(&options, item);
    }
    complete(&options);
    return options;
}
