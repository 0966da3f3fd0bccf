/* A later run beside the first one. */
#pragma once

#include "driver/compare/change.h"
#include "driver/report/common/results.h"

typedef struct {
    const Results *first;
    const Results *later;
    const char *first_name; /* two runs of one name are told apart here */
    const char *later_name;
    char *first_cpu; /* equal only if the CPUs are of one model */
    char *later_cpu;
    bool same_rounds;      /* `bench --against` measured them together */
    GArray *changes;       /* Change */
    GHashTable *change_of; /* a cell of the first run -> its Change */
} Pair;

/* The runs and their names must outlive the pair. */
Pair pair_new(const Results *first, const char *first_name, const Results *later,
              const char *later_name);
void pair_clear(Pair *pair);

bool pair_has_one_cpu(const Pair *pair);

/* NULL when the later run lacks that cell of the first. */
const Change *pair_find_change(const Pair *pair, const CellSummary *before);

/* The later run's finding on the same claim and runtime, or NULL. */
const Finding *pair_find_finding(const Pair *pair, const Finding *before);
