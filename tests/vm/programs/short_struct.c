/* A message has only the members that its kind needs, and late ones end at an unmapped page. That
 * one member is read does not make another safe to read. */
#include "../hot.h"

#include <stddef.h>
#include <sys/mman.h>
#include <unistd.h>

typedef struct Message {
    int rows, columns, scale;
} Message;

static char *end_of_memory;

static const Message *cut_to(size_t bytes, Message message) {
    return memcpy(end_of_memory - bytes, &message, bytes);
}

__attribute__((noinline)) static long under_condition(const Message *message, unsigned wanted) {
    long total = message->rows;
    for (long bit = 0; bit < 16; bit++)
        if (wanted >> bit & 1)
            total += bit << message->scale;
    return total;
}

__attribute__((noinline)) static uint64_t in_inner_loop(const Message *message) {
    uint64_t hash = 0;
    for (int row = 0; row < message->rows; row++)
        for (int column = 0; column < message->columns; column++)
            hash = mix(hash, row + column);
    return hash;
}

static uint64_t nothing_wanted(int round) {
    size_t bytes = early_then_late(round, sizeof(Message), offsetof(Message, scale));
    unsigned wanted = bytes == sizeof(Message) ? (unsigned)noise(round, 0) : 0;
    return under_condition(cut_to(bytes, (Message){round, 0, 3}), wanted);
}

static uint64_t no_rows(int round) {
    size_t bytes = early_then_late(round, sizeof(Message), offsetof(Message, columns));
    int rows = bytes == sizeof(Message) ? 1 + round % 9 : 0;
    return in_inner_loop(cut_to(bytes, (Message){rows, 4, 0}));
}

int main(void) {
    size_t page = sysconf(_SC_PAGESIZE);
    char *pages = mmap(NULL, 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED || mprotect(pages, page, PROT_READ | PROT_WRITE) != 0)
        abort();
    end_of_memory = pages + page;
    RUN_HOT(nothing_wanted);
    RUN_HOT(no_rows);
    return 0;
}
