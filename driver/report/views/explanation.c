#include "driver/report/views/explanation.h"

#include "driver/analyse/explanation.h"
#include "driver/report/views/speculation.h"
#include "driver/text/table.h"

enum { MOST_GUESSES = 12 };
static const double HOT_INSTRUCTION = 0.05; /* of the samples */

typedef struct {
    const json_t *explanation, *sources, *variants;
    json_t *parts;
} Writer;

/* Over an array of objects. */
// NOLINTBEGIN(bugprone-macro-parentheses): the first argument is declared
#define EACH(item, array)                                                                          \
    for (size_t item##_index = 0; item##_index < json_array_size(array); item##_index++)           \
        for (const json_t *item = json_array_get(array, item##_index); item; item = NULL)
// NOLINTEND(bugprone-macro-parentheses)

static json_t *add_part(const Writer *writer, const char *heading, json_t *table) {
    json_t *part = json_pack("{ss s[] so*}", "heading", heading, "sentences", "listing",
                             table ? table_unless_empty(table) : NULL);
    json_array_append_new(writer->parts, part);
    return part;
}

G_GNUC_PRINTF(2, 3) static void say(json_t *part, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    json_array_append_new(json_object_get(part, "sentences"), json_vsprintf(format, arguments));
    va_end(arguments);
}

static void link_to_line(const Writer *writer, json_t *entry, const json_t *thing) {
    if (!json_is_string(json_object_get(writer->sources, field_text(thing, "file"))))
        return;
    g_autofree char *file = g_uri_escape_string(field_text(thing, "file"), "/", FALSE);
    field_printf(entry, "link", "#%s:%.0f", file, field_number(thing, "line"));
}

static void add_place(const Writer *writer, json_t *row, const json_t *thing) {
    g_autofree char *place = speculation_place(thing);
    link_to_line(writer, row_add_text(row, place), thing);
}

static void add_code(json_t *row, const char *text) {
    field_set(row_add_text(row, text), "tone", "lines");
}

static void add_ratio(json_t *row, Estimate ratio) {
    json_t *entry = row_add_speedup(row, ratio);
    if (!isnan(ratio.low))
        field_printf(entry, "aside", "(%s to %s)", format_number(ratio.low).text,
                     format_number(ratio.high).text);
}

static double count_of(const json_t *variant, const char *name) {
    const json_t *count = json_object_get(json_object_get(variant, "counts"), name);
    return json_is_number(count) ? json_number_value(count) : NAN;
}

static void add_times(const Writer *writer) {
    json_t *table = table_new();
    table_add_text_column(table, "variant");
    table_add_column(table, "time");
    table_add_column(table, "speed-up");
    table_add_column(table, "samples");
    EACH(variant, writer->variants) {
        json_t *row = table_add_row(table);
        const double time_ns = field_number(variant, "time_ns");
        row_add_text(row, field_text(variant, "name"));
        row_add_figure(row, format_time, time_ns > 0 ? time_ns : NAN);
        add_ratio(row, explanation_ratio(variant, "speedup"));
        row_add_figure(row, format_count, field_number(variant, "samples"));
    }
    json_t *part = add_part(writer, "Times", table);
    say(part, "Ratios have their 95%% intervals; ≈ marks the same speed, and ? an unclear one.");
    EACH(failure, json_object_get(writer->explanation, "failures"))
    say(part, "%s: %s: %s", field_text(failure, "name"), field_text(failure, "failure"),
        field_text(failure, "message"));
}

static Figure format_share(double share) {
    return format_percent(share > 0 ? share : NAN);
}

static void add_lines(const Writer *writer) {
    json_t *table = table_new();
    table_add_text_column(table, "line");
    EACH(variant, writer->variants)
    table_add_column(table, field_text(variant, "name"));
    table_add_text_column(table, "source");
    EACH(line, json_object_get(writer->explanation, "lines")) {
        json_t *row = table_add_row(table);
        add_place(writer, row, line);
        for (size_t i = 0; i < json_array_size(writer->variants); i++)
            row_add_figure(row, format_share,
                           json_number_value(json_array_get(json_object_get(line, "shares"), i)));
        add_code(row, field_text(line, "text"));
    }
    json_t *part = add_part(writer, "Hot lines", table);
    say(part, "Each line's share of that variant's own time, by sampling.");
    EACH(variant, writer->variants)
    if (field_number(variant, "samples") == 0)
        say(part, "%s has no samples: it is another runtime, is linked statically, or hardly runs.",
            field_text(variant, "name"));
}

static char *describe_outcome(const json_t *guess) {
    const double failed = field_number(guess, "failed");
    if (failed > 0)
        return failed == 1 ? g_strdup("failed once") : g_strdup_printf("failed %.0f times", failed);
    return g_strdup(field_number(guess, "failed_after_shift") > 0 ? "until the shift" : "yes");
}

static void add_guesses(const Writer *writer, const char *vm) {
    const json_t *guesses = json_object_get(writer->explanation, "guesses");
    json_t *table = table_new();
    table_add_text_column(table, "line");
    table_add_text_column(table, "guess");
    table_add_text_column(table, "held");
    table_add_column(table, "gain");
    table_add_text_column(table, "switched off by");
    for (size_t i = 0; i < MIN(json_array_size(guesses), MOST_GUESSES); i++) {
        const json_t *guess = json_array_get(guesses, i);
        g_autofree char *text = speculation_text(guess), *outcome = describe_outcome(guess);
        json_t *row = table_add_row(table);
        add_place(writer, row, guess);
        add_code(row, text);
        row_add_text(row, outcome);
        add_ratio(row, explanation_ratio(guess, "gain"));
        row_add_text(row, field_text(guess, "options"));
    }
    json_t *part = add_part(writer, "Guesses", table);
    if (json_array_size(guesses) == 0)
        say(part, "%s guessed nothing in its hot code.", vm);
    else
        say(part,
            "A gain is how many times faster %s is than with that guess switched off. Guesses "
            "with the same switch share their gain. Only the first few are timed.",
            vm);
    if (json_array_size(guesses) > MOST_GUESSES)
        say(part, "These are %d of %zu in its hot code.", MOST_GUESSES, json_array_size(guesses));
}

static void add_passes(const Writer *writer, const char *vm) {
    const json_t *passes = json_object_get(writer->explanation, "passes");
    json_t *table = table_new();
    table_add_text_column(table, "pass");
    table_add_column(table, "changes");
    table_add_column(table, "gain");
    table_add_text_column(table, "switched off by");
    EACH(pass, passes) {
        json_t *row = table_add_row(table);
        row_add_text(row, field_text(pass, "name"));
        row_add_figure(row, format_count, field_number(pass, "count"));
        add_ratio(row, explanation_ratio(pass, "gain"));
        row_add_text(row, field_text(pass, "options"));
    }
    say(add_part(writer, "Passes", table), "%s of our own passes changed the hot code of %s.",
        json_array_size(passes) > 0 ? "These" : "None", vm);
}

static char *describe_gain(const json_t *gain) {
    const char *variant = field_text(gain, "variant");
    const Estimate ratio = explanation_ratio(gain, "gain");
    if (isnan(ratio.value))
        return g_strdup_printf("The edit does not work for %s: %s.", variant,
                               field_text(gain, "failure"));
    const Verdict verdict = verdict_of(ratio);
    return g_strdup_printf("%s runs at %s its speed (%s to %s)%s.", variant,
                           format_ratio(ratio.value).text, format_number(ratio.low).text,
                           format_number(ratio.high).text,
                           verdict == VERDICT_FASTER    ? ", so it gains too, with no JIT"
                           : verdict == VERDICT_UNCLEAR ? ", which shows no clear gain"
                                                        : ", so it does not gain");
}

static void add_remedy(const Writer *writer, const json_t *remedy) {
    json_t *table = table_new();
    table_add_text_column(table, "line");
    table_add_text_column(table, "became");
    EACH(change, json_object_get(remedy, "changes")) {
        json_t *row = table_add_row(table);
        add_place(writer, row, change);
        add_code(row, field_text(change, "text"));
    }
    json_t *part = add_part(writer, "Would a constant or restrict do the same?", table);
    if (json_array_size(json_object_get(remedy, "gains")) == 0) {
        say(part, "That was not tested: no copy of the source could be made with the guesses that "
                  "gained written into it.");
        return;
    }
    say(part,
        "The guesses that gained were written into a copy of the source, which was checked on "
        "this case alone. Whether they hold for all input is yours to judge.");
    EACH(gain, json_object_get(remedy, "gains")) {
        g_autofree char *sentence = describe_gain(gain);
        say(part, "%s", sentence);
    }
}

static json_t *instruction_view(const Writer *writer, const json_t *instruction) {
    json_t *view =
        json_pack("{ss ss so sb}", "instruction", field_text(instruction, "text"), "share",
                  format_share(field_number(instruction, "share")).text, "offset",
                  json_sprintf("%llx", json_integer_value(json_object_get(instruction, "offset"))),
                  "is_hot", field_number(instruction, "share") >= HOT_INSTRUCTION);
    if (*field_text(instruction, "file")) {
        g_autofree char *place = speculation_place(instruction);
        field_printf(view, "line_number", "%.0f", field_number(instruction, "line"));
        field_set(view, "place", place);
        link_to_line(writer, view, instruction);
    }
    return view;
}

static json_t *loop_view(const Writer *writer, const json_t *variant, const json_t *loop) {
    const json_t *code = json_object_get(loop, "code");
    json_t *instructions = json_array();
    EACH(instruction, code)
    json_array_append_new(instructions, instruction_view(writer, instruction));
    json_t *view = json_pack("{ss so}", "loop_variant", field_text(variant, "name"), "instructions",
                             instructions);
    field_printf(view, "loop_name", "%s%s",
                 json_is_true(json_object_get(loop, "is_loop")) ? "a loop in " : "all of ",
                 field_text(loop, "function"));
    field_printf(view, "loop_share", "%s of the time",
                 format_percent(field_number(loop, "share")).text);
    const double length = field_number(loop, "length");
    if (length > (double)json_array_size(code))
        field_printf(view, "loop_length", "hottest %zu of %s instructions", json_array_size(code),
                     format_count(length).text);
    else
        field_printf(view, "loop_length", "%s instructions", format_count(length).text);
    return view;
}

static void add_loops(const Writer *writer) {
    g_autoptr(json_t) loops = json_array();
    EACH(variant, writer->variants)
    if (json_object_get(variant, "loop"))
        json_array_append_new(loops, loop_view(writer, variant, json_object_get(variant, "loop")));
    if (json_array_size(loops) == 0)
        return;
    json_t *part = add_part(writer, "Machine code", NULL);
    say(part, "Each variant's hot loop. A sample often falls just after the slow instruction.");
    json_object_set(part, "loops", loops);
}

static void add_counters(const Writer *writer) {
    const json_t *counts = json_object_get(json_array_get(writer->variants, 0), "counts");
    const char *absence = field_text(counts, "absent");
    json_t *table = table_new();
    table_add_text_column(table, "variant");
    table_add_column(table, "instructions a cycle");
    table_add_column(table, "branch misses");
    table_add_column(table, "cache misses");
    table_add_column(table, "page faults");
    EACH(variant, *absence ? NULL : writer->variants) {
        const double instructions = count_of(variant, "instructions");
        json_t *row = table_add_row(table);
        row_add_text(row, field_text(variant, "name"));
        row_add_figure(row, format_number, instructions / count_of(variant, "cycles"));
        row_add_figure(row, format_number,
                       1000 * count_of(variant, "branch_misses") / instructions);
        row_add_figure(row, format_number, 1000 * count_of(variant, "cache_misses") / instructions);
        row_add_figure(row, format_about,
                       count_of(variant, "page_faults") / field_number(variant, "processes"));
    }
    say(add_part(writer, "Hardware counters", table), "%s",
        *absence ? absence
                 : "For a whole process, with its warm-up and the JIT's compiler. Misses are for "
                   "each 1,000 instructions.");
}

json_t *explanation_view(const json_t *explanation, const json_t *sources) {
    const Writer writer = {explanation, sources, json_object_get(explanation, "variants"),
                           json_array()};
    const char *vm = field_text(explanation, "vm");
    add_times(&writer);
    if (json_array_size(writer.variants) > 0) {
        add_lines(&writer);
        if (*vm)
            add_guesses(&writer, vm);
        if (json_object_get(explanation, "remedy"))
            add_remedy(&writer, json_object_get(explanation, "remedy"));
        if (*vm)
            add_passes(&writer, vm);
        add_loops(&writer);
        add_counters(&writer);
    }
    return json_pack("{so so}", "title",
                     json_sprintf("%s/%s/%s", field_text(explanation, "workload"),
                                  field_text(explanation, "kernel"),
                                  field_text(explanation, "size")),
                     "parts", writer.parts);
}
