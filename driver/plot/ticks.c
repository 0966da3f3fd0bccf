#include "driver/plot/ticks.h"

/* A log axis spans at least this factor, so that noise never looks like a difference. */
static const double NARROWEST_FACTOR = 1.6;
static const double MARGIN = 0.05;

bool axis_can_show(const Axis *axis, double value) {
    return isfinite(value) && (axis->scale == SCALE_LINEAR || value > 0);
}

void range_include(Range *range, const Axis *axis, double value) {
    if (axis_can_show(axis, value))
        *range = (Range){fmin(range->low, value), fmax(range->high, value)};
}

Range range_pad(Range data, const Axis *axis, double headroom) {
    if (data.low > data.high)
        data = (Range){1, 1};
    const double above = fmax(MARGIN, headroom / (1 - headroom));
    if (axis->scale == SCALE_LINEAR) {
        const double low = fmin(data.low, 0);
        const double high = data.high > low ? fmax(data.high, 0) : low + 1;
        return (Range){low < 0 ? low - MARGIN * (high - low) : 0, high + above * (high - low)};
    }
    const double centre = sqrt(data.low) * sqrt(data.high);
    const double factor = fmax(data.high / data.low, NARROWEST_FACTOR);
    return (Range){centre / pow(factor, 0.5 + MARGIN), centre * pow(factor, 0.5 + above)};
}

static void add_tick(GArray *ticks, Range range, double value) {
    if (value >= range.low && value <= range.high)
        g_array_append_val(ticks, value);
}

static void add_even_ticks(GArray *ticks, Range range, int wanted) {
    const double rough = (range.high - range.low) / wanted;
    const double power = pow(10, floor(log10(rough)));
    const double leading = rough / power;
    const double step = power * (leading > 5 ? 10 : leading > 2 ? 5 : leading > 1 ? 2 : 1);
    for (long i = lround(range.low / step); i <= lround(range.high / step); i++)
        add_tick(ticks, range, (double)i * step);
}

static void add_log_ticks(GArray *ticks, Range range, int wanted) {
    const double decades = log10(range.high / range.low);
    const int stride = (int)ceil(decades / (wanted + 1));
    for (int power = (int)floor(log10(range.low)); pow(10, power) <= range.high; power++) {
        if (power % stride == 0)
            add_tick(ticks, range, pow(10, power));
        if (3 * decades <= wanted + 1) {
            add_tick(ticks, range, 2 * pow(10, power));
            add_tick(ticks, range, 5 * pow(10, power));
        } else if (2 * decades <= wanted + 1) {
            add_tick(ticks, range, 3 * pow(10, power));
        }
    }
}

GArray *ticks_choose(Range range, const Axis *axis, int wanted) {
    GArray *ticks = g_array_new(FALSE, FALSE, sizeof(double));
    if (axis->scale == SCALE_LOG && range.high / range.low > 5)
        add_log_ticks(ticks, range, wanted);
    else
        add_even_ticks(ticks, range, wanted);
    return ticks;
}

Figure axis_format(const Axis *axis, double value) {
    switch (axis->unit) {
    case UNIT_NS:
        return format_time(value);
    case UNIT_RATIO:
        return format_ratio(value);
    case UNIT_BYTES:
        return format_bytes(value);
    case UNIT_NUMBER:
        break;
    }
    return value >= 100 || value == round(value) ? format_count(value) : format_number(value);
}

Figure axis_format_tick(const Axis *axis, double value) {
    return value == 0 ? (Figure){"0"} : format_trimmed(axis_format(axis, value));
}
