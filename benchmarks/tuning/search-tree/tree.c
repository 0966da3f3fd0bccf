/* Chasing pointers leaves a compiler little to do. Does the VM cost anything here? */
#include "common.h"

enum { QUERIES = 300, KEY_LIMIT = 10000 };

typedef struct Node {
    struct Node *left, *right;
    int key;
} Node;

typedef struct {
    Node *root;
    int queries[QUERIES];
} Index;

static void insert(Node **link, int key) {
    while (*link)
        link = key < (*link)->key ? &(*link)->left : &(*link)->right;
    *link = allocate(1, sizeof(Node));
    (*link)->key = key;
}

/* The least key that is not below `key`. */
static int ceiling(const Node *node, int key) {
    int best = KEY_LIMIT;
    while (node) {
        if (node->key < key) {
            node = node->right;
        } else {
            best = node->key;
            node = node->left;
        }
    }
    return best;
}

static int height(const Node *node) {
    if (!node)
        return 0;
    int left = height(node->left), right = height(node->right);
    return 1 + (left > right ? left : right);
}

void *workload_setup(int64_t size) {
    Index *index = allocate(1, sizeof *index);
    uint64_t seed = 1;
    for (int64_t i = 0; i < size; i++)
        insert(&index->root, random_below(&seed, KEY_LIMIT));
    for (int i = 0; i < QUERIES; i++)
        index->queries[i] = random_below(&seed, KEY_LIMIT);
    return index;
}

uint64_t run(void *state) {
    const Index *index = state;
    uint64_t sum = (uint64_t)height(index->root);
    for (int i = 0; i < QUERIES; i++)
        sum = sum * 3 + (uint64_t)ceiling(index->root, index->queries[i]);
    return sum;
}
