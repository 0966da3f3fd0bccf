#include "jit/frames/body.h"

static void add_node(Body *body, LLVMValueRef value, Block *block) {
    map_put(body->arena, &body->indexes, value, body->nodes.count);
    LIST_PUSH(body->arena, body->nodes, (Node){.value = value, .block = block});
}

Body body_number(Arena *arena, LLVMValueRef function) {
    Body body = {.arena = arena,
                 .function = function,
                 .cfg = cfg_analyse(arena, function),
                 .parameter_count = LLVMCountParams(function)};
    for (unsigned i = 0; i < body.parameter_count; i++)
        add_node(&body, LLVMGetParam(function, i), &body.cfg.blocks.items[0]);
    LIST_EACH (block, body.cfg.blocks)
        EACH_INSTRUCTION (instruction, block->ref)
            add_node(&body, instruction, block);
    body.start = body.parameter_count;
    while (body.start < body.nodes.count && ir_is_local(body.nodes.items[body.start].value))
        body.start++;
    return body;
}

Word body_index(const Body *body, LLVMValueRef value) {
    return map_get(&body->indexes, value);
}

Word body_block_start(const Body *body, const Block *block) {
    /* Nodes are in the order of their blocks. Searching by that stays right after edits. */
    Word low = body->parameter_count, high = body->nodes.count;
    while (low < high) {
        Word middle = low + (high - low) / 2;
        if (body->nodes.items[middle].block->order < block->order)
            low = middle + 1;
        else
            high = middle;
    }
    while (LLVMIsAPHINode(body->nodes.items[low].value))
        low++;
    return low;
}

static void collect_reads(Body *body, const Place *places, LLVMValueRef user, IndexList *reads) {
    for (unsigned i = 0; i < ir_operand_count(user); i++) {
        LLVMValueRef operand = LLVMGetOperand(user, i);
        Word index = body_index(body, operand);
        if (index != NO_INDEX && places[index].slot == NO_INDEX)
            collect_reads(body, places, operand, reads);
        else if (index != NO_INDEX)
            LIST_PUSH(body->arena, *reads, index);
    }
}

/* For each node, the blocks (by order) at whose end it must be available. */
static IndexList *find_demands(Body *body, const Place *places) {
    IndexList *demands = ARENA_NEW(body->arena, IndexList, body->nodes.count);
    for (Word index = body->parameter_count; index < body->nodes.count; index++) {
        Node *node = &body->nodes.items[index];
        if (LLVMIsAPHINode(node->value)) {
            for (unsigned i = 0; i < LLVMCountIncoming(node->value); i++) {
                Word source = body_index(body, LLVMGetIncomingValue(node->value, i));
                const Block *from = cfg_block(&body->cfg, LLVMGetIncomingBlock(node->value, i));
                if (source != NO_INDEX && from)
                    LIST_PUSH(body->arena, demands[source], from->order);
            }
            continue;
        }
        bool is_folded = places[index].slot == NO_INDEX && LLVMGetFirstUse(node->value);
        if (is_folded || ir_is_hint(node->value))
            continue;
        collect_reads(body, places, node->value, &node->reads);
        LIST_EACH (read, node->reads)
            if (body->nodes.items[*read].block != node->block)
                LIST_EACH (predecessor, node->block->predecessors)
                    LIST_PUSH(body->arena, demands[*read], (*predecessor)->order);
    }
    return demands;
}

void body_find_liveness(Body *body, const Place *places) {
    IndexList *demands = find_demands(body, places);
    body->live_out = ARENA_NEW(body->arena, IndexList, body->cfg.blocks.count);
    IndexList pending = {0};
    for (Word index = 0; index < body->nodes.count; index++) {
        LIST_EACH (order, demands[index])
            LIST_PUSH(body->arena, pending, *order);
        while (pending.count) {
            const Block *block = &body->cfg.blocks.items[pending.items[--pending.count]];
            IndexList *live = &body->live_out[block->order];
            if (live->count && live->items[live->count - 1] == index)
                continue;
            LIST_PUSH(body->arena, *live, index);
            if (block != body->nodes.items[index].block)
                LIST_EACH (predecessor, block->predecessors)
                    LIST_PUSH(body->arena, pending, (*predecessor)->order);
        }
    }
}

static void add_if_defined(const Body *body, const IndexList *needed, Word point, IndexMap *seen,
                           IndexList *live) {
    LIST_EACH (index, *needed) {
        const Node *node = &body->nodes.items[*index];
        bool is_defined = *index < point || node->block != body->nodes.items[point].block;
        if (is_defined && map_get(seen, node) == NO_INDEX) {
            map_put(body->arena, seen, node, 0);
            LIST_PUSH(body->arena, *live, *index);
        }
    }
}

IndexList body_live_before(const Body *body, Word index) {
    const Block *block = body->nodes.items[index].block;
    IndexList live = {0};
    IndexMap seen = {0};
    add_if_defined(body, &body->live_out[block->order], index, &seen, &live);
    for (Word i = index; i < body->nodes.count && body->nodes.items[i].block == block; i++)
        add_if_defined(body, &body->nodes.items[i].reads, index, &seen, &live);
    return live;
}
