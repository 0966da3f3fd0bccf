#include "driver/explain/binutils.h"

#include "driver/measure/launch.h"
#include "driver/support/strings.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#if defined(__aarch64__)
#define MACHINE "aarch64"
#define REMARK "\\s*//.*"
#else
#define MACHINE "i386:x86-64"
#define REMARK "\\s*#.*"
#endif

/* Not by child_run, which keeps only the end of a long output. */
static GStrv output_lines(const char *const *argv) {
    g_autofree char *text = NULL;
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "LC_ALL", "C", true);
    environment = g_environ_unsetenv(environment, "DEBUGINFOD_URLS");
    g_spawn_sync(NULL, (char **)argv, environment, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL,
                 NULL, NULL, &text, NULL, NULL, NULL);
    return g_strsplit_set(text ? text : "", "\n", -1);
}

static uint64_t hexadecimal(const char *text) {
    return g_ascii_strtoull(text, NULL, 16);
}

static void add_functions(GPtrArray *functions, const char *binary, const char *table) {
    g_auto(GStrv) lines = output_lines(
        (const char *[]){"nm", "--portability", "--defined-only", binary, table, NULL});
    for (char **line = lines; *line; line++) {
        enum { NAME, TYPE, ADDRESS, SIZE, WORDS };
        g_auto(GStrv) words = g_strsplit(*line, " ", -1);
        if (g_strv_length(words) != WORDS || !strpbrk(words[TYPE], "TtWw"))
            continue;
        words[NAME][strcspn(words[NAME], "@")] = '\0';
        g_ptr_array_add(functions, routine_new(words[NAME], binary, hexadecimal(words[ADDRESS]),
                                               hexadecimal(words[SIZE])));
    }
}

GPtrArray *binutils_functions(const char *binary) {
    GPtrArray *functions = g_ptr_array_new_with_free_func((GDestroyNotify)routine_free);
    add_functions(functions, binary, NULL);
    if (functions->len == 0)
        add_functions(functions, binary, "--dynamic");
    return functions;
}

GArray *binutils_places(const char *binary, const GArray *addresses, Source *source) {
    g_autoptr(GPtrArray) command = strings_new();
    strings_add(command, "addr2line");
    strings_add(command, "-ai");
    strings_addf(command, "--exe=%s", binary);
    for (guint i = 0; i < addresses->len; i++)
        strings_addf(command, "%" PRIx64, g_array_index(addresses, uint64_t, i));
    GArray *places = g_array_new(false, true, sizeof(SourcePlace));
    g_auto(GStrv) lines = addresses->len ? output_lines(strings_view(command)) : g_new0(char *, 1);
    /* Each address is followed by FILE:LINE for its frames, the innermost first. */
    for (char **line = lines; *line; line++) {
        char *colon = strrchr(*line, ':');
        if (!colon && **line)
            g_array_set_size(places, places->len + 1);
        if (!colon || !places->len || g_array_index(places, SourcePlace, places->len - 1).file)
            continue;
        *colon = '\0';
        g_array_index(places, SourcePlace, places->len - 1) =
            source_place(source, *line, (int)strtol(colon + 1, NULL, 10));
    }
    return g_array_set_size(places, addresses->len);
}

static GStrv listing_of(const Routine *routine) {
    g_autofree char *start = g_strdup_printf("%#" PRIx64, routine->address);
    g_autofree char *stop = g_strdup_printf("%#" PRIx64, routine->address + routine->bytes);
    if (routine->binary)
        return output_lines((const char *[]){"objdump", "-d", "--no-show-raw-insn",
                                             "--start-address", start, "--stop-address", stop,
                                             routine->binary, NULL});
    g_autoptr(Mailbox) file = mailbox_new();
    const ssize_t written =
        write(file->descriptor, g_bytes_get_data(routine->code, NULL), routine->bytes);
    if (written != (ssize_t)routine->bytes)
        return g_new0(char *, 1);
    return output_lines((const char *[]){"objdump", "-D", "--no-show-raw-insn", "-b", "binary",
                                         "-m", MACHINE, "--adjust-vma", start, file->path, NULL});
}

static char *replaced(const char *text, const char *pattern, const char *replacement) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    return g_regex_replace(regex, text, -1, 0, replacement, 0, NULL);
}

/* A jump within the routine shows its target's offset, and any other the name if there is one. */
static Instruction read_instruction(const Routine *routine, uint64_t address, const char *raw,
                                    const GRegex *transfer) {
    g_autofree char *bare = replaced(raw, REMARK, ""), *text = replaced(bare, "\\s+", " ");
    Instruction instruction = {.offset = address - routine->address};
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(transfer, g_strstrip(text), 0, &match)) {
        instruction.text = g_utf8_make_valid(text, -1);
        return instruction;
    }
    g_autofree char *head = g_match_info_fetch(match, 1), *digits = g_match_info_fetch(match, 2),
                    *name = g_match_info_fetch(match, 3);
    instruction.target = hexadecimal(digits) - routine->address;
    const bool is_call = g_str_has_prefix(head, "call") || g_str_has_prefix(head, "bl ");
    instruction.jumps = instruction.target < routine->bytes && !is_call;
    g_autofree char *shown = instruction.jumps
                                 ? g_strdup_printf("%s+%" PRIx64, head, instruction.target)
                                 : g_strconcat(head, name && *name ? name : "…", NULL);
    instruction.text = g_utf8_make_valid(shown, -1);
    return instruction;
}

static void clear_instruction(void *instruction) {
    g_free(((Instruction *)instruction)->text);
}

GArray *binutils_disassemble(const Routine *routine) {
    g_autoptr(GRegex) transfer =
        g_regex_new("^((?:j\\w+|call\\w*|bl?|b\\.\\w+|[ct]bn?z) (?:\\S+, )*)(?:0x)?([0-9a-f]+)"
                    "(?: <(.*)>)?$",
                    G_REGEX_RAW, 0, NULL);
    GArray *instructions = g_array_new(false, false, sizeof(Instruction));
    g_array_set_clear_func(instructions, clear_instruction);
    g_auto(GStrv) lines = listing_of(routine);
    for (char **line = lines; *line; line++) {
        char *end = NULL;
        const uint64_t address = g_ascii_strtoull(*line, &end, 16);
        if (!g_str_has_prefix(end, ":\t") || !routine_contains(routine, address))
            continue;
        const Instruction instruction = read_instruction(routine, address, end + 2, transfer);
        g_array_append_val(instructions, instruction);
    }
    return instructions;
}
