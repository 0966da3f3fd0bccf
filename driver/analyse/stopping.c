#include "driver/analyse/stopping.h"

#include "driver/analyse/interval.h"

/* Half an interval's width, on the log scale: about 3.5% suffices for any speed-up, and a large one
 * is known well enough at a fifth of its own size, up to about 15%. */
static const double ALWAYS_TIGHT = 0.035;
static const double SHARE_OF_EFFECT = 0.2;
static const double NEVER_TIGHT = 0.15;

bool stopping_is_precise(const double *baseline_ns, const double *cell_ns, size_t rounds) {
    const Estimate speedup = estimate_paired_ratio(baseline_ns, cell_ns, rounds);
    const Verdict verdict = verdict_of(speedup);
    if (verdict == VERDICT_NONE)
        return true;
    const double half_width = log(speedup.high / speedup.value);
    const double allowed = fmin(SHARE_OF_EFFECT * fabs(log(speedup.value)), NEVER_TIGHT);
    if (verdict == VERDICT_UNCLEAR) /* a true 5% stays unclear however long we look */
        return half_width <= ALWAYS_TIGHT / 2;
    return half_width <= fmax(ALWAYS_TIGHT, allowed);
}
