#include "../subject.h"

enum { OUTPUTS = 16, CELLS = 32 };

SUBJECT static void changed_known_width(int *out, const int *in, int width) {
    for (int i = 0; i < OUTPUTS; i++) {
        int sum = 0;
        for (int j = 0; j < width; j++)
            sum += in[i + j] * j;
        out[i] = sum;
    }
}

SUBJECT static void refused_unknown_width(int *out, const int *in, int width) {
    for (int i = 0; i < OUTPUTS; i++) {
        int sum = 0;
        for (int j = 0; j < width; j++)
            sum += in[i + j] * j;
        out[i] += sum;
    }
}

static uint64_t step(int round) {
    int in[CELLS], out[OUTPUTS];
    fill(in, CELLS, round);
    changed_known_width(out, in, opaque(5));
    refused_unknown_width(out, in, 1 + round % 11);
    return digest(out, OUTPUTS);
}

int main(void) {
    RUN_HOT(step);
    return 0;
}
