#include "jit/compiler/refusals.h"

static void forget(Site *site) {
    for (int i = 0; i < SITE_VALUES; i++)
        RELAXED_STORE(site->counts[i], 0);
    RELAXED_STORE(site->others, 0);
}

/* Another site may see the same variable, and would be guessed in its place. */
static void refuse_value(const Image *image, int64_t value) {
    for (Site *site = image->sites; site < image->sites + image->sites_length; site++)
        for (int i = 0; i < SITE_VALUES; i++)
            if (RELAXED_LOAD(site->counts[i]) && RELAXED_LOAD(site->values[i]) == value)
                forget(site);
}

static void refuse(const Image *image, NoGuess refusal) {
    uint64_t index = (uint64_t)refusal.number;
    bool is_site = refusal.reason == EXIT_VALUE || refusal.reason == EXIT_TARGET;
    if (refusal.reason == EXIT_PLANNED)
        refuse_value(image, refusal.number);
    else if (is_site && index < image->sites_length)
        forget(&image->sites[index]);
    else if (refusal.reason == EXIT_BRANCH && index < image->counts_length)
        RELAXED_ADD(image->counts[index], 1);
    else if (refusal.reason == EXIT_HOISTED && index < image->loop_states_length)
        RELAXED_ADD(image->loop_states[index].failures, 1);
    else if (refusal.reason == EXIT_OVERLAP && index < image->loop_states_length)
        RELAXED_ADD(image->loop_states[index].overlaps, 1);
}

void refusals_apply(const Image *image, const NoGuesses *refusals) {
    for (uint64_t i = 0; i < refusals->count; i++)
        refuse(image, refusals->items[i]);
}
