#include "sums.h"

long square(long value) {
    return value * value;
}
