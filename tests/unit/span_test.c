/* Spans, on simulated kernels whose cost is known call by call. */
#include "driver/analyse/span.h"
#include "tests/unit/simulate.h"

#include <criterion/criterion.h>
#include <math.h>

/* A call costs 1. Every `period`th costs `extra` more, and so does each from `change` on. */
typedef struct {
    int64_t period, change;
    double extra;
} Kernel;

static double cost_of(Kernel kernel, int64_t first, int64_t calls) {
    const int64_t end = first + calls;
    int64_t slow = kernel.period ? end / kernel.period - first / kernel.period : 0;
    if (kernel.change)
        slow += MAX(end - MAX(first, kernel.change), 0);
    return (double)calls + kernel.extra * (double)slow;
}

static Look *look_at(Kernel kernel, int64_t calls, GRand *random) {
    Look *look = g_new0(Look, 1);
    look->slice_calls = 10;
    while ((int64_t)look->count * look->slice_calls < calls) {
        span_make_room(look);
        look->elapsed_ns[look->count] =
            50000 * cost_of(kernel, (int64_t)look->count * look->slice_calls, look->slice_calls) *
            exp(0.02 * simulate_normal(random));
        look->count++;
    }
    return look;
}

Test(span, equal_calls_need_none) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree Look *look = look_at((Kernel){0}, 30000, random);
    CallSpan span;
    cr_assert(span_find(look, &span));
    cr_expect(span.first_call == 0 && span.calls == 0);
}

Test(span, holds_its_share_of_rare_slow_calls) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int trial = 0; trial < 40; trial++) {
        const int64_t period = (int64_t)exp(g_rand_double_range(random, log(50), log(200000)));
        const double share = g_rand_double_range(random, 0.2, 10);
        const Kernel kernel = {.period = period, .extra = share * (double)period};
        g_autofree Look *look = look_at(kernel, period * 8 + 3000, random);
        CallSpan span;
        cr_assert(span_find(look, &span) && span.calls > 0, "period %ld", (long)period);
        int wrong = 0;
        for (int process = 0; process < 100; process++) {
            const int64_t first = span.first_call + g_rand_int_range(random, 0, (int)span.calls);
            const double call = cost_of(kernel, first, span.calls) / (double)span.calls;
            wrong += fabs(call / (1 + share) - 1) > 0.1;
        }
        cr_expect_leq(wrong, 25, "period %ld, span %ld", (long)period, (long)span.calls);
    }
}

Test(span, begins_after_a_change_in_either_direction) {
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int trial = 0; trial < 60; trial++) {
        const Kernel kernel = {.change =
                                   (int64_t)exp(g_rand_double_range(random, log(300), log(12000))),
                               .extra = trial % 2 ? 5 : -0.7};
        g_autofree Look *look = look_at(kernel, 30000, random);
        CallSpan span;
        cr_assert(span_find(look, &span));
        cr_expect(span.first_call >= kernel.change && span.first_call <= 2 * kernel.change,
                  "change at %ld, span from %ld", (long)kernel.change, (long)span.first_call);
    }
}

Test(span, is_lacking_for_one_slow_call_late_in_the_look_and_for_steady_growth) {
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    g_autofree Look *look = look_at((Kernel){.period = 20000, .extra = 60000}, 25000, random);
    CallSpan span;
    cr_expect_not(span_find(look, &span));
    for (size_t i = 0; i < look->count; i++)
        look->elapsed_ns[i] = 50000 * (double)(i + 1);
    cr_expect_not(span_find(look, &span));
}

Test(span, a_second_look_removes_the_machines_slowness_and_keeps_the_kernels) {
    Look first = {.slice_calls = 1, .count = 200}, second = first;
    for (size_t i = 0; i < first.count; i++) {
        first.elapsed_ns[i] = i >= 20 && i < 60 ? 200 : 100;
        second.elapsed_ns[i] = 100;
    }
    first.elapsed_ns[150] = second.elapsed_ns[152] = 900;
    cr_expect_not(span_confirm(&first, &second));
    for (size_t i = 0; i < first.count; i++)
        cr_expect_eq(first.elapsed_ns[i], i == 150 ? 900 : 100);
    cr_expect(span_confirm(&first, &second));
}

Test(span, tall_spikes_in_both_looks_are_the_kernels_wherever_they_fall) {
    Look first = {.slice_calls = 1, .count = 200}, second = first;
    for (size_t i = 0; i < first.count; i++)
        first.elapsed_ns[i] = second.elapsed_ns[i] = 5e5;
    first.elapsed_ns[30] = second.elapsed_ns[170] = 5e7;
    cr_expect(span_confirm(&first, &second));
    cr_expect(first.elapsed_ns[30] == 5e7 && span_has_spikes(&first));
}
