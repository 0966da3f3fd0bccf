/* The model of branches, a logistic regression. Each trait has a weight, a way scores the sum of
 * its traits' weights, and the difference of two ways' scores is the log-odds of the first.
 * docs/inferred.md has the file's format. */
#pragma once

#include "jit/infer/traits.h"

#include <glib.h>

#define MODEL_ERROR g_quark_from_static_string("aotjit-model")

typedef struct Model {
    GHashTable *weights;   /* from a trait to its double */
    GHashTable *functions; /* the keys of those that it learnt from */
} Model;

Model *model_new(void);
void model_set_weight(Model *model, const char *trait, double weight);
/* The chance of the first way. */
double model_predict(const Model *model, const Branch *branch);
double model_chance(double log_odds);

/* Fails if the file cannot be read, is damaged, or is of another version. */
Model *model_read(const char *path, GError **error);
bool model_write(const Model *model, const char *path, GError **error);

void model_free(Model *model);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Model, model_free)
