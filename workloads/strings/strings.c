/* Can any compiler turn quadratic string concatenation into a linear builder?
 *
 * Both kernels make "hello world0123...", with the integers from 0 to size − 1. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define GREETING "hello world"
enum { GREETING_LENGTH = sizeof GREETING - 1, MAX_DIGITS = 10 };

typedef struct {
    int count;
} Job;

/* Writes `value` in decimal, and returns the number of digits. */
static size_t write_decimal(char *out, int value) {
    size_t length = 1;
    for (int rest = value; rest >= 10; rest /= 10)
        length++;
    for (size_t i = length; i > 0; i--, value /= 10)
        out[i - 1] = (char)('0' + value % 10);
    return length;
}

/* Frees `text` and returns the sum of its running sums, which depends on each byte and its place.
 */
static uint64_t consume(char *text, size_t length) {
    uint64_t running = 0, total = 0;
    for (size_t i = 0; i < length; i++) {
        running += (unsigned char)text[i];
        total += running;
    }
    free(text);
    return total;
}

static char *greeting(size_t capacity) {
    return memcpy(malloc(capacity), GREETING, sizeof GREETING);
}

uint64_t concat(void *state) {
    const Job *job = state;
    size_t length = GREETING_LENGTH;
    char *text = greeting(sizeof GREETING);
    for (int i = 0; i < job->count; i++) {
        char *longer = malloc(length + MAX_DIGITS);
        memcpy(longer, text, length);
        length += write_decimal(longer + length, i);
        free(text);
        text = longer;
    }
    return consume(text, length);
}

uint64_t builder(void *state) {
    const Job *job = state;
    size_t length = GREETING_LENGTH, capacity = 32;
    char *text = greeting(capacity);
    for (int i = 0; i < job->count; i++) {
        if (length + MAX_DIGITS > capacity) {
            capacity *= 2;
            char *larger = realloc(text, capacity);
            if (!larger)
                abort();
            text = larger;
        }
        length += write_decimal(text + length, i);
    }
    return consume(text, length);
}

void *workload_setup(int64_t size) {
    Job *job = malloc(sizeof *job);
    job->count = (int)size;
    return job;
}

void workload_teardown(void *state) {
    free(state);
}
