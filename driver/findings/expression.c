#include "driver/findings/expression.h"

#include "driver/support/error.h"
#include "driver/support/suggest.h"

#include <string.h>

typedef struct {
    const char *next;
    GPtrArray *measurements;
    GPtrArray *nodes;
    GError **error;
} Parser;

static const struct {
    const char *name;
    Unit unit;
    double factor;
} SUFFIXES[] = {
    {"ns", UNIT_NS, 1},      {"us", UNIT_NS, 1e3},    {"µs", UNIT_NS, 1e3},
    {"ms", UNIT_NS, 1e6},    {"s", UNIT_NS, 1e9},     {"bytes", UNIT_BYTES, 1},
    {"kB", UNIT_BYTES, 1e3}, {"MB", UNIT_BYTES, 1e6}, {"%", UNIT_NUMBER, 0.01},
};

/* Longer symbols come before their prefixes. */
static const struct {
    const char *symbol;
    Relation relation;
} RELATIONS[] = {
    {"<=", RELATION_AT_MOST}, {"<", RELATION_BELOW},       {">=", RELATION_AT_LEAST},
    {">", RELATION_ABOVE},    {"within", RELATION_WITHIN},
};

static const char *unit_noun(Unit unit) {
    return unit == UNIT_NS ? "a time" : unit == UNIT_BYTES ? "a size in bytes" : "a plain number";
}

static void measurement_free(void *data) {
    Measurement *measurement = data;
    g_free(measurement->kernel);
    g_free(measurement->size);
    g_free(measurement->variant);
    g_free(measurement);
}

static bool is_word_character(char c) {
    return g_ascii_isalnum(c) || c == '_';
}

static char peek(Parser *parser) {
    while (g_ascii_isspace(*parser->next))
        parser->next++;
    return *parser->next;
}

static bool accept(Parser *parser, const char *token) {
    peek(parser);
    const size_t length = strlen(token);
    if (!g_str_has_prefix(parser->next, token) ||
        (is_word_character(token[length - 1]) && is_word_character(parser->next[length])))
        return false;
    parser->next += length;
    return true;
}

static bool expected(Parser *parser, const char *what) {
    if (peek(parser) == '\0')
        return fail(parser->error, STATUS_USAGE, "expected %s at the end of the line", what);
    return fail(parser->error, STATUS_USAGE, "expected %s at \"%s\"", what, parser->next);
}

static bool expect(Parser *parser, const char *token) {
    g_autofree char *quoted = g_strdup_printf("\"%s\"", token);
    return accept(parser, token) || expected(parser, quoted);
}

static const Node *add_node(Parser *parser, Node node) {
    Node *copy = g_memdup2(&node, sizeof node);
    g_ptr_array_add(parser->nodes, copy);
    return copy;
}

static bool parse_number(Parser *parser, double *number) {
    if (!g_ascii_isdigit(peek(parser)))
        return expected(parser, "a number");
    char *end = NULL;
    *number = g_ascii_strtod(parser->next, &end);
    if (!isfinite(*number))
        return fail(parser->error, STATUS_USAGE, "the number at \"%s\" is too large", parser->next);
    parser->next = end;
    return true;
}

static const Node *parse_constant(Parser *parser) {
    Node node = {.kind = NODE_CONSTANT, .unit = UNIT_NUMBER};
    if (!parse_number(parser, &node.constant))
        return NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(SUFFIXES); i++) {
        if (accept(parser, SUFFIXES[i].name)) {
            node.constant *= SUFFIXES[i].factor;
            node.unit = SUFFIXES[i].unit;
            break;
        }
    }
    return add_node(parser, node);
}

static bool parse_metric(Parser *parser, Measurement *measurement) {
    if (!g_ascii_isalpha(peek(parser)))
        return expected(parser, "a measurement such as steady(kernel/size/variant)");
    const char *start = parser->next;
    while (is_word_character(*parser->next))
        parser->next++;
    g_autofree char *name = g_strndup(start, (size_t)(parser->next - start));
    measurement->metric = metric_find(name);
    if (measurement->metric != NULL)
        return true;
    g_autofree const char **known = metric_names();
    g_autofree char *hint = suggest(name, known);
    return fail(parser->error, STATUS_USAGE, "unknown metric \"%s\"%s", name, hint);
}

/* Up to the bracket that closes the measurement; a case's label may hold pairs of its own. */
static size_t cell_length(const char *text) {
    size_t length = 0;
    for (int depth = 0; text[length] != '\0' && (text[length] != ')' || depth > 0); length++)
        depth += (text[length] == '(') - (text[length] == ')');
    return length;
}

/* A case may be a path, so the size is whatever lies between the first slash and the last. */
static bool parse_cell(Parser *parser, Measurement *measurement) {
    const size_t length = cell_length(parser->next);
    g_autofree char *cell = g_strndup(parser->next, length);
    char *first = strchr(cell, '/');
    char *last = strrchr(cell, '/');
    if (first == last)
        return expected(parser, "kernel/size/variant");
    *first = *last = '\0';
    measurement->kernel = g_strdup(g_strstrip(cell));
    measurement->size = g_strdup(g_strstrip(first + 1));
    measurement->variant = g_strdup(g_strstrip(last + 1));
    parser->next += length;
    return true;
}

static const Measurement *parse_measurement(Parser *parser) {
    Measurement *measurement = g_new0(Measurement, 1);
    g_ptr_array_add(parser->measurements, measurement);
    const bool parsed = parse_metric(parser, measurement) && expect(parser, "(") &&
                        parse_cell(parser, measurement) && expect(parser, ")");
    return parsed ? measurement : NULL;
}

static const Node *parse_sum(Parser *parser);

static const Node *parse_operand(Parser *parser) {
    if (accept(parser, "(")) {
        const Node *inner = parse_sum(parser);
        return inner != NULL && expect(parser, ")") ? inner : NULL;
    }
    if (accept(parser, "cpus"))
        return add_node(parser, (Node){.kind = NODE_CPUS, .unit = UNIT_NUMBER});
    if (g_ascii_isdigit(peek(parser)))
        return parse_constant(parser);
    const Measurement *measurement = parse_measurement(parser);
    if (measurement == NULL)
        return NULL;
    return add_node(parser, (Node){.kind = NODE_MEASUREMENT,
                                   .unit = measurement->metric->unit,
                                   .measurement = measurement});
}

static bool unit_of_operation(char operation, Unit left, Unit right, Unit *unit, GError **error) {
    const bool scales = operation == '*' || operation == '/';
    if ((!scales && left == right) || (scales && right == UNIT_NUMBER))
        *unit = left;
    else if (operation == '*' && left == UNIT_NUMBER)
        *unit = right;
    else if (operation == '/' && left == right)
        *unit = UNIT_NUMBER;
    else
        return fail(error, STATUS_USAGE, "%s %c %s has no meaning", unit_noun(left), operation,
                    unit_noun(right));
    return true;
}

static const Node *parse_chain(Parser *parser, const char operations[2],
                               const Node *(*parse_part)(Parser *)) {
    const Node *left = parse_part(parser);
    while (left != NULL && (peek(parser) == operations[0] || peek(parser) == operations[1])) {
        Node node = {.kind = NODE_OPERATION, .operation = *parser->next++, .left = left};
        node.right = parse_part(parser);
        if (node.right == NULL || !unit_of_operation(node.operation, left->unit, node.right->unit,
                                                     &node.unit, parser->error))
            return NULL;
        left = add_node(parser, node);
    }
    return left;
}

static const Node *parse_product(Parser *parser) {
    return parse_chain(parser, "*/", parse_operand);
}

static const Node *parse_sum(Parser *parser) {
    return parse_chain(parser, "+-", parse_product);
}

static bool parse_margin(Parser *parser, Comparison *comparison) {
    if (!parse_number(parser, &comparison->margin))
        return false;
    comparison->margin /= 100;
    return expect(parser, "%") && expect(parser, "of");
}

static bool parse_relation(Parser *parser, Comparison *comparison) {
    for (size_t i = 0; i < G_N_ELEMENTS(RELATIONS); i++) {
        if (accept(parser, RELATIONS[i].symbol)) {
            comparison->relation = RELATIONS[i].relation;
            return comparison->relation != RELATION_WITHIN || parse_margin(parser, comparison);
        }
    }
    return expected(parser, "<, <=, >, >= or \"within 10% of\"");
}

static bool parse_end(Parser *parser) {
    return peek(parser) == '\0' || expected(parser, "the end of the line");
}

static bool parse_comparison(Parser *parser, Comparison *comparison) {
    if (strlen(parser->next) > EXPRESSION_MAX_BYTES)
        return fail(parser->error, STATUS_USAGE, "a test may be at most %d bytes long",
                    EXPRESSION_MAX_BYTES);
    if (!(comparison->left = parse_sum(parser)) || !parse_relation(parser, comparison) ||
        !(comparison->right = parse_sum(parser)) || !parse_end(parser))
        return false;
    if (comparison->left->unit != comparison->right->unit)
        return fail(parser->error, STATUS_USAGE,
                    "%s is compared with %s; a constant takes a unit, as in 10 ms or 2 MB",
                    unit_noun(comparison->left->unit), unit_noun(comparison->right->unit));
    return true;
}

Comparison *comparison_parse(const char *text, GError **error) {
    g_autoptr(Comparison) comparison = g_new0(Comparison, 1);
    comparison->measurements = g_ptr_array_new_with_free_func(measurement_free);
    comparison->nodes = g_ptr_array_new_with_free_func(g_free);
    Parser parser = {text, comparison->measurements, comparison->nodes, error};
    return parse_comparison(&parser, comparison) ? g_steal_pointer(&comparison) : NULL;
}

void comparison_free(Comparison *comparison) {
    g_ptr_array_unref(comparison->measurements);
    g_ptr_array_unref(comparison->nodes);
    g_free(comparison);
}

static bool parse_measurements(Parser *parser) {
    do {
        const Measurement *measurement = parse_measurement(parser);
        if (measurement == NULL)
            return false;
        const Measurement *first = parser->measurements->pdata[0];
        if (measurement->metric->unit != first->metric->unit)
            return fail(parser->error, STATUS_USAGE, "%s and %s cannot share an axis",
                        unit_noun(first->metric->unit), unit_noun(measurement->metric->unit));
    } while (accept(parser, ",") && peek(parser) != '\0');
    return parse_end(parser);
}

GPtrArray *measurements_parse(const char *text, GError **error) {
    g_autoptr(GPtrArray) measurements = g_ptr_array_new_with_free_func(measurement_free);
    Parser parser = {.next = text, .measurements = measurements, .error = error};
    return parse_measurements(&parser) ? g_steal_pointer(&measurements) : NULL;
}
