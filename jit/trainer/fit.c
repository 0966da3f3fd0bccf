#include "jit/trainer/fit.h"

#include <math.h>

/* These were chosen by leaving out one training program at a time. A branch weighs by this power of
 * its count: at 1, a dozen of the hottest would be all that a program taught. */
static const double COUNT_POWER = 0.15;
static const double DECAY = 0.08;
static const double STEP = 0.2;
enum { ROUNDS = 200 };

typedef struct Example {
    IndexList ways[2]; /* of parameters */
    double first_share, importance;
} Example;

typedef struct Parameter {
    const char *trait;
    double weight, slope, squared_slopes;
} Parameter;

typedef struct Fit {
    Arena arena;
    LIST(Example) examples;
    LIST(Parameter) parameters;
    IndexMap parameter_indexes; /* traits are interned, so equal ones are one pointer */
} Fit;

static uint32_t parameter_of(Fit *fit, const char *trait) {
    if (map_get(&fit->parameter_indexes, trait) == UINT32_MAX) {
        map_put(&fit->arena, &fit->parameter_indexes, trait, fit->parameters.count);
        LIST_PUSH(&fit->arena, fit->parameters, (Parameter){.trait = trait});
    }
    return map_get(&fit->parameter_indexes, trait);
}

static void add_program(Fit *fit, const Samples *program, Model *model) {
    uint32_t first = fit->examples.count;
    double all_importance = 0;
    LIST_EACH (sample, program->all) {
        double count = sample->counts[0] + sample->counts[1];
        if (count == 0 || sample->branch.is_settled)
            continue;
        Example example = {.first_share = sample->counts[0] / count,
                           .importance = pow(count, COUNT_POWER)};
        for (unsigned way = 0; way < 2; way++)
            LIST_EACH (trait, sample->branch.ways[way])
                LIST_PUSH(&fit->arena, example.ways[way], parameter_of(fit, *trait));
        LIST_PUSH(&fit->arena, fit->examples, example);
        all_importance += example.importance;
        g_hash_table_add(model->functions, g_strdup(sample->function));
    }
    for (uint32_t i = first; i < fit->examples.count; i++)
        fit->examples.items[i].importance /= all_importance;
}

/* Of the example's cross-entropy. */
static void add_slopes(Parameter *parameters, const Example *example) {
    double log_odds = 0;
    LIST_EACH (index, example->ways[0])
        log_odds += parameters[*index].weight;
    LIST_EACH (index, example->ways[1])
        log_odds -= parameters[*index].weight;
    double slope = example->importance * (model_chance(log_odds) - example->first_share);
    LIST_EACH (index, example->ways[0])
        parameters[*index].slope += slope;
    LIST_EACH (index, example->ways[1])
        parameters[*index].slope -= slope;
}

/* One step of AdaGrad on all the examples, with weight decay. */
static void descend(Fit *fit) {
    LIST_EACH (parameter, fit->parameters)
        parameter->slope = DECAY * parameter->weight;
    LIST_EACH (example, fit->examples)
        add_slopes(fit->parameters.items, example);
    LIST_EACH (parameter, fit->parameters) {
        parameter->squared_slopes += parameter->slope * parameter->slope;
        parameter->weight -= STEP * parameter->slope / sqrt(parameter->squared_slopes + 1e-9);
    }
}

Model *fit_model(const Samples *programs, unsigned count, const Samples *left_out) {
    Model *model = model_new();
    Fit fit = {0};
    for (unsigned i = 0; i < count; i++)
        if (&programs[i] != left_out)
            add_program(&fit, &programs[i], model);
    for (unsigned round = 0; round < ROUNDS; round++)
        descend(&fit);
    LIST_EACH (parameter, fit.parameters)
        model_set_weight(model, parameter->trait, parameter->weight);
    arena_clear(&fit.arena);
    return model;
}
