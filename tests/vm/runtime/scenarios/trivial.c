/* An accessor too small for a profile to help. */
#include "../../hot.h"

static int first(const int *items) {
    return items[0];
}

int main(void) {
    int sum = 0;
    for (int i = 0; i < ROUNDS; i++)
        sum += first(&i);
    printf("%d\n", sum);
    return 0;
}
