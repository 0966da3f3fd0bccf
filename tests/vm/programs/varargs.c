/* Defining and calling variadic functions, and handing a va_list on. */
#include "../hot.h"

#include <stdarg.h>

typedef struct {
    int64_t a, b, c;
} Triple;

static double sum_list(const char *kinds, va_list arguments) {
    double sum = 0;
    for (; *kinds; kinds++) {
        if (*kinds == 'i')
            sum += va_arg(arguments, int);
        else if (*kinds == 'd')
            sum -= va_arg(arguments, double);
        else if (*kinds == 'L')
            sum += (double)va_arg(arguments, long double);
        else
            sum += (double)va_arg(arguments, Triple).c;
    }
    return sum;
}

static double sum_twice(const char *kinds, ...) {
    va_list arguments, copy;
    va_start(arguments, kinds);
    va_copy(copy, arguments);
    double first = sum_list(kinds, arguments), second = sum_list(kinds, copy);
    va_end(copy);
    va_end(arguments);
    return first + second;
}

static double (*volatile sum_indirectly)(const char *, ...) = sum_twice;

static uint64_t calls(int round) {
    char text[64];
    int length = snprintf(text, sizeof text, "%d %s %.2f %c", round, "and", round / 3.0, 'x');
    double sum = sum_twice("idLtiiiiii", round, 0.5F, 2.0L, (Triple){1, 2, round}, (char)1, 2, 3, 4,
                           5, length);
    return mix_double(text[length - 3], sum + sum_indirectly("di", 1.5, round));
}

int main(void) {
    RUN_HOT(calls);
    return 0;
}
