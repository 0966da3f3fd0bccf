#include "driver/support/ini.h"
#include "driver/support/quote.h"
#include "driver/support/strings.h"
#include "driver/workload/sources.h"
#include "tests/unit/scratch.h"

#include <criterion/criterion.h>

TestSuite(workload, .init = scratch_enter, .fini = scratch_leave);

static Workload *load(const char *ini, GError **error) {
    scratch_write("blur/main.c", "int main_file;");
    scratch_write("blur/workload.ini", ini);
    return workload_load("blur", error);
}

static void expect_list(const GPtrArray *list, const char *expected) {
    g_autofree char *joined = g_strjoinv("|", (char **)list->pdata);
    cr_expect_str_eq(joined, expected);
}

Test(workload, an_empty_file_gives_the_defaults) {
    g_autoptr(Workload) workload = load("", NULL);
    cr_expect_str_eq(workload->summary, "blur");
    expect_list(workload->kernels, "run");
    expect_list(workload->sizes, "1");
    expect_list(workload->train, "1");
    expect_list(workload->variants, "default");
    expect_list(workload->sources, "main.c");
}

static const char *pick(GRand *random, const char *const *choices) {
    return choices[g_rand_int_range(random, 0, (gint32)g_strv_length((char **)choices))];
}
#define PICK(...) pick(random, (const char *[]){__VA_ARGS__, NULL})

Test(workload, any_way_of_saving_reads_like_the_clean_file) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree char *filler = g_strnfill(5000, 'x');
    g_autofree char *summary = g_strconcat("a; b #1 = 矩阵: [", filler, "]", NULL);
    for (int i = 0; i < 200; i++) {
        const char *end = PICK("\n", "\r\n", "\r");
        g_autoptr(GString) text = g_string_new(PICK("", "\xef\xbb\xbf"));
        g_string_append_printf(text, "%s%s",
                               PICK("", "[workload]", " [A b] ; c", "# x = y", "\t; z"), end);
        const char *lines[][2] = {
            {PICK("summary", "SUMMARY"), summary},
            {PICK("kernels", "Kernels"),
             PICK("a,b", "a b", "a,\tb,", "a , b # c", "a b ; c", "\"a, b\" # c")},
            {PICK("sizes", "sIzEs"), PICK("0,30", "0, 30,", "0\t30\t# 40", "0\u00a030")},
        };
        for (int line = 0; line < 3; line++)
            g_string_append_printf(
                text, "%s%s%s%s%s%s", PICK("", "  ", "\t"), lines[(line + i) % 3][0],
                PICK("=", " = ", ": ", "\t=\t", "\u00a0=\u00a0"), lines[(line + i) % 3][1],
                PICK("", " ", "\u00a0"), line < 2 ? end : PICK("", end));
        g_autoptr(GError) error = NULL;
        g_autoptr(Workload) workload = load(text->str, &error);
        cr_assert(workload, "%s", error ? error->message : "");
        cr_expect_str_eq(workload->summary, summary);
        expect_list(workload->kernels, "a|b");
        expect_list(workload->sizes, "0|30");
    }
}

Test(workload, mistakes_are_refused_with_the_line_and_the_cause) {
    const char *cases[][2] = {
        {"\nkernel = a", ":2: unknown key \"kernel\"; did you mean \"kernels\"?"},
        {"sizes = 1\r\nSIZES = 2", ":2: repeated key \"sizes\"; it is already on line 1"},
        {"sizes = 1,000, 10,000", ":1: size \"000\" has a leading zero"},
        {"sizes = 10 000", "for \"10 000\" write 10000"},
        {"sizes = 8,192, 65,536",
         ":1: \"8,192\" is ambiguous: write 8192 for one number, or \"8, 192\" for a list"},
        {"\ntrain = 65,536", ":2: \"65,536\" is ambiguous: write 65536"},
        {"sizes = 1,500", "write 1500"},
        {"sizes = 100, 1 500", "write 1500"},
        {"sizes = 16\u00a0384", "write 16384"},
        {"sizes = 268,435,456", "write 268435456"},
        {"sizes = 8,192,65,536", "\"8,192,65,536\" is ambiguous"},
        {"sizes = 8 192 65 536", "\"8 192 65 536\" is ambiguous"},
        {"sizes = 1.000", ":1: \"1.000\" is ambiguous: a size is a whole number, so write 1000"},
        {"sizes = 1_00", ":1: size \"1_00\" is not a whole number"},
        {"cases = small, -32,768", "write -32768"},
        {"sizes = 1.5", ":1: size \"1.5\" is not a whole number"},
        {"sizes = -1", ":1: size \"-1\" is not a whole number"},
        {"sizes = 9223372036854775808", "does not fit"},
        {"sizes = 3 3", ":1: \"3\" is listed twice"},
        {"sizes = # none", ":1: the list is empty"},
        {"sizes = 1,\n  2", ":2: expected \"key = value\""},
        {"cases = a\nsizes = 1", ":1: \"cases\" takes the place of \"sizes\""},
        {"train = big", ":1: size \"big\""},
        {"kernels = a()", ":1: \"a()\" is not a C identifier"},
        {"kernels = run main", ":1: \"main\" cannot be a kernel"},
        {"kernels = workload_reset", ":1: \"workload_reset\" cannot be a kernel"},
        {"tolerance = 0,001", ":1: \"0,001\" is not a number"},
        {"tolerance = nan", ":1: \"nan\" is not a number"},
        {"sources = lib/*.c", ":1: no file matches"},
        {"cflags = 'open", ":1: "},
        {"# fine\nsummary = caf\xe9", ":2: not UTF-8"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        cr_assert_null(load(cases[i][0], &error), "%s", cases[i][0]);
        cr_expect(error->code == STATUS_USAGE &&
                      g_str_has_prefix(error->message, "blur/workload.ini:") &&
                      strstr(error->message, cases[i][1]),
                  "%s", error->message);
    }
}

Test(workload, a_summary_loses_its_quotes_and_a_comment_that_stands_apart) {
    g_autoptr(Workload) quoted = load("summary = \"Take #1; then # 2\"  # checked", NULL);
    cr_expect_str_eq(quoted->summary, "Take #1; then # 2");
    g_autoptr(Workload) prose = load("summary = \"a\" or \"b\"", NULL);
    cr_expect_str_eq(prose->summary, "\"a\" or \"b\"");
}

Test(workload, lists_that_read_one_way_only_are_read) {
    const char *cases[][2] = {
        {"sizes = 3,4,16", "3|4|16"},
        {"sizes = 10,100,1000", "10|100|1000"},
        {"sizes = 64,128,256", "64|128|256"},
        {"sizes = 8,128,512", "8|128|512"},
        {"sizes = 1,10,100", "1|10|100"},
        {"sizes = 100, 200", "100|200"},
        {"sizes = 1, 500", "1|500"},
        {"sizes = 100 250 500", "100|250|500"},
        {"sizes = 7 333 5000", "7|333|5000"},
        {"sizes = 1_000,2'500 1\u2019000\u2019000, 65\u202f536", "1000|2500|1000000|65536"},
        {"cases = 1_000, 1.000, a1,500", "1_000|1.000|a1|500"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Workload) workload = load(cases[i][0], NULL);
        cr_assert(workload, "%s", cases[i][0]);
        expect_list(workload->sizes, cases[i][1]);
    }
}

Test(workload, no_usual_size_is_split_at_its_thousands) {
    const gint64 factors[] = {1, 3, 5, 1000, 1500};
    for (size_t i = 0; i < G_N_ELEMENTS(factors); i++) {
        for (gint64 size = factors[i]; size < (gint64)1 << 40; size *= 2) {
            g_autoptr(GString) text = g_string_new(NULL);
            g_string_printf(text, "%" G_GINT64_FORMAT, size);
            for (gssize at = (gssize)text->len - 3; at > 0; at -= 3)
                g_string_insert_c(text, at, ',');
            g_autoptr(Workload) workload = load(g_string_prepend(text, "sizes = ")->str, NULL);
            cr_expect_eq(workload != NULL, size < 1000, "%s", text->str);
        }
    }
}

Test(workload, a_file_past_the_limit_is_refused) {
    g_autofree char *text = g_strnfill(INI_MAX_BYTES + 1, '#');
    g_autoptr(GError) error = NULL;
    cr_assert_null(load(text, &error));
    cr_expect(strstr(error->message, "1 MiB"));
}

Test(workload, random_text_is_read_or_refused_with_a_place) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int i = 0; i < 500; i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int piece = 0; piece < 6; piece++)
            g_string_append(text, PICK("sizes=", "cflags:", "cases=", "sources=", "[", "]", "\n",
                                       "\r", "7", ",", "#", "'", "\\", " ", "é", "*"));
        g_autoptr(GError) error = NULL;
        g_autoptr(Workload) workload = load(text->str, &error);
        cr_assert(workload ? workload->sizes->len > 0
                           : g_str_has_prefix(error->message, "blur/workload.ini:"));
    }
}

Test(workload, flags_split_at_commas_that_are_not_their_own) {
    g_autoptr(Workload) workload = load(
        "cflags = -DA=1,-DB, '-DC=\"x y\"' -fsanitize=null,shift\nlibs = -Wl,-z,now, -lz", NULL);
    expect_list(workload->cflags, "-DA=1|-DB|-DC=\"x y\"|-fsanitize=null,shift");
    expect_list(workload->libs, "-Wl,-z,now|-lz");
}

Test(workload, each_source_counts_once) {
    scratch_write("shared/b.c", "");
    scratch_write("shared/b.h", "");
    scratch_write("blur/.#main.c", "");
    g_autoptr(Workload) workload = load("sources = ../shared/* *.c ../blur/main.c", NULL);
    expect_list(workload->sources, "main.c|../shared/b.c");
}

Test(workload, the_hash_follows_code_and_cases_but_not_the_summary) {
    g_autoptr(GHashTable) hashes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const struct {
        const char *file, *ini;
        bool changes;
    } steps[] = {
        {"blur/notes.txt", "cases = data", true},
        {"blur/more.txt", "cases = data\nsummary = new", false},
        {"blur/data", "cases = data", true},
        {"blur/extra.h", "cases = data", true},
        {"blur/notes.txt", "cases = data\ncflags = -g", true},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        scratch_write(steps[i].file, "text");
        g_autoptr(Workload) workload = load(steps[i].ini, NULL);
        cr_expect_eq(g_hash_table_add(hashes, sources_hash(workload)), steps[i].changes, "step %zu",
                     i);
    }
}

Test(workload, quoted_words_come_back_from_a_shell_as_they_were) {
    const char *words[] = {"plain", "",  "a b",  "it's", "$(x)`y`", "~",
                           "*",     "#", "矩阵", "\\",   NULL};
    g_autofree char *line = quote_words(words);
    g_auto(GStrv) parsed = NULL;
    cr_assert(g_shell_parse_argv(line, NULL, &parsed, NULL));
    cr_expect(g_strv_equal(words, (const char **)parsed));
    cr_expect(g_str_has_prefix(line, "plain '' 'a b' "));
}
