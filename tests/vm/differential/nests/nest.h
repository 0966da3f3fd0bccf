/* What generated nests and their driver agree on.
 *
 * A program of nests is compiled twice into one executable: by aotjit-cc, and by gcc with
 * -DREFERENCE and traps on undefined behaviour. The reference makes each call first. A call that
 * traps, strays or runs too long there is dropped, so the VM sees only calls that are defined. */
#pragma once

#include <errno.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* The values that steer a nest, which it may read from an argument or from any shape. */
/*        name     type as an argument, kind */
#define EACH_VALUE(VALUE)                                                                          \
    VALUE(m, int, BOUND)                                                                           \
    VALUE(n, int, LONG_BOUND)                                                                      \
    VALUE(k, long, BOUND)                                                                          \
    VALUE(stride, int, STRIDE)                                                                     \
    VALUE(inc, long, STRIDE)                                                                       \
    VALUE(shift, int, SHIFT)                                                                       \
    VALUE(divisor, int64_t, DIVISOR)                                                               \
    VALUE(flag, int, FLAG)                                                                         \
    VALUE(rare, int, RARE_FLAG)                                                                    \
    VALUE(stop, int, RARE_INDEX)                                                                   \
    VALUE(which, int, CALLEE)

#define AS_INT(name, type, kind) int name;
#define AS_WIDE(name, type, kind) int64_t name;
#define AS_PARAMETER(name, type, kind) , type name
#define AS_ARGUMENT(name, type, kind) , name

typedef struct Shape {
    EACH_VALUE(AS_INT)
} Shape;

typedef struct WideShape {
    EACH_VALUE(AS_WIDE)
} WideShape;

/* A pointer to a shape may be null, or to a part of one, in a call that reads no more. */
typedef struct State {
    Shape *shape, *optional, *current, own;
    Shape *allocated; /* by the nest; the driver frees it */
    WideShape *wide;
    void *a, *b, *c, **rows;
    int *target; /* `spare`, or a member of a shape */
    int spare, calls;
} State;

#define PARAMETERS State *s, void *first, void *second, void *third EACH_VALUE(AS_PARAMETER)
#define VALUES EACH_VALUE(AS_ARGUMENT)

typedef struct Element {
    int size;
    bool is_real;
} Element;

typedef struct Nest {
    int number;
    uint64_t (*run)(PARAMETERS);
    Element element, c_element; /* the first is of every array but c */
    bool has_small_data;        /* from 0 to 7, so that a bound that is overwritten stays usable */
} Nest;

#define ELEMENT(type) {sizeof(type), (type)0.5 != 0}

/* The VM's build defines it, so that its optimiser sees a variable of the program's own. */
extern Shape globals;

void note_access(const void *address, size_t size);
void note_lap(void);

/* AT marks each access to the driver's memory, and LAP each iteration. */
#ifdef REFERENCE
#define NESTS reference_nests
#define LAP note_lap()
#define AT(place)                                                                                  \
    (*({                                                                                           \
        __auto_type address = &(place);                                                            \
        note_access(address, sizeof *address);                                                     \
        address;                                                                                   \
    }))
#else
#define NESTS tested_nests
#define LAP
#define AT(place) (place)
#endif

/* The VM widens a hot loop to all around it that is entered again and again, so as a rule to its
 * function. A loop that never goes round stops that, and leaves the nest itself to OSR. */
#ifdef FOR_OSR
static volatile bool never;
#define BEGIN_LOOPS do {
#define END_LOOPS                                                                                  \
    }                                                                                              \
    while (never)                                                                                  \
        ;
#else
#define BEGIN_LOOPS
#define END_LOOPS
#endif

/* Each ends with NULL. */
extern const Nest *const reference_nests[], *const tested_nests[];

/* For accesses of another size than an array's elements, at any byte. */
typedef uint16_t Loose16 __attribute__((may_alias, aligned(1)));
typedef uint32_t Loose32 __attribute__((may_alias, aligned(1)));
typedef uint64_t Loose64 __attribute__((may_alias, aligned(1)));

#define MIN(x, y) ((x) < (y) ? (x) : (y))

/* All NaNs count as one: C does not fix their sign or payload. */
static inline uint64_t real_bits(double value) {
    uint64_t bits = 1;
    if (value == value)
        memcpy(&bits, &value, sizeof bits);
    return bits;
}

typedef uint64_t Callee(State *s, uint64_t x);
enum { CALLEES = 5 };

/* Each nest has helpers of its own, so that no other nest adds to their profiles. */
#define HELPERS(nest)                                                                              \
    static inline int n_of_##nest(const State *s) {                                                \
        return AT(s->shape->n);                                                                    \
    }                                                                                              \
    static inline int stride_of_##nest(const State *s) {                                           \
        return AT(s->shape->stride);                                                               \
    }                                                                                              \
    static inline uint64_t triple_##nest(State *s, uint64_t x) {                                   \
        return 3 * x + 1;                                                                          \
    }                                                                                              \
    static inline uint64_t count_##nest(State *s, uint64_t x) {                                    \
        return x + s->calls++;                                                                     \
    }                                                                                              \
    static inline uint64_t overwrite_##nest(State *s, uint64_t x) {                                \
        return AT(*s->target) = x & 7;                                                             \
    }                                                                                              \
    static inline uint64_t switch_shape_##nest(State *s, uint64_t x) {                             \
        s->current = s->optional;                                                                  \
        return x + 1;                                                                              \
    }                                                                                              \
    static inline uint64_t take_errno_##nest(State *s, uint64_t x) {                               \
        x += errno;                                                                                \
        errno = 0;                                                                                 \
        return x;                                                                                  \
    }

#define CALLEES_OF(nest)                                                                           \
    {triple_##nest, count_##nest, overwrite_##nest, switch_shape_##nest, take_errno_##nest}
