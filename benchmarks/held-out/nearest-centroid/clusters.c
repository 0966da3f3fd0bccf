/* A clustering library learns its data's dimension from the data. Does that slow its inner loop? */
#include "common.h"
#include "geometry.h"

typedef struct {
    int dimensions, point_count, cluster_count;
    float *points, *centroids;
    int *labels;
} Model;

void *workload_setup(int64_t size) {
    Model *model = allocate(1, sizeof *model);
    uint64_t seed = 1;
    model->dimensions = (int)size;
    model->point_count = 400;
    model->cluster_count = 6;
    model->points = allocate(model->point_count * size, sizeof(float));
    model->centroids = allocate(model->cluster_count * size, sizeof(float));
    model->labels = allocate(model->point_count, sizeof(int));
    for (int i = 0; i < model->point_count * size; i++)
        model->points[i] = (float)random_below(&seed, 1000) / 10;
    memcpy(model->centroids, model->points, (size_t)(model->cluster_count * size) * sizeof(float));
    return model;
}

uint64_t run(void *state) {
    Model *model = state;
    for (int i = 0; i < model->point_count; i++)
        model->labels[i] = nearest(model->points + i * model->dimensions, model->centroids,
                                   model->cluster_count, model->dimensions);
    return checksum(model->labels, (size_t)model->point_count * sizeof(int));
}
