/* Blocks from alloca in a loop are distinct, and last until the function returns but no longer. */
#include "../hot.h"

#include <alloca.h>

typedef struct Node {
    struct Node *next;
    int value;
} Node;

static uint64_t chain(int length, size_t padding) {
    Node *head = NULL;
    for (int i = 0; i < length; i++) {
        Node *node = alloca(sizeof(Node) + padding);
        *node = (Node){head, i};
        head = node;
    }
    uint64_t hash = 0;
    for (; head; head = head->next)
        hash = mix(hash, head->value);
    return hash;
}

static uint64_t short_chains(int round) {
    return chain(early_then_late(round, 3, 5), opaque(4096));
}

int main(void) {
    printf("%" PRIx64 "\n", chain(opaque(10000), 0));
    RUN_HOT(short_chains);
    return 0;
}
