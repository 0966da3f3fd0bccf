/* The language of a claim's tests:
 *
 *   comparison  = sum ("<" | "<=" | ">" | ">=") sum  |  sum "within" NUMBER "%" "of" sum
 *   sum         = product {("+" | "-") product}
 *   product     = operand {("*" | "/") operand}
 *   operand     = NUMBER [UNIT] | "cpus" | measurement | "(" sum ")"
 *   measurement = METRIC "(" KERNEL "/" SIZE "/" VARIANT ")"
 *
 * Errors give the cause alone; the caller knows the file and line. */
#pragma once

#include "driver/findings/metrics.h"

/* In place of a kernel, size or variant: every one. */
#define ANY "*"

enum { EXPRESSION_MAX_BYTES = 1000 };

typedef struct {
    const Metric *metric;
    char *kernel;
    char *size;
    char *variant; /* or a role */
} Measurement;

typedef enum { NODE_CONSTANT, NODE_CPUS, NODE_MEASUREMENT, NODE_OPERATION } NodeKind;

typedef struct Node {
    NodeKind kind;
    Unit unit;
    double constant; /* in ns or bytes when it has a unit */
    const Measurement *measurement;
    char operation; /* one of + - * / */
    const struct Node *left;
    const struct Node *right;
} Node;

typedef enum {
    RELATION_BELOW,
    RELATION_AT_MOST,
    RELATION_ABOVE,
    RELATION_AT_LEAST,
    RELATION_WITHIN,
} Relation;

typedef struct {
    const Node *left;
    const Node *right;
    Relation relation;
    double margin;           /* for RELATION_WITHIN: 0.1 is 10% */
    GPtrArray *measurements; /* owns every Measurement of both sides, in order */
    GPtrArray *nodes;        /* owns every Node */
} Comparison;

Comparison *comparison_parse(const char *text, GError **error);
void comparison_free(Comparison *comparison);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Comparison, comparison_free)

/* Measurements separated by commas, all of one unit. */
GPtrArray *measurements_parse(const char *text, GError **error);
