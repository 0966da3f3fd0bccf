#include "../subject.h"

SUBJECT static void changed_swap(char *a, char *b, int bytes) {
    for (int i = 0; i < bytes; i++) {
        char held = a[i];
        a[i] = b[i];
        b[i] = held;
    }
}

SUBJECT static void refused_arithmetic(char *a, const char *b, int bytes) {
    for (int i = 0; i < bytes; i++)
        a[i] = (char)(a[i] ^ b[i]);
}

static uint64_t step(int round) {
    int cells[6];
    fill(cells, COUNT(cells), round);
    char *bytes = (char *)cells;
    changed_swap(bytes, bytes + early_then_late(round, 8, 3), opaque(8));
    refused_arithmetic(bytes, bytes + 16, opaque(8));
    return digest(cells, COUNT(cells));
}

int main(void) {
    RUN_HOT(step);
    return 0;
}
