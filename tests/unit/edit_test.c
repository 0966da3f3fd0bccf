/* Writing a guess into C source. */
#include "driver/explain/edit.h"

#include <criterion/criterion.h>

static void expect_edit(const char *kind, const char *what, const char *before, const char *after) {
    g_autoptr(json_t) guess = json_pack("{ss ss ss si s[s]}", "kind", kind, "what", what,
                                        "function", "f.2", "line", 1, "values", "7");
    g_autoptr(GString) text = g_string_new(before);
    cr_expect_eq(edit_apply(text, guess), after != NULL, "%s", before);
    cr_expect_str_eq(text->str, after ? after : before);
}

Test(edit, a_field_or_a_global_becomes_its_value_where_it_is_read_on_its_line) {
    expect_edit("value", "field s->n", "x = s->n + s->name + t.s->n;\ny = s->n;",
                "x = 7 + s->name + t.s->n;\ny = s->n;");
    expect_edit("value", "global n", "a = i < n && n == b->n;", "a = i < 7 && 7 == b->n;");
    expect_edit("value", "global n", "n += 1; n++; n = 2; g( &n);", NULL);
    expect_edit("value", "a value in memory", "x = a[0];", NULL);
}

Test(edit, a_parameter_or_a_variable_is_given_its_value) {
    expect_edit("value", "argument n", "int f(int);\nint f(const int *a, const int n)\n{\n}",
                "int f(int);\nint f(const int *a, int n)\n{ n = 7;\n}");
    expect_edit("value", "argument 2", "int f(int a, int b) {}", NULL);
    expect_edit("value", "variable n", "int n = g(a, (b)) - c, m = 1;", "int n = 7, m = 1;");
}

Test(edit, only_the_pointer_parameters_of_the_function_get_restrict) {
    expect_edit("arrays", "",
                "void gf(int *a) {} void f(int *a, int n, char **const b, int (*g)(void), int "
                "*restrict c) { a *= n; }",
                "void gf(int *a) {} void f(int *__restrict a, int n, char **const __restrict b, "
                "int (*g)(void), int *restrict c) { a *= n; }");
    expect_edit("arrays", "", "void f(int n) {}", NULL);
}
