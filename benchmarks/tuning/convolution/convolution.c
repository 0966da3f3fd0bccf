/* How much does knowing a filter's width help a plain two-dimensional convolution? */
#include "common.h"

enum { SIDE = 40 };

typedef struct {
    int width, height;
    float *pixels;
} Image;

typedef struct {
    int width;
    float *weights;
} Filter;

typedef struct {
    Image source, target;
    Filter filter;
} State;

static void convolve(const Image *source, const Filter *filter, Image *target) {
    for (int y = 0; y < target->height; y++)
        for (int x = 0; x < target->width; x++) {
            float sum = 0;
            for (int row = 0; row < filter->width; row++)
                for (int column = 0; column < filter->width; column++)
                    sum += filter->weights[row * filter->width + column] *
                           source->pixels[(y + row) * source->width + x + column];
            target->pixels[y * target->width + x] = sum;
        }
}

static float *random_floats(int count, uint64_t seed) {
    float *values = allocate(count, sizeof *values);
    for (int i = 0; i < count; i++)
        values[i] = (float)random_below(&seed, 256) / 255;
    return values;
}

void *workload_setup(int64_t size) {
    int width = (int)size, padded = SIDE + width - 1;
    State *state = allocate(1, sizeof *state);
    state->source = (Image){padded, padded, random_floats(padded * padded, 1)};
    state->target = (Image){SIDE, SIDE, random_floats(SIDE * SIDE, 2)};
    state->filter = (Filter){width, random_floats(width * width, 3)};
    return state;
}

uint64_t run(void *argument) {
    State *state = argument;
    convolve(&state->source, &state->filter, &state->target);
    return checksum(state->target.pixels, sizeof(float[SIDE][SIDE]));
}
