#include "driver/analyse/stopping.h"

/* Half an interval's width, on the log scale: 1% shows a difference of 2%, and a larger one is
 * known well enough at a fifth of its own size, up to about 5%. */
static const double ALWAYS_TIGHT = 0.01;
static const double SHARE_OF_EFFECT = 0.2;
static const double NEVER_TIGHT = 0.05;

/* A true 5% stays unclear however long we look. */
static const double TIGHT_THOUGH_UNCLEAR = 0.002;

/* A time that varies this much needs enough rounds for layouts or outliers to show. */
static const double LOOSE_TIME = 0.1;
enum { ROUNDS_FOR_A_TIME = 8, ROUNDS_FOR_A_CLEAR_GAP = 12 };

static double half_width(Estimate estimate) {
    return log(estimate.high / estimate.low) / 2;
}

Need stopping_need(Estimate speedup, Estimate time_ns, size_t rounds) {
    const Verdict verdict = verdict_of(speedup);
    if (verdict == VERDICT_UNCLEAR && !(half_width(speedup) <= TIGHT_THOUGH_UNCLEAR))
        return NEED_VERDICT;
    const double allowed = fmin(SHARE_OF_EFFECT * fabs(log(speedup.value)), NEVER_TIGHT);
    if (half_width(speedup) > fmax(ALWAYS_TIGHT, allowed) &&
        (allowed < NEVER_TIGHT || rounds < ROUNDS_FOR_A_CLEAR_GAP))
        return NEED_PRECISION;
    return half_width(time_ns) > LOOSE_TIME && rounds < ROUNDS_FOR_A_TIME ? NEED_PRECISION
                                                                          : NEED_NOTHING;
}
