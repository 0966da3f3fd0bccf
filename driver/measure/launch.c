#include "driver/measure/launch.h"

#include "driver/support/files.h"
#include "driver/support/quote.h"
#include "driver/support/strings.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

Mailbox *mailbox_new(void) {
    Mailbox *mailbox = g_new(Mailbox, 1);
    mailbox->descriptor = memfd_create("aotjit", MFD_CLOEXEC);
    if (mailbox->descriptor < 0)
        g_error("memfd_create: %s", g_strerror(errno));
    mailbox->path = g_strdup_printf("/proc/%d/fd/%d", getpid(), mailbox->descriptor);
    return mailbox;
}

char *mailbox_text(const Mailbox *mailbox) {
    char *text = file_text(mailbox->path, NULL);
    return text ? text : g_strdup("");
}

void mailbox_free(Mailbox *mailbox) {
    close(mailbox->descriptor);
    g_free(mailbox->path);
    g_free(mailbox);
}

/* Paths are filled in after the split, so that they may hold anything. */
static void add_words(GPtrArray *list, const Program *program, const char *setting,
                      const char *kernel, const char *cache, const char *events_path) {
    g_auto(GStrv) words = NULL;
    g_shell_parse_argv(program_setting(program, setting), NULL, &words, NULL);
    for (char **word = words; word && *word; word++) {
        GString *filled = g_string_new(*word);
        g_string_replace(filled, "{events}", events_path ? events_path : "", 0);
        g_string_replace(filled, "{kernel}", kernel, 0);
        g_string_replace(filled, "{cache}", cache, 0);
        g_string_replace(filled, "{build}", program->workspace->path, 0);
        if (g_str_equal(*word, "{program}"))
            g_string_printf(filled, "./%s", program->workload->project.program);
        g_ptr_array_add(list, g_string_free(filled, false));
    }
}

/* A comma would end the option, so such a directory goes by another name. */
static char *current_directory(void) {
    g_autofree char *path = g_get_current_dir();
    return strchr(path, ',') ? g_strdup_printf("/proc/%d/cwd", getpid()) : g_steal_pointer(&path);
}

/* The program runs in the workload's directory, but a user's paths start from ours. */
static void add_users_options(GPtrArray *list, const Program *program, const char *options) {
    g_auto(GStrv) path_options = g_strsplit(program_setting(program, "PATH_OPTIONS"), " ", -1);
    g_auto(GStrv) items = g_strsplit(options ? options : "", ",", -1);
    g_autofree char *directory = current_directory();
    for (char **item = items; *item; item++) {
        g_auto(GStrv) sides = g_strsplit(g_strchug(*item), "=", 2);
        if (g_strv_length(sides) == 2 && g_strv_contains((const char **)path_options, sides[0]) &&
            *sides[1] && !g_path_is_absolute(sides[1]))
            strings_addf(list, "%s=%s/%s", sides[0], directory, sides[1]);
        else
            strings_add(list, *item);
    }
}

Launch *launch_new(const Program *program, const char *kernel, const char *cache,
                   const char *more_options, const char *events_path) {
    Launch *launch = g_new(Launch, 1);
    *launch = (Launch){program, strings_new(), strings_new()};
    add_words(launch->argv, program, "LAUNCH", kernel, cache, events_path);
    add_words(launch->assignments, program, "ENVIRONMENT", kernel, cache, events_path);

    g_autoptr(GPtrArray) options = strings_new();
    if (events_path)
        add_words(options, program, "EVENTS_OPTION", kernel, cache, events_path);
    add_words(options, program, "OPTIONS", kernel, cache, events_path);
    add_users_options(options, program, program->variant->options);
    add_users_options(options, program, more_options);
    const char *variable = program_setting(program, "OPTIONS_VARIABLE");
    g_autofree char *joined = g_strjoinv(",", (char **)options->pdata);
    if (*variable && *joined)
        strings_addf(launch->assignments, "%s=%s", variable, joined);
    return launch;
}

void launch_free(Launch *launch) {
    g_ptr_array_unref(launch->argv);
    g_ptr_array_unref(launch->assignments);
    g_free(launch);
}

Child *launch_start(const Launch *launch, double timeout_s, ChildOutput output, int channel) {
    const Program *program = launch->program;
    /* Options left in the user's shell must not change what a variant's name means. */
    g_auto(GStrv) environment =
        g_environ_unsetenv(g_get_environ(), program_setting(program, "OPTIONS_VARIABLE"));
    g_autofree char *directory = program_directory(program);
    environment = g_environ_setenv(environment, "PWD", directory, true);
    for (guint i = 0; i < launch->assignments->len; i++) {
        g_auto(GStrv) sides = g_strsplit(launch->assignments->pdata[i], "=", 2);
        if (sides[0] && sides[1])
            environment = g_environ_setenv(environment, sides[0], sides[1], true);
    }
    return child_start(&(ChildSpec){.argv = strings_view(launch->argv),
                                    .environment = (const char **)environment,
                                    .directory = directory,
                                    .timeout_s = timeout_s,
                                    .cpus = program->variant->cpus,
                                    .output = output,
                                    .channel = channel});
}

char *launch_shell_command(const Launch *launch) {
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    g_autofree char *cpus = child_cpu_list(launch->program->variant->cpus);
    if (*cpus)
        g_strv_builder_add_many(command, "taskset", "-c", cpus, NULL);
    g_autofree char *directory = program_directory(launch->program);
    g_strv_builder_add_many(command, "env", "-C", directory, NULL);
    g_strv_builder_addv(command, (const char **)strings_view(launch->assignments));
    g_strv_builder_addv(command, (const char **)strings_view(launch->argv));
    g_auto(GStrv) words = g_strv_builder_end(command);
    return quote_words((const char **)words);
}
