/* Pairs each symbol of a rebuilt executable with its namesake in the running program, and decides
 * whether what differs can be taken. */
#include "jit/runtime/reload/attempt.h"
#include "jit/runtime/system/libraries.h"

#include <string.h>

/* Finds, among numbered records, those that have a given hash. */
typedef struct Chains {
    Word *heads, *links; /* each is one more than a record's number, or 0 */
    Word length;
} Chains;

static bool chains_open(Attempt *attempt, Chains *chains, Word length) {
    Word *words = attempt_allocate(attempt, 2 * ((size_t)length + 1), sizeof(Word));
    *chains = (Chains){words, words + length + 1, length + 1};
    return words;
}

static void chains_add(const Chains *chains, uint64_t hash, Word record) {
    chains->links[record] = chains->heads[hash % chains->length];
    chains->heads[hash % chains->length] = record + 1;
}

/* Others may turn up too. */
// NOLINTBEGIN(bugprone-macro-parentheses): the first argument is declared
#define EACH_CANDIDATE(record, chains, hash)                                                       \
    for (Word record = (chains).heads[(hash) % (chains).length] - 1; record != NO_INDEX;           \
         record = (chains).links[record] - 1)
// NOLINTEND(bugprone-macro-parentheses)

/* Fixtures. One has changed if its key has both lost and gained some contents. The running program
 * keeps those of every build that it has taken, since its data may date from any of them. */

static bool has_fixture(Chains chains, const Fixture *all, const Fixture *wanted) {
    EACH_CANDIDATE (index, chains, wanted->key)
        if (all[index].key == wanted->key && all[index].contents == wanted->contents)
            return true;
    return false;
}

static bool compare_fixtures(Attempt *attempt) {
    const Tables *built = &attempt->tables;
    Chains old, new;
    attempt->is_fixture_new = attempt_allocate(attempt, built->fixtures_length, sizeof(bool));
    if (!attempt->is_fixture_new || !chains_open(attempt, &old, aotjit_fixtures_length) ||
        !chains_open(attempt, &new, built->fixtures_length))
        return false;
    for (Word index = 0; index < aotjit_fixtures_length; index++)
        chains_add(&old, aotjit_fixtures[index].key, index);
    for (Word index = 0; index < built->fixtures_length; index++)
        chains_add(&new, built->fixtures[index].key, index);
    for (Word index = 0; index < built->fixtures_length; index++) {
        const Fixture *fixture = &built->fixtures[index];
        attempt->is_fixture_new[index] = !has_fixture(old, aotjit_fixtures, fixture);
        EACH_CANDIDATE (other, old, fixture->key)
            if (attempt->is_fixture_new[index] && aotjit_fixtures[other].key == fixture->key &&
                !has_fixture(new, built->fixtures, &aotjit_fixtures[other]))
                return attempt_refuse(attempt, "%s has changed", built->strings + fixture->name);
    }
    return true;
}

/* Namesakes. */

typedef struct Pairing {
    Attempt *attempt;
    Chains old, new;
    bool *is_taken; /* for each symbol of the running program */
} Pairing;

static void pair_by_place(const Pairing *pairing, Word symbol) {
    const Item *item = &pairing->attempt->tables.items[symbol];
    Match *match = &pairing->attempt->matches[symbol];
    match->namesake = NO_INDEX;
    EACH_CANDIDATE (index, pairing->old, item->key)
        if (aotjit_items[index].key == item->key && aotjit_items[index].place == item->place)
            match->namesake = index;
    if (match->namesake != NO_INDEX)
        pairing->is_taken[match->namesake] = true;
}

/* One that has moved to another file is still itself, unless that could be said of several. */
static bool pair_by_name(const Pairing *pairing, Word symbol) {
    Attempt *attempt = pairing->attempt;
    const Item *items = attempt->tables.items, *item = &items[symbol];
    Word old_count = 0, new_count = 0, found = NO_INDEX;
    bool is_free_of_state = item->kind == ITEM_CONSTANT;
    EACH_CANDIDATE (index, pairing->old, item->key) {
        if (aotjit_items[index].key != item->key || pairing->is_taken[index])
            continue;
        old_count++;
        found = index;
        is_free_of_state &=
            aotjit_items[index].kind == ITEM_CONSTANT && !aotjit_items[index].may_escape;
    }
    EACH_CANDIDATE (index, pairing->new, item->key)
        new_count += items[index].key == item->key && attempt->matches[index].namesake == NO_INDEX;
    if (old_count == 1 && new_count == 1)
        attempt->matches[symbol].namesake = found;
    else if (old_count && !is_free_of_state)
        return attempt_refuse(attempt,
                              "several things are called `%s`, and it is unclear which is which",
                              attempt_name(attempt, symbol));
    return true;
}

static bool pair_symbols(Attempt *attempt) {
    const Tables *built = &attempt->tables;
    Pairing pairing = {.attempt = attempt,
                       .is_taken = attempt_allocate(attempt, aotjit_items_length, sizeof(bool))};
    attempt->matches = attempt_allocate(attempt, built->items_length, sizeof(Match));
    if (!pairing.is_taken || !attempt->matches ||
        !chains_open(attempt, &pairing.old, aotjit_items_length) ||
        !chains_open(attempt, &pairing.new, built->items_length))
        return false;
    for (Word index = 0; index < aotjit_items_length; index++)
        if (aotjit_items[index].kind != ITEM_NONE)
            chains_add(&pairing.old, aotjit_items[index].key, index);
    for (Word symbol = 0; symbol < built->items_length; symbol++) {
        chains_add(&pairing.new, built->items[symbol].key, symbol);
        pair_by_place(&pairing, symbol);
    }
    for (Word symbol = 0; symbol < built->items_length; symbol++)
        if (attempt->matches[symbol].namesake == NO_INDEX && !pair_by_name(&pairing, symbol))
            return false;
    for (Word symbol = 0; symbol < built->items_length; symbol++)
        attempt->matches[symbol].fate =
            attempt->matches[symbol].namesake == NO_INDEX ? FATE_NEW : FATE_SAME;
    return true;
}

/* Another program has little more in common with this one than `main`, which is in another file. */
static bool is_same_program(Attempt *attempt) {
    Word own = 0, shared = 0;
    bool has_main_moved = true;
    for (Word symbol = 0; symbol < attempt->tables.items_length; symbol++) {
        const Item *item = &attempt->tables.items[symbol];
        Word namesake = attempt->matches[symbol].namesake;
        if (item->kind == ITEM_LITERAL || item->kind == ITEM_EXTERNAL ||
            item->kind == ITEM_CONSTANT)
            continue;
        if (namesake != NO_INDEX && strcmp(attempt_name(attempt, symbol), "main") == 0) {
            has_main_moved = aotjit_items[namesake].place != item->place &&
                             aotjit_items[namesake].contents != item->contents;
        } else {
            own++;
            shared += namesake != NO_INDEX;
        }
    }
    return !has_main_moved || (shared && 3 * shared >= own) ||
           attempt_refuse(attempt, "it is another program");
}

/* Fates. */

/* Equal literals are interchangeable. */
static bool leads_to(const Attempt *attempt, Word symbol, Word index) {
    const Item *item = &attempt->tables.items[symbol];
    const Match *match = &attempt->matches[symbol];
    return item->kind == ITEM_LITERAL ? item->key == aotjit_items[index].key
                                      : match->fate != FATE_NEW && match->namesake == index;
}

static bool has_same_contents(const Attempt *attempt, const Item *item, const Item *old) {
    if (item->contents != old->contents || item->reference_count != old->reference_count)
        return false;
    for (Word i = 0; i < item->reference_count; i++)
        if (!leads_to(attempt, attempt->tables.references[item->first_reference + i].symbol,
                      aotjit_references[old->first_reference + i].symbol))
            return false;
    return true;
}

/* A changed constant is a new one, which changes whatever refers to it, other constants included.
 */
static bool replace_constants(Attempt *attempt) {
    for (bool has_replaced = true; has_replaced;) {
        has_replaced = false;
        for (Word symbol = 0; symbol < attempt->tables.items_length; symbol++) {
            Match *match = &attempt->matches[symbol];
            if (match->fate == FATE_NEW || aotjit_items[match->namesake].kind != ITEM_CONSTANT)
                continue;
            const Item *item = &attempt->tables.items[symbol],
                       *old = &aotjit_items[match->namesake];
            if (item->kind == ITEM_CONSTANT && item->shape == old->shape &&
                has_same_contents(attempt, item, old))
                continue;
            if (old->may_escape)
                return attempt_refuse(
                    attempt, "the constant `%s` has changed, and the program may hold its address",
                    attempt_name(attempt, symbol));
            match->fate = FATE_NEW;
            has_replaced = true;
        }
    }
    return true;
}

/* These few are linked into each executable, but keep nothing there. */
static bool is_wrapper_of_libc(const char *name) {
    return strcmp(name, "atexit") == 0 || strcmp(name, "at_quick_exit") == 0 ||
           strcmp(name, "pthread_atfork") == 0;
}

static bool admit(Attempt *attempt, Word symbol) {
    const Tables *built = &attempt->tables;
    const Item *item = &built->items[symbol];
    const char *name = attempt_name(attempt, symbol);
    if (item->kind == ITEM_NATIVE)
        return attempt_refuse(attempt, "`%s` is new, and needs native code", name);
    if (item->kind == ITEM_THREAD_LOCAL)
        return attempt_refuse(attempt, "`%s` is a new thread-local variable", name);
    if (item->kind == ITEM_EXTERNAL && attempt_holds(attempt, built->symbols[symbol]) &&
        !libraries_find_global(name) && !is_wrapper_of_libc(name))
        return attempt_refuse(attempt, "`%s` is new, and comes from a native object", name);
    for (Word i = 0; symbol >= built->functions_length && i < item->reference_count; i++)
        if (built->references[item->first_reference + i].offset == NO_INDEX)
            return attempt_refuse(attempt, "the initialiser of `%s` computes with an address",
                                  name);
    return true;
}

static bool are_known_to_differ(uint32_t a, uint32_t b) {
    return a && b && a != b;
}

static bool judge(Attempt *attempt, Word symbol) {
    Match *match = &attempt->matches[symbol];
    const Item *item = &attempt->tables.items[symbol], *old = &aotjit_items[match->namesake];
    const char *name = attempt_name(attempt, symbol);
    bool has_state = old->kind == ITEM_VARIABLE || old->kind == ITEM_THREAD_LOCAL;
    bool is_function = symbol < attempt->tables.functions_length;
    bool has_other_shape =
        item->shape != old->shape || are_known_to_differ(item->dimensions, old->dimensions);
    bool has_other_type = are_known_to_differ(item->source_type, old->source_type);
    if (is_function && (has_other_shape || has_other_type))
        return attempt_refuse(attempt, "the signature of `%s` has changed", name);
    if ((item->kind == ITEM_THREAD_LOCAL) != (old->kind == ITEM_THREAD_LOCAL))
        return attempt_refuse(attempt, "`%s` is %s thread-local", name,
                              item->kind == ITEM_THREAD_LOCAL ? "now" : "no longer");
    if (has_other_shape)
        return attempt_refuse(attempt, "the layout of the variable `%s` has changed", name);
    if (has_other_type && has_state)
        return attempt_refuse(attempt, "the type of the variable `%s` has changed", name);
    if (item->labels != old->labels)
        return attempt_refuse(attempt, "the labels whose addresses `%s` takes have changed", name);
    if (has_same_contents(attempt, item, old))
        return true;
    if (has_state)
        match->fate = FATE_KEEPS_VALUE;
    else if (item->kind == ITEM_FUNCTION && old->kind == ITEM_FUNCTION)
        match->fate = FATE_CHANGED;
    else if (item->kind == ITEM_NATIVE || old->kind == ITEM_NATIVE)
        return attempt_refuse(
            attempt, "`%s` has native code, and it or what it relies on has changed", name);
    else
        return attempt_refuse(attempt, "`%s` has changed, and calls setjmp", name);
    return true;
}

bool compare_programs(Attempt *attempt) {
    if (!pair_symbols(attempt) || !is_same_program(attempt) || !compare_fixtures(attempt) ||
        !replace_constants(attempt))
        return false;
    for (Word symbol = 0; symbol < attempt->tables.items_length; symbol++)
        if (!(attempt->matches[symbol].fate == FATE_NEW ? admit : judge)(attempt, symbol))
            return false;
    return true;
}
