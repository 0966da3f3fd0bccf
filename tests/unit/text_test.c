/* Figures, CSV, templates and the ticks of an axis. */
#include "driver/plot/ticks.h"
#include "driver/support/fields.h"
#include "driver/text/csv.h"
#include "driver/text/template.h"

#include <criterion/criterion.h>

#define EXPECT_FIGURE(call, expected)                                                              \
    do {                                                                                           \
        const Figure figure = call;                                                                \
        cr_expect_str_eq(figure.text, expected);                                                   \
    } while (0)

Test(units, three_digits_and_a_sensible_unit) {
    EXPECT_FIGURE(format_time(0.4567), "0.457 ns");
    EXPECT_FIGURE(format_time(999.4), "999 ns");
    EXPECT_FIGURE(format_time(999.6), "1.00 µs");
    EXPECT_FIGURE(format_time(9.996e6), "10.0 ms");
    EXPECT_FIGURE(format_time(4.2e12), "4200 s");
    EXPECT_FIGURE(format_time(0), "0 ns");
    EXPECT_FIGURE(format_time(NAN), "");
    EXPECT_FIGURE(format_ratio(0.9997), "1.00×");
    EXPECT_FIGURE(format_ratio(INFINITY), "");
    EXPECT_FIGURE(format_count(12034), "12,034");
    EXPECT_FIGURE(format_about(12064), "12,100");
    EXPECT_FIGURE(format_about(999999), "1.00 million");
    EXPECT_FIGURE(format_about(7), "7");
    EXPECT_FIGURE(format_bytes(1536000), "1.54 MB");
}

Test(csv, quotes_only_what_needs_it) {
    g_autoptr(GString) csv = g_string_new(NULL);
    csv_text(csv, "a,\"b\"");
    csv_text(csv, "矩阵");
    csv_text(csv, NULL);
    csv_number(csv, NAN);
    csv_number(csv, 1234567.89);
    csv_number(csv, 0.000123456789);
    csv_end_row(csv);
    cr_expect_str_eq(csv->str, "\"a,\"\"b\"\"\",矩阵,,,1234568,0.000123457\n");
}

Test(csv, a_name_is_no_formula_and_a_negative_number_stays_one) {
    g_autoptr(GString) csv = g_string_new(NULL);
    const char *names[] = {"=1+1", "+a",   "-O2", "-1+2", "@a", "\t=a",
                           "\r=a", "=a,b", "-5",  "-0.5", "a=b"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        csv_text(csv, names[i]);
    cr_expect_str_eq(csv->str, "'=1+1,'+a,'-O2,'-1+2,'@a,'\t=a,\"'\r=a\",\"'=a,b\",-5,-0.5,a=b,");
}

static void expect_filled(const char *template, const char *view_text, const char *expected) {
    g_autoptr(json_t) templates = json_pack("{ss ss}", "main", template, "part", "[{{name}}]");
    g_autoptr(json_t) view = json_loads(view_text, 0, NULL);
    g_autofree char *text = template_fill(templates, "main", view, escape_html);
    cr_expect_str_eq(text, expected);
}

Test(template, sections_repeat_nest_and_look_outwards) {
    expect_filled("{{#a}}{{#b}}{{.}}{{unit}} {{/b}}{{^b}}none{{/b}};{{/a}}",
                  "{\"unit\":\"s\",\"a\":[{\"b\":[\"1\",\"2\"]},{\"b\":[]}]}", "1s 2s ;none;");
    expect_filled("{{#gone}}{{#a}}x{{/a}}y{{/gone}}{{>part}}", "{\"a\":true,\"name\":\"n\"}",
                  "[n]");
    expect_filled("top\n{{#a}}\n{{.}}\n{{/a}}\nend", "{\"a\":[\"1\",\"2\"]}", "top\n1\n2\nend");
}

Test(template, values_are_never_markup_or_template) {
    expect_filled("{{a}}", "{\"a\":\"<i>&\\\"{{>part}}\"}", "&lt;i&gt;&amp;&quot;{{&gt;part}}");
    g_autofree char *markdown = escape_markdown("sum_int | _x_ `y` <b>\n");
    cr_expect_str_eq(markdown, "sum_int \\| \\_x\\_ \\`y\\` \\<b\\> ");
}

Test(ticks, any_data_gets_a_range_around_it_and_a_few_ticks) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int trial = 0; trial < 2000; trial++) {
        const Axis axis = {.scale = trial % 2 ? SCALE_LOG : SCALE_LINEAR};
        const double low = pow(10, g_rand_double_range(random, -3, 9));
        const double high = trial % 5 ? low * pow(10, pow(g_rand_double(random), 3) * 9) : low;
        const Range range = range_pad((Range){low, high}, &axis, 0);
        cr_assert(range.low < low && high < range.high);
        g_autoptr(GArray) ticks = ticks_choose(range, &axis, 5);
        cr_assert(ticks->len >= 2 && ticks->len <= 8, "%u ticks from %g to %g", ticks->len,
                  range.low, range.high);
    }
}

Test(ticks, labels_drop_trailing_zeros) {
    EXPECT_FIGURE(axis_format_tick(&(Axis){.unit = UNIT_NS}, 1e7), "10 ms");
    EXPECT_FIGURE(axis_format_tick(&(Axis){.unit = UNIT_NS}, 1e8), "100 ms");
    EXPECT_FIGURE(axis_format_tick(&(Axis){.unit = UNIT_RATIO}, 0.5), "0.5×");
}
