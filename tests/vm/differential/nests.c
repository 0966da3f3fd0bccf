/* Prints a random program of loop nests, for the seed in its argument, to test the checks that let
 * guards leave loops and arrays count as apart.
 *
 * Bounds and strides are fields, which lie in one pool of ints with the arrays. Each nest gets hot
 * with everything apart. Then an array creeps, one int a call, over another or over the fields, or
 * a field changes; so a check that is lax by one element changes the output. All that is stored is
 * between 0 and 7, which keeps every loop finite and every index inside the pool. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { NESTS = 12 };

static uint64_t state;

static int below(int limit) {
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (int)((state >> 33) % (uint64_t)limit);
}

#define PICK(...)                                                                                  \
    ((const char *const[]){                                                                        \
        __VA_ARGS__}[below(sizeof((const char *const[]){__VA_ARGS__}) / sizeof(char *))])

static const char *bound(void) {
    return PICK("s->shape->n", "s->shape->n", "s->shape->m", "width(s)", "n", "4",
                "(s->shape->m + 1)", "unsteady");
}

static void print_loop(char i) {
    const char *type = PICK("int", "int", "long", "unsigned"), *limit = bound();
    switch (below(8)) {
    case 4:
        printf("for (int %c = 0; %c < %s && %c <= n; %c++) {\n", i, i, limit, i, i);
        break;
    case 0:
        printf("for (int %c = %s - 1; %c >= 0; %c--) {\n", i, limit, i, i);
        break;
    case 1:
        printf("for (%s %c = 1; %c <= (%s)%s; %c += 2) {\n", type, i, i, type, limit, i);
        break;
    case 2:
        printf("for (%s %c = 0; %c != (%s)n; %c++) {\n", type, i, i, type, i);
        break;
    case 3:
        printf("for (unsigned %c = %s; %c > 0; %c--) {\n", i, limit, i, i);
        break;
    default:
        printf("for (%s %c = 0; %c < (%s)%s; %c++) {\n", type, i, i, type, limit, i);
    }
}

static void print_element(int depth) {
    char outer = (char)('i' + below(depth)), inner = (char)('i' + below(depth));
    if (below(5))
        printf("%s[", PICK("s->a", "s->b", "s->c", "c"));
    else
        printf("s->rows[%c][", 'i' + below(depth));
    switch (below(7)) {
    case 4:
        printf(below(2) ? "((int)%c - 3) * %s" : "(2 - (int)%c) * (%s - 2)", outer, bound());
        break;
    case 0:
        printf("(int)%c * %s + (int)%c", outer, bound(), inner);
        break;
    case 1:
        printf("(int)%c - (int)%c", outer, inner);
        break;
    case 2:
        printf("(%c << 1) + 1", inner);
        break;
    case 3:
        printf("(%c + sum) & 7", inner);
        break;
    default:
        printf("%c", inner);
    }
    printf("]");
}

static void print_statement(int depth) {
    printf("%s", PICK("", "", "", "if (s->shape->flag) ", "if (sum & 1) ",
                      "if (s->rare) sum += s->rare->n; else "));
    switch (below(6)) {
    case 0:
        printf("*cursor++ = ");
        break;
    case 1:
        printf("sum += sum / (%s + 1) + ", bound());
        print_element(depth);
        printf(";\n");
        return;
    default:
        print_element(depth);
        printf(" = ");
    }
    printf("(sum + 1 + ");
    print_element(depth);
    printf(") & 7;\n");
}

static void print_nest(int number) {
    printf("static unsigned nest_%d(State *s, int n, int *c) {\nunsigned sum = 0;\nint *cursor = "
           "s->b;\n",
           number);
    int depth = 1 + below(3);
    for (int level = 0; level < depth; level++) {
        print_loop((char)('i' + level));
        if (level == depth - 2 && below(2))
            printf("cursor = s->b;\n");
    }
    for (int level = depth; level > 0; level--) {
        for (int count = below(2) + (level == depth); count > 0; count--)
            print_statement(level);
        printf("}\n");
    }
    printf("return sum;\n}\n");
}

int main(int argc, char **argv) {
    if (argc != 2)
        return 2;
    state = strtoull(argv[1], NULL, 10);
    printf("#include \"nests.h\"\n");
    for (int number = 0; number < NESTS; number++)
        print_nest(number);
    printf("int main(void) {\n");
    for (int number = 0; number < NESTS; number++) {
        int n = 1 + below(6), m = below(7);
        printf("exercise(nest_%d, %d, %d, (Change)%d);\n", number, n, m, below(7));
    }
    printf("return 0;\n}\n");
    return 0;
}
