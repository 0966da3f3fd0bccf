/* `aotjit doctor`: what a run would record in machine.json, for people. */
#include "driver/cli/command.h"
#include "driver/machine/machine.h"

#include <stdio.h>

static void print_value(const char *key, const json_t *value) {
    g_autofree char *dumped = json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(6));
    if (json_is_array(value))
        printf("%-16s %zu (see --json)\n", key, json_array_size(value));
    else
        printf("%-16s %s\n", key, json_is_string(value) ? json_string_value(value) : dumped);
}

static void print_for_people(json_t *machine) {
    const json_t *warnings = json_object_get(machine, "warnings");
    const char *key;
    json_t *value;
    json_object_foreach(machine, key, value) {
        if (value != warnings)
            print_value(key, value);
    }
    putchar('\n');
    if (g_str_equal(field_text(machine, "llvm"), TOOL_MISSING))
        puts("Warning: LLVM was not found, so clang-pgo and the JIT will be skipped. Run `make "
             "setup`.");
    for (size_t i = 0; i < json_array_size(warnings); i++)
        printf("Warning: %s\n", json_string_value(json_array_get(warnings, i)));
    if (json_array_size(warnings) == 0)
        puts("Nothing was found that would disturb timings.");
}

static ExitStatus doctor(char **argv, GError **error) {
    gboolean as_json = false;
    const GOptionEntry options[] = {FLAG_OPTION("json", &as_json, "Print it as JSON"),
                                    G_OPTION_ENTRY_NULL};
    g_auto(GStrv) words = command_parse(&command_doctor, options, argv, 0, 0, error);
    if (!words)
        return STATUS_USAGE;
    g_autoptr(json_t) machine = machine_describe();
    if (as_json) {
        json_dumpf(machine, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(6));
        putchar('\n');
    } else {
        print_for_people(machine);
    }
    return machine_check_tools(machine, error) ? STATUS_OK : STATUS_FAILED;
}

const Command command_doctor = {"doctor", "",
                                "show the tools, their versions, and what makes this machine noisy",
                                "  aotjit doctor\n"
                                "  aotjit doctor --json | jq .features\n",
                                doctor};
