/* A function as the interpreter sees it: its parameters and instructions numbered in order, and
 * which of their slots hold something that is still needed. Like a Cfg it is a snapshot, so the
 * compiler can go on asking while it adds to the function, but not once it has replaced a value. */
#pragma once

#include "jit/common/image.h"
#include "jit/ir/cfg.h"

typedef struct Node {
    LLVMValueRef value;
    Block *block;
    IndexList reads; /* the nodes whose slots it reads when it runs; none for a phi */
} Node;

typedef struct Body {
    Arena *arena;
    LLVMValueRef function;
    Cfg cfg;
    LIST(Node) nodes; /* a node's index is also that of its Place */
    Word parameter_count;
    Word start; /* the first node after the parameters and the locals */
    IndexMap indexes;
    IndexList *live_out; /* by block order; includes what the successors' phis take */
} Body;

Body body_number(Arena *arena, LLVMValueRef function);
/* NO_INDEX for a constant. */
Word body_index(const Body *body, LLVMValueRef value);
/* The first node of `block` after its phis. */
Word body_block_start(const Body *body, const Block *block);

/* The node that runs next after a parameter, or after an instruction that is no terminator. */
static inline Word body_after(const Body *body, Word index) {
    return index < body->start ? body->start : index + 1;
}

/* A node without a slot is computed by its users, who therefore read its operands. */
void body_find_liveness(Body *body, const Place *places);
/* What the interpreter needs in order to go on with the node `index`, which is no phi. */
IndexList body_live_before(const Body *body, Word index);
