/* Reading claims.ini. */

#include "driver/findings/claims.h"
#include "driver/support/error.h"

#include <criterion/criterion.h>
#include <string.h>

#define HEAD "claim = c\nruntime = r\n"
#define A "steady(k/1/a)"
#define B "steady(k/1/b)"

static void assert_refused(const char *text, const char *start) {
    g_autoptr(GError) error = NULL;
    cr_assert_null(claims_parse(text, "claims.ini", &error), "accepted: %s", text);
    cr_assert_eq(error->code, STATUS_USAGE);
    cr_assert(g_str_has_prefix(error->message, start), "expected %s, got %s", start,
              error->message);
}

Test(claims, a_file_as_people_save_it_reads_like_a_clean_one) {
    g_autoptr(GPtrArray) claims =
        claims_parse("\xef\xbb\xbf# mine\r\n[first]\r\n"
                     "\tTEST : a label: with a colon:\tsteady( k / data/big.json / fast ) >= "
                     "1.5*steady(k/1/jit:osr=0) # why\r\n"
                     "Demonstration = my vm\r\n"
                     "runtime = my vm: jit:inline=0 aot,\r\n"
                     "roles = fast, slow\r\n"
                     "claim = 快; it's #1\r\n"
                     "[second]\n" HEAD "test = " A " < 2µs",
                     "claims.ini", NULL);
    cr_assert_eq(claims->len, 2);
    const Claim *claim = claims->pdata[0];
    cr_assert_str_eq(claim->name, "first");
    cr_assert_str_eq(claim->statement, "快; it's #1");

    const Runtime *runtime = claim->runtimes->pdata[0];
    cr_assert_str_eq(runtime->name, "my vm");
    cr_assert(runtime->demonstration);
    cr_assert_str_eq(claim_variant(claim, runtime, "fast"), "jit:inline=0");
    cr_assert_str_eq(claim_variant(claim, runtime, "slow"), "aot");
    cr_assert_str_eq(claim_variant(claim, runtime, "pgo"), "pgo");

    const ClaimTest *test = claim->tests->pdata[0];
    cr_assert_str_eq(test->label, "a label: with a colon");
    cr_assert_eq(test->comparison->relation, RELATION_AT_LEAST);
    const Measurement *left = test->comparison->measurements->pdata[0];
    const Measurement *right = test->comparison->measurements->pdata[1];
    cr_assert_str_eq(left->size, "data/big.json");
    cr_assert_str_eq(right->variant, "jit:osr=0");

    const Claim *second = claims->pdata[1];
    const ClaimTest *unlabelled = second->tests->pdata[0];
    cr_assert_str_eq(unlabelled->label, A " < 2µs");
    cr_assert_eq(unlabelled->comparison->right->constant, 2000);
}

Test(claims, faults_name_the_line_and_the_cause) {
    static const char *const cases[][2] = {
        {HEAD "tset = x", "3: unknown key \"tset\""},
        {HEAD "test =", "3: \"test\" has no value"},
        {HEAD "claim = again", "3: \"claim\" was given on line 1"},
        {HEAD "runtime = r", "3: the runtime \"r\" is given twice"},
        {HEAD "roles = x", "2: expected \"NAME: VARIANT, ...\" with a variant for each role (1)"},
        {HEAD "roles = x, x", "3: the role \"x\" is listed twice"},
        {HEAD "demonstration = yes", "3: \"yes\" is not the name of one"},
        {HEAD "unless = it is slow", "3: expected \"RUNTIME, ...: REASON\""},
        {HEAD "unless = r, q: it is slow", "3: \"q\" is not the name of one"},
        {HEAD "unless = r: a\nunless = r: b", "4: the runtime \"r\" has a reason already"},
        {HEAD "given = cpus > 1", "1: no \"test = ...\""},
        {"claim = c\ntest = " A " < " B, "1: no \"runtime = ...\""},
        {"runtime = r\ntest = " A " < " B, "1: no \"claim = ...\""},
        {HEAD "test = 1 < 2", "3: the test measures nothing"},
        {HEAD "test = stedy(k/1/a) < " B, "3: unknown metric \"stedy\"; did you mean \"steady\"?"},
        {HEAD "test = steady(k/a) < 1 ms", "3: expected kernel/size/variant at \"k/a)"},
        {HEAD "test = " A " < steady(k/1/b", "3: expected \")\" at the end"},
        {HEAD "test = " A " = " B, "3: expected <, <=, >, >= or"},
        {HEAD "test = " A " < " B " < " A, "3: expected the end of the line at \"<"},
        {HEAD "test = " A " < 1,5 * " B, "3: expected the end of the line at \",5"},
        {HEAD "test = " A " within 10 of " B, "3: expected \"%\""},
        {HEAD "test = " A " < 10", "3: a time is compared with a plain number"},
        {HEAD "test = " A " * " B " < 1 ms", "3: a time * a time has no meaning"},
        {HEAD "test = " A " + 1 MB < " B, "3: a time + a size in bytes has no meaning"},
        {HEAD "test = " A " < 1e999 ms", "3: the number at \"1e999 ms\" is too large"},
        {HEAD "bars = " A ", compiles(k/1/a)", "3: a time and a plain number cannot share"},
        {HEAD "bars = " A "\ncurves = " A, "4: a claim has one plot, and line 3 gives it"},
        {"[x]\n" HEAD "test = " A "<" B "\n[y]\n" HEAD "test = " A "<" B "\n[x]\nclaim = c",
         "10: there is already a claim [x]"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *start = g_strconcat("claims.ini:", cases[i][1], NULL);
        assert_refused(cases[i][0], start);
    }
}

Test(claims, input_past_the_limits_is_refused) {
    g_autofree char *brackets = g_strnfill(100000, '(');
    g_autofree char *deep = g_strconcat(HEAD "test = ", brackets, NULL);
    assert_refused(deep, "claims.ini:3: a test may be at most 1000 bytes");

    g_autoptr(GString) many = g_string_new(HEAD);
    for (int i = 0; i < CLAIMS_MAX_LINES; i++)
        g_string_append(many, "test = " A " < " B "\n");
    assert_refused(many->str, "claims.ini:501: more than the limit");
}

Test(claims, any_run_of_tokens_is_read_or_refused_with_a_line) {
    static const char *const tokens[] = {A,         "compiles(*/*/*)",
                                         "<",       ">=",
                                         "within",  "%",
                                         "of",      "2",
                                         "0.5 ms",  "(",
                                         ")",       "+",
                                         "*",       "/",
                                         " ",       "cpus",
                                         ",",       "x: ",
                                         "steady(", "µ"};
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    int accepted = 0;
    for (int i = 0; i < 3000; i++) {
        g_autoptr(GString) text = g_string_new(HEAD "test = " A);
        for (int length = g_rand_int_range(random, 1, 6); length > 0; length--)
            g_string_append(text, tokens[g_rand_int_range(random, 0, G_N_ELEMENTS(tokens))]);
        g_autoptr(GError) error = NULL;
        g_autoptr(GPtrArray) claims = claims_parse(text->str, "claims.ini", &error);
        accepted += claims != NULL;
        cr_assert(claims != NULL || g_str_has_prefix(error->message, "claims.ini:3: "));
    }
    cr_assert_gt(accepted, 0);
}
