/* A loop makes an object when it first needs one, on a branch that no early round takes. Until then
 * the pointer is null, so no member can be read in front of the loop. */
#include "../hot.h"

typedef struct Page {
    long scale, divisor;
} Page;

typedef struct Book {
    Page *open;
} Book;

enum { LINES = 40 };

__attribute__((noinline)) static long allocating(Book *book, const bool *turns, int lines) {
    long total = 0;
    for (int line = 0; line < lines; line++) {
        if (turns[line])
            book->open = calloc(1, sizeof(Page));
        total += (long)line << book->open->scale;
    }
    return total;
}

/* The same with no call: the object is there already. */
__attribute__((noinline)) static long borrowing(Book *book, Page *spare, int turn, int lines) {
    long total = 0;
    for (int line = 0; line < lines; line++) {
        if (line == turn)
            book->open = spare;
        total += 1000L * line / book->open->divisor;
    }
    return total;
}

static uint64_t allocates(int round) {
    bool turns[LINES] = {early_then_late(round, false, true)};
    Page first = {opaque(2), 1};
    Book book = {turns[0] ? NULL : &first};
    long total = allocating(&book, turns, 10 + round % (LINES - 10));
    if (turns[0])
        free(book.open);
    return total;
}

static uint64_t borrows(int round) {
    int turn = early_then_late(round, -1, 0);
    Page first = {0, opaque(7)}, spare = {0, 3};
    Book book = {turn == 0 ? NULL : &first};
    return borrowing(&book, &spare, turn, 10 + round % 30);
}

int main(void) {
    RUN_HOT(allocates);
    RUN_HOT(borrows);
    return 0;
}
