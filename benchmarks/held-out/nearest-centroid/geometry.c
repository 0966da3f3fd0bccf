#include "geometry.h"

#include <float.h>

static float squared_distance(const float *a, const float *b, int dimensions) {
    float sum = 0;
    for (int i = 0; i < dimensions; i++)
        sum += (a[i] - b[i]) * (a[i] - b[i]);
    return sum;
}

int nearest(const float *point, const float *candidates, int count, int dimensions) {
    int best = 0;
    float least = FLT_MAX;
    for (int i = 0; i < count; i++) {
        float distance = squared_distance(point, candidates + i * dimensions, dimensions);
        if (distance < least) {
            least = distance;
            best = i;
        }
    }
    return best;
}
