/* A parser is all branches and short calls. Does a JIT keep up with profile-guided AOT on it? */
#include <stdio.h>

#include "common.h"

typedef struct {
    const char *next;
} Parser;

static uint64_t parse_sum(Parser *parser);

static char peek(Parser *parser) {
    while (*parser->next == ' ')
        parser->next++;
    return *parser->next;
}

static uint64_t parse_atom(Parser *parser) {
    uint64_t value = 0;
    if (peek(parser) == '(') {
        parser->next++;
        value = parse_sum(parser);
        if (peek(parser) != ')')
            abort();
        parser->next++;
        return value;
    }
    while (*parser->next >= '0' && *parser->next <= '9')
        value = value * 10 + (uint64_t)(*parser->next++ - '0');
    return value;
}

static uint64_t parse_product(Parser *parser) {
    uint64_t value = parse_atom(parser);
    while (peek(parser) == '*') {
        parser->next++;
        value *= parse_atom(parser);
    }
    return value;
}

static uint64_t parse_sum(Parser *parser) {
    uint64_t value = parse_product(parser);
    for (char sign = peek(parser); sign == '+' || sign == '-'; sign = peek(parser)) {
        parser->next++;
        uint64_t term = parse_product(parser);
        value = sign == '+' ? value + term : value - term;
    }
    return value;
}

static char *write_expression(char *out, int depth, uint64_t *seed) {
    if (depth == 0)
        return out + sprintf(out, "%d", random_below(seed, 5000));
    int bracketed = random_below(seed, 3) == 0;
    if (bracketed)
        *out++ = '(';
    out = write_expression(out, depth - 1, seed);
    out += sprintf(out, " %c ", "+-*"[random_below(seed, 3)]);
    out = write_expression(out, depth - 1, seed);
    if (bracketed)
        *out++ = ')';
    return out;
}

/* The size is the depth of the expression. */
void *workload_setup(int64_t size) {
    uint64_t seed = 1;
    char *text = allocate(INT64_C(1) << size, sizeof "(4999 + )");
    write_expression(text, (int)size, &seed);
    return text;
}

uint64_t run(void *state) {
    return parse_sum(&(Parser){state});
}
