/* A floating-point sum keeps its order when its terms are computed in vectors. The terms differ so
 * much in size that any other order gives another result. */
#include "../hot.h"

enum { TERMS = 67 };

static double terms[TERMS];
static float narrow_terms[TERMS];

static void make_terms(int round) {
    for (int i = 0; i < TERMS; i++) {
        terms[i] = (double)((int64_t)noise(round, i) >> noise(i, round) % 50);
        narrow_terms[i] = (float)terms[i];
    }
}

static uint64_t quotients(int round) {
    make_terms(round);
    double sum = 0;
    for (int i = 0; i < TERMS; i++)
        sum += terms[i] / (i + 3);
    return mix_double(0, sum);
}

static uint64_t differences(int round) {
    make_terms(round);
    float sum = 1;
    for (int i = 0; i < TERMS; i++)
        sum -= narrow_terms[i] / 7;
    return mix_double(0, sum);
}

static uint64_t chosen_terms(int round) {
    make_terms(round);
    double sum = -0.0;
    for (int i = 0; i < TERMS; i++)
        if (terms[i] > 1e18)
            sum += terms[i] / 3 / (i + 1);
    return mix_double(0, sum);
}

static uint64_t polynomials(int round) {
    make_terms(round);
    int degree = early_then_late(round, 4, 5);
    double sum = 0;
    for (int i = 0; i < TERMS; i++) {
        double value = 0;
        for (int power = degree; power >= 0; power--)
            value = value * terms[i] * 1e-18 + terms[power];
        sum += value;
    }
    return mix_double(0, sum);
}

int main(void) {
    RUN_HOT(quotients);
    RUN_HOT(differences);
    RUN_HOT(chosen_terms);
    RUN_HOT(polynomials);
    return 0;
}
