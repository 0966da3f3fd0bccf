/* Does a short-lived heap object cost anything if it never leaves the function? Does its lock?
 * Every kernel folds `size` points into the same hash. */

#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>

typedef struct {
    uint32_t x;
    uint32_t y;
    pthread_mutex_t lock;
} Point;

static uint32_t point_count;

/* An object that is stored here has escaped: any thread could see it. */
static Point *volatile published;

void *workload_setup(int64_t size) {
    point_count = (uint32_t)size;
    return NULL;
}

static uint32_t fold(uint32_t hash, uint32_t x, uint32_t y) {
    return (hash ^ x) * 31 + y;
}

static Point *point_new(uint32_t x, uint32_t y) {
    Point *point = malloc(sizeof *point);
    point->x = x;
    point->y = y;
    return point;
}

static uint32_t fold_point(uint32_t hash, Point *point) {
    hash = fold(hash, point->x, point->y);
    free(point);
    return hash;
}

static uint32_t fold_point_locked(uint32_t hash, Point *point) {
    pthread_mutex_init(&point->lock, NULL);
    pthread_mutex_lock(&point->lock);
    hash = fold(hash, point->x, point->y);
    pthread_mutex_unlock(&point->lock);
    pthread_mutex_destroy(&point->lock);
    free(point);
    return hash;
}

static Point *publish(Point *point) {
    published = point;
    return point;
}

/* A macro, so that each kernel is compiled on its own with nothing left to decide at run time. */
#define KERNEL(name, step)                                                                         \
    uint64_t name(void *state) {                                                                   \
        (void)state;                                                                               \
        uint32_t hash = 1;                                                                         \
        for (uint32_t i = 0; i < point_count; i++)                                                 \
            hash = (step);                                                                         \
        return hash;                                                                               \
    }

KERNEL(no_object, fold(hash, i, i + 1))
KERNEL(local, fold_point(hash, point_new(i, i + 1)))
KERNEL(escaping, fold_point(hash, publish(point_new(i, i + 1))))
KERNEL(local_locked, fold_point_locked(hash, point_new(i, i + 1)))
KERNEL(escaping_locked, fold_point_locked(hash, publish(point_new(i, i + 1))))
