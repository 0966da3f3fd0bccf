/* Static functions that have a library function's name, and mean something else. */
int printf(const char *format, ...);

static int calls;
static long pool[8];

// NOLINTBEGIN(clang-diagnostic-incompatible-library-redeclaration)
__attribute__((noinline)) static void *malloc(unsigned long bytes) {
    calls++;
    return pool + bytes % 4;
}

__attribute__((noinline)) static void free(void *block) {
    calls += 100 + (block == pool);
}

__attribute__((noinline)) static int abs(int number) {
    return number * 2;
}

__attribute__((noinline)) static int puts(const char *text) {
    return calls += text[0];
}
// NOLINTEND(clang-diagnostic-incompatible-library-redeclaration)

int main(int argc, char **argv) {
    long *block = malloc(2 * sizeof *block);
    block[argc] = 4;
    long kept = block[1];
    free(block);
    puts(argv[1] ? argv[1] : "x");
    printf("this line is not for that puts\n");
    printf("%ld %d %d\n", kept, calls, abs(-argc));
    return 0;
}
