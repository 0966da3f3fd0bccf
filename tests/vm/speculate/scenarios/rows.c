/* A product of matrices that are tables of row pointers. After a while, `rows overlap ROW SHIFT`
 * puts a row of the result SHIFT cells from that row of a factor, and `rows short` and `rows stop`
 * leave that factor fewer rows, with no memory after its table. */
#include "../../hot.h"

#include <sys/mman.h>
#include <unistd.h>

enum { SIDE = 6, FEWER = 3, SPACING = 3 * SIDE };

__attribute__((noinline)) static void multiply(int **a, int **b, int **product, int depth,
                                               int side) {
    for (int i = 0; i < side; i++) {
        for (int j = 0; j < side; j++) {
            int sum = 0;
            for (int k = 0; k < depth; k++)
                sum += a[i][k] * b[k][j];
            product[i][j] = sum % 100;
        }
    }
}

__attribute__((noinline)) static void add_until_null(int **rows, int *sums, int side) {
    for (int j = 0; j < side; j++) {
        sums[j] = 0;
        for (int k = 0; k < side; k++) {
            if (!rows[k])
                break;
            sums[j] += rows[k][j];
        }
    }
}

static int **end_of_memory(void) {
    size_t page = (size_t)getpagesize();
    char *memory = mmap(NULL, 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    mprotect(memory, page, PROT_READ | PROT_WRITE);
    return (int **)(memory + page);
}

int main(int argc, char **argv) {
    static int cells[3][SIDE + 1][SPACING];
    int *a[SIDE], *product[SIDE], **end = end_of_memory();
    uint64_t hash = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const char *change = round >= FIRST_LATE_ROUND && argc > 1 ? argv[1] : "";
        bool stops = strcmp(change, "stop") == 0;
        int depth = stops || strcmp(change, "short") == 0 ? FEWER : SIDE, **b = end - depth;
        for (int i = 0; i < SIDE; i++) {
            a[i] = cells[0][i];
            product[i] = cells[2][i];
            for (int j = 0; j < SIDE; j++)
                a[i][j] = cells[1][i][SIDE + j] = (int)(noise(round, i * SIDE + j) % 100);
        }
        for (int k = 0; k < depth; k++)
            b[k] = &cells[1][k][SIDE];
        if (strcmp(change, "overlap") == 0)
            product[1] = b[strtol(argv[2], NULL, 10)] + strtol(argv[3], NULL, 10);
        multiply(a, b, product, depth, opaque(SIDE));
        if (stops)
            b[depth - 1] = NULL;
        if (stops || depth == SIDE)
            add_until_null(b, cells[2][SIDE], opaque(SIDE));
        for (int i = 0; i < SIDE * SIDE; i++)
            hash = mix(hash, product[i / SIDE][i % SIDE] + cells[2][SIDE][i % SIDE]);
    }
    printf("%" PRIx64 "\n", hash);
    return 0;
}
