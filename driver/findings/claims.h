/* A workload's claims.ini: statements about it, each with the tests that decide it.
 * docs/claims.md describes the format. */
#pragma once

#include "driver/findings/expression.h"

/* In place of a role's variant: this runtime has none, and skips the tests that need one. */
#define NO_VARIANT "-"

enum { CLAIMS_MAX_LINES = 500 }; /* of `key = value` */

typedef struct {
    char *label; /* the comparison's own text when it was given none */
    Comparison *comparison;
    bool is_premise; /* a `given`: unless it holds, the claim cannot be judged */
    int line;
} ClaimTest;

typedef struct {
    char *name;
    char **variants; /* one for each of the claim's roles */
    bool demonstration;
    char *unless; /* a known reason why the claim may not hold on it, or NULL */
    int line;
} Runtime;

typedef enum { CHART_BARS, CHART_CURVES, CHART_STACK } ChartKind;

typedef struct {
    ChartKind kind;
    GPtrArray *measurements; /* NULL for those of the tests */
    int line;
} Chart;

typedef struct {
    char *name; /* its section; "" before the first */
    char *statement;
    char *because; /* why it should hold, or NULL */
    char **roles;
    GPtrArray *runtimes; /* Runtime; at least one */
    GPtrArray *tests;    /* ClaimTest; at least one that is no premise */
    Chart chart;
    int line;
} Claim;

/* An array of Claim, or NULL with a usage error that gives `path`, the line and the cause. */
GPtrArray *claims_parse(const char *text, const char *path, GError **error);

/* The variant that `name` stands for under a runtime: a role's, or else `name` itself. */
const char *claim_variant(const Claim *claim, const Runtime *runtime, const char *name);
