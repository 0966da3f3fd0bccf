#include "inputs.h"

typedef enum Kind {
    BOUND,
    LONG_BOUND,
    STRIDE,
    SHIFT,
    DIVISOR,
    FLAG,
    RARE_FLAG,
    RARE_INDEX,
    CALLEE
} Kind;

#define AS_KIND(name, type, kind) kind,
static const Kind KINDS[] = {EACH_VALUE(AS_KIND)};

static int64_t usual_value(Kind kind, Random *random) {
    switch (kind) {
    case BOUND:
    case LONG_BOUND:
        if (chance(random, kind == LONG_BOUND ? 50 : 15))
            return PICK(random, 31, 64, 129, 256, 300, 333, 400, 400);
        return chance(random, 60) ? PICK(random, 4, 8, 9, 16, 17) : 1 + below(random, 20);
    case STRIDE:
        return PICK(random, 1, 1, 1, 2, 2, 3, 4, 7, 16, -1, -2, 0);
    case SHIFT:
        return PICK(random, 0, 1, 2, 2, 3, 4, 7, 31);
    case DIVISOR:
        return PICK(random, 1, 2, 3, 7, 10, 16, 641, 1000003, -3, -8, INT32_MAX, 0x100000001,
                    6700417000000007, INT64_MAX, INT64_MIN + 5);
    case FLAG:
        return chance(random, 75);
    case RARE_FLAG:
        return 0;
    case RARE_INDEX:
        return -1;
    case CALLEE:
        return below(random, CALLEES);
    }
    abort();
}

static int64_t upsetting_value(Kind kind, int64_t old, Random *random) {
    switch (kind) {
    case BOUND:
    case LONG_BOUND:
        return chance(random, 70) ? PICK(random, 0, 0, 1, -1, old - 1, old + 1, 2 * old)
                                  : usual_value(kind, random);
    case STRIDE:
        return PICK(random, 0, 0, 0, 1, -1, -old, old + 1);
    case DIVISOR:
        return chance(random, 40) ? PICK(random, 0, -1, INT64_MIN) : usual_value(kind, random);
    case SHIFT:
        return PICK(random, 0, 1, 5, 31, 63, 200);
    case FLAG:
    case RARE_FLAG:
        return !old;
    case RARE_INDEX:
        return PICK(random, 0, 0, 1, 2, 3, 7, 8, 15);
    default:
        return usual_value(kind, random);
    }
}

static void choose_steady_value(Call calls[STEADY_CALLS], int value, Random *random) {
    Kind kind = KINDS[value];
    bool is_count = kind == BOUND || kind == LONG_BOUND || kind == STRIDE;
    bool counts_up = is_count && chance(random, kind == LONG_BOUND ? 15 : 35);
    int period = counts_up ? STEADY_CALLS : (int)PICK(random, 1, 1, 1, 1, 1, 2, 2, 3);
    int64_t choices[STEADY_CALLS] = {0};
    for (int i = 0; i < period; i++)
        choices[i] = counts_up && i > 0 ? choices[i - 1] + 1 : usual_value(kind, random);
    for (int i = 0; i < STEADY_CALLS; i++)
        for (Source source = 0; source < SOURCES; source++)
            calls[i].values[source][value] = choices[i % period];
}

static void change_value(Call *calls, int count, Random *random) {
    int value = below(random, VALUE_COUNT);
    int64_t changed = upsetting_value(KINDS[value], calls->values[IN_SHAPE][value], random);
    int sources = chance(random, 75) ? -1 : below(random, 1 << SOURCES);
    for (Call *call = calls; call < calls + count; call++)
        for (Source source = 0; source < SOURCES; source++)
            if (sources >> source & 1)
                call->values[source][value] = changed;
}

static void change_overlap(Call *calls, int count, Random *random) {
    Buffer guest = (Buffer)PICK(random, A, A, B, B, B, C, C, C, CELLS);
    Placement placement = {.host = guest};
    while (placement.host == guest)
        placement.host = (Buffer)PICK(random, A, A, A, B, B, B, C, C, CELLS, SHAPE, SHAPE, WIDE);
    placement.position = (Position)(ENDS_IN_HOST + below(random, 3));
    if (placement.position == BESIDE_HOST)
        placement.distance = (int)PICK(random, 0, 0, 1, -1, 2, -3, 7, -8, 31);
    else
        placement.distance = (int)PICK(random, 0, 1, 1, 1, 1, 2, 3, 5, 9);
    for (Call *call = calls; call < calls + count; call++) {
        call->placements[guest] = placement;
        call->placements[placement.host].position = APART;
    }
}

static void change_target(Call *calls, int count, Random *random) {
    int value = below(random, VALUE_COUNT);
    Source source = (Source)PICK(random, IN_SHAPE, IN_SHAPE, IN_SHAPE, IN_OPTIONAL, IN_CURRENT,
                                 IN_STATE, IN_GLOBALS);
    for (Call *call = calls; call < calls + count; call++) {
        call->target_value = value;
        call->target_source = source;
    }
}

static void change_row(Call *calls, int count, Random *random) {
    int row = (int)PICK(random, 0, 1, 3, 7, calls->values[IN_SHAPE][VALUE_m] - 1);
    for (Call *call = calls; call < calls + count; call++)
        call->stray_row = row;
}

void inputs_change(Call *calls, int count, Random *random) {
    int percent = below(random, 100);
    if (percent < 58)
        change_value(calls, count, random);
    else if (percent < 90)
        change_overlap(calls, count, random);
    else if (percent < 97)
        change_target(calls, count, random);
    else
        change_row(calls, count, random);
}

void inputs_choose_steady(Call calls[STEADY_CALLS], Random *random) {
    for (Call *call = calls; call < calls + STEADY_CALLS; call++) {
        *call = (Call){.data_offset = below(random, 64), .target_value = -1, .stray_row = -1};
        for (Buffer buffer = 0; buffer < BUFFERS; buffer++)
            call->placements[buffer].position =
                (Position)PICK(random, APART, ENDS_AT_PAGE, ENDS_AT_PAGE, STARTS_AT_PAGE);
    }
    for (int value = 0; value < VALUE_COUNT; value++)
        choose_steady_value(calls, value, random);
}
