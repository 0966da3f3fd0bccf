/* Adds what is new or changed in a rebuilt executable to the ends of the running program's tables,
 * with its indexes and addresses changed to suit. Nothing that is running is moved or overwritten.
 */
#include "jit/common/bytecode.h"
#include "jit/runtime/reload/attempt.h"
#include "jit/runtime/reload/room.h"
#include "jit/runtime/state/vm.h"
#include "jit/runtime/system/libraries.h"

#include <string.h>

/* With `reload` every table is writable. */
#define WRITABLE(type, name) ((type *)(void *)aotjit_##name)
/* Returns the index of the first of `count` more elements, which are zeros. */
#define EXTEND(name, count) ((aotjit_##name##_length += (count)) - (count))
/* The same, with a copy of the rebuilt executable's from `first` on. */
#define APPEND(built, name, first, count)                                                          \
    (memcpy((void *)(aotjit_##name + aotjit_##name##_length), (built)->name + (first),             \
            (count) * sizeof *aotjit_##name),                                                      \
     EXTEND(name, count))

typedef struct Appender {
    const Attempt *attempt;
    const Tables *built;
    Word *strings; /* one more than where each string has been put, by where it was */
    Word helpers, renumbering;
} Appender;

/* A function on its way from `from`, in the rebuilt executable, to `to`. */
typedef struct Move {
    const Appender *appender;
    const FunctionInfo *from;
    FunctionInfo *to;
    Word index, loop_count;
} Move;

static Word append_string(const Appender *appender, Word string) {
    if (string == NO_INDEX)
        return string;
    Word bytes = (Word)strlen(appender->built->strings + string) + 1;
    if (!appender->strings[string])
        appender->strings[string] = APPEND(appender->built, strings, string, bytes) + 1;
    return appender->strings[string] - 1;
}

/* `address` points into the rebuilt executable's copy of `symbol`, or just past it. */
static char *moved_address(const Appender *appender, Word symbol, const char *address) {
    return (char *)aotjit_symbols[appender->attempt->matches[symbol].identity] +
           (address - (char *)appender->built->symbols[symbol]);
}

/* Bytecode. */

// NOLINTBEGIN(bugprone-macro-parentheses): the first argument is declared
#define EACH_INSTRUCTION(instruction, start, end)                                                  \
    for (Word *instruction = (start); instruction < (end);                                         \
         instruction += instruction_words(instruction))
// NOLINTEND(bugprone-macro-parentheses)

static Word words_with_leaf_calls(const Word *code, const FunctionInfo *info) {
    Word words = info->code_words;
    EACH_INSTRUCTION (instruction, (Word *)code + info->code, code + info->code + info->code_words)
        if (instruction_opcode(instruction) == OP_count_call)
            words += WORDS_OF_call + WORDS_OF_jump;
    return words;
}

/* A callee's body must not stand in for its call, since the callee may change while this function
 * runs. A pair would go straight on to the handler that is being replaced. */
static void restore_leaf_calls(FunctionInfo *info) {
    Word *start = WRITABLE(Word, code) + info->code, *end = start + info->code_words;
    EACH_INSTRUCTION (instruction, start, end) {
        *instruction = instruction_opcode(instruction);
        if (*instruction != OP_count_call)
            continue;
        _Static_assert(WORDS_OF_count_call == 2 * WORDS_OF_jump, "two jumps take its place");
        instruction[0] = instruction[2] = OP_jump;
        instruction[1] = (Word)(start + info->code_words - instruction);
        instruction[3] = instruction[1] - WORDS_OF_jump;
        info->code_words += WORDS_OF_call + WORDS_OF_jump;
    }
}

static void move_count(const Move *move, Word *count) {
    if (*count != NO_INDEX)
        *count += move->to->first_count - move->from->first_count;
}

/* Another function's site is met only in a callee's body, which no longer runs. */
static void move_site(const Move *move, Word *site) {
    Word offset = *site - move->from->first_site;
    if (*site != NO_INDEX)
        *site = offset < move->from->site_length ? move->to->first_site + offset : 0;
}

static void move_instruction(const Move *move, Word *instruction) {
    switch (instruction_opcode(instruction)) {
#define OP(name, ...)
#define COMPARE_OP(name, test) case OP_branch_##name:
#include "jit/common/opcodes.def"
        move_count(move, &instruction[4]);
        break;
    case OP_branch:
        move_count(move, &instruction[3]);
        break;
    case OP_select:
        move_count(move, &instruction[5]);
        break;
    case OP_switch:
        move_count(move, &instruction[4]);
        for (Word i = 0; i < instruction[2]; i++)
            move_count(move, &((SwitchCase *)(instruction + WORDS_OF_switch))[i].count);
        break;
    case OP_constants:
        instruction[2] = move->to->constants;
        break;
    case OP_loop:
        instruction[2] += move->to->first_loop - move->from->first_loop;
        break;
    case OP_call: /* Its callee's code is filled in once all have been moved. */
        instruction[CALL_CALLEE] =
            move->appender->attempt->matches[instruction[CALL_CALLEE]].identity;
        instruction[CALL_CALLER] = move->index + 1;
        instruction[CALL_HELPER] += move->appender->helpers;
        move_count(move, &instruction[CALL_COUNT]);
        break;
    case OP_native:
        instruction[NATIVE_HELPER] += move->appender->helpers;
        break;
    case OP_count:
        move_count(move, &instruction[1]);
        instruction[2] = move->index + 1;
        break;
    case OP_profile_target:
        instruction[3] = move->index + 1;
        /* fall through */
    case OP_profile_value:
        move_site(move, &instruction[2]);
        break;
    default:
        break;
    }
}

static void move_code(const Move *move) {
    const Tables *built = move->appender->built;
    Word prologue_words = move->from->code - move->from->prologue;
    Word words = prologue_words + words_with_leaf_calls(built->code, move->from);
    move->to->prologue = APPEND(built, code, move->from->prologue, words);
    move->to->code = move->to->prologue + prologue_words;
    restore_leaf_calls(move->to);
    Word *start = WRITABLE(Word, code) + move->to->prologue;
    EACH_INSTRUCTION (instruction, start, start + words)
        move_instruction(move, instruction);
}

static void complete_calls(const FunctionInfo *info) {
    Word *start = WRITABLE(Word, code) + info->code;
    EACH_INSTRUCTION (call, start, start + info->code_words) {
        if (*call != OP_call)
            continue;
        call[CALL_CODE] = aotjit_functions[call[CALL_CALLEE]].code;
        call[CALL_FRAME_SLOTS] = aotjit_functions[call[CALL_CALLEE]].frame_slots;
    }
}

/* A function's other tables. */

static void move_constants(const Move *move) {
    const Tables *built = move->appender->built;
    Word count = move->from->first_local - move->from->first_constant;
    move->to->constants = APPEND(built, constants, move->from->constants, count);
    for (Word i = 0; i < count; i++) {
        Slot *constant = &WRITABLE(Slot, constants)[move->to->constants + i];
        Word symbol = built->constant_symbols[move->from->constants + i];
        if (symbol != NO_INDEX)
            constant->pointer = moved_address(move->appender, symbol, constant->pointer);
    }
}

static void move_line(const Move *move, SourceLine *at) {
    if (at->line)
        at->file = append_string(move->appender, at->file);
}

static void move_loops(const Move *move) {
    const Tables *built = move->appender->built;
    Word first = move->from->first_loop;
    move->to->first_loop = APPEND(built, loops, first, move->loop_count);
    (void)APPEND(built, loop_lines, first, move->loop_count);
    aotjit_loop_states_length += move->loop_count;
    for (Word index = move->to->first_loop; index < aotjit_loops_length; index++) {
        LoopInfo *loop = &WRITABLE(LoopInfo, loops)[index];
        loop->function = move->index;
        if (loop->parent != NO_INDEX)
            loop->parent += move->to->first_loop - first;
        move_line(move, &WRITABLE(SourceLine, loop_lines)[index]);
    }
}

static void move_profile(const Move *move) {
    const FunctionInfo *from = move->from;
    move->to->first_count = EXTEND(counts, from->count_length);
    move->to->first_site = EXTEND(sites, from->site_length);
    for (Word i = 0; i < from->site_length; i++)
        WRITABLE(Word, site_names)
    [EXTEND(site_names, 1)] =
        append_string(move->appender, move->appender->built->site_names[from->first_site + i]);
}

static void move_places(const Move *move) {
    const Tables *built = move->appender->built;
    const FunctionInfo *from = move->from;
    move->to->places = APPEND(built, places, from->places, from->place_count);
    for (Word index = move->to->places; index < aotjit_places_length; index++) {
        Place *place = &WRITABLE(Place, places)[index];
        place->pc += move->to->code - from->code;
        move_count(move, &place->count);
        move_site(move, &place->site);
    }
    for (Word index = 0; index < built->line_runs_length; index++) {
        if (built->line_runs[index].first_place - from->places >= from->place_count)
            continue;
        LineRun *run = &WRITABLE(LineRun, line_runs)[APPEND(built, line_runs, index, 1)];
        run->first_place += move->to->places - from->places;
        move_line(move, &run->at);
    }
}

static void append_function(const Appender *appender, Word symbol, Word index) {
    const Tables *built = appender->built;
    Move move = {appender, &built->functions[symbol], &WRITABLE(FunctionInfo, functions)[index],
                 index, 0};
    *move.to = *move.from;
    move.to->name = append_string(appender, move.from->name);
    move.to->native_reason = append_string(appender, move.from->native_reason);
    aotjit_entries[index] = built->entries[symbol];
    if (move.from->native_reason != NO_INDEX)
        return;
    for (Word loop = move.from->first_loop;
         loop < built->loops_length && built->loops[loop].function == symbol; loop++)
        move.loop_count++;
    move_constants(&move);
    move_loops(&move);
    move_profile(&move);
    move_code(&move);
    move_places(&move);
    move.to->bitcode = APPEND(built, bitcode, move.from->bitcode, move.from->bitcode_bytes);
    function_unit(index)->lower_entry = built->entries[symbol];
    function_unit(index)->stub_entry = &built->entries[symbol];
}

/* Symbols. */

/* So that all symbols can share one row of indexes with the functions. */
static void pose_as_native_function(Word index) {
    Word name = aotjit_items[index].name, empty = name + (Word)strlen(aotjit_strings + name);
    WRITABLE(FunctionInfo, functions)[index] = (FunctionInfo){.name = name, .native_reason = empty};
    aotjit_entries[index] = aotjit_symbols[index];
}

static void count_symbols(Word count) {
    aotjit_functions_length = aotjit_calls_length = aotjit_entries_length = count;
    aotjit_symbols_length = aotjit_symbol_names_length = count;
    aotjit_items_length = aotjit_versions_length = count;
}

static void number_symbols(Appender *appender) {
    const Tables *built = appender->built;
    Word count = aotjit_symbols_length;
    appender->renumbering = EXTEND(renumberings, built->items_length);
    for (Word symbol = 0; symbol < built->items_length; symbol++) {
        Match *match = &appender->attempt->matches[symbol];
        bool needs_index = match->fate == FATE_NEW || match->fate == FATE_CHANGED;
        match->index = needs_index ? count++ : match->namesake;
        match->identity = match->fate == FATE_NEW ? match->index : match->namesake;
        WRITABLE(Word, renumberings)[appender->renumbering + symbol] = match->identity;
        if (!needs_index)
            continue;
        void *address =
            match->fate == FATE_NEW ? built->symbols[symbol] : aotjit_symbols[match->identity];
        void *exported = built->items[symbol].kind == ITEM_EXTERNAL
                             ? libraries_find_global(attempt_name(appender->attempt, symbol))
                             : NULL;
        WRITABLE(void *, symbols)[match->index] = exported ? exported : address;
        WRITABLE(Word, symbol_names)
        [match->index] = built->items[symbol].kind == ITEM_EXTERNAL
                             ? append_string(appender, built->symbol_names[symbol])
                             : aotjit_symbol_names[0];
        aotjit_versions[match->index] = (Version){match->identity, match->index, 0,
                                                  appender->renumbering, built->items[symbol].kind};
    }
    count_symbols(count);
}

static void keep_what_is_known(uint32_t *old, uint32_t *new) {
    *old = *new = *new ? *new : *old;
}

/* The next executable is compared with this. A variable stays one, even if it is no longer written.
 */
static void update_item(const Appender *appender, Word symbol) {
    const Match *match = &appender->attempt->matches[symbol];
    Item *item = &WRITABLE(Item, items)[match->identity], built = appender->built->items[symbol];
    if (match->fate == FATE_NEW && match->namesake != NO_INDEX)
        WRITABLE(Item, items)[match->namesake].kind = ITEM_NONE;
    item->place = built.place;
    item->may_escape |= built.may_escape;
    keep_what_is_known(&item->dimensions, &built.dimensions);
    keep_what_is_known(&item->source_type, &built.source_type);
    if (match->fate == FATE_SAME)
        return;
    if (match->fate != FATE_NEW)
        built.kind = item->kind;
    built.name = append_string(appender, built.name);
    built.first_reference =
        APPEND(appender->built, references, built.first_reference, built.reference_count);
    for (Word index = built.first_reference; index < aotjit_references_length; index++)
        WRITABLE(Reference, references)
    [index].symbol = appender->attempt->matches[aotjit_references[index].symbol].identity;
    *item = built;
}

/* New data stays in the rebuilt executable, and must point to the running program's symbols. */
static void append_data(const Appender *appender, Word symbol, Word index) {
    const Tables *built = appender->built;
    const Item *item = &built->items[symbol];
    for (Word i = 0; i < item->reference_count; i++) {
        Reference reference = built->references[item->first_reference + i];
        char *place = (char *)built->symbols[symbol] + reference.offset, *address;
        memcpy((void *)&address, place, sizeof address);
        address = moved_address(appender, reference.symbol, address);
        memcpy(place, (const void *)&address, sizeof address);
    }
    pose_as_native_function(index);
}

static void append_fixtures(const Appender *appender) {
    for (Word index = 0; index < appender->built->fixtures_length; index++)
        if (appender->attempt->is_fixture_new[index])
            (void)APPEND(appender->built, fixtures, index, 1);
}

bool append_changes(Attempt *attempt) {
    const Tables *built = &attempt->tables;
    Appender appender = {.attempt = attempt,
                         .built = built,
                         .strings = attempt_allocate(attempt, built->strings_length, sizeof(Word))};
    if (!appender.strings)
        return false;
    if (!room_is_left_for(built))
        return attempt_refuse(attempt, "the VM's tables are full; restart the program");
    Word first = aotjit_symbols_length;
    appender.helpers = APPEND(built, helpers, 0, built->helpers_length);
    number_symbols(&appender);
    append_fixtures(&appender);
    Word indexes = EXTEND(renumberings, built->functions_length);
    attempt->guest->indexes = aotjit_renumberings + indexes;
    for (Word symbol = 0; symbol < built->items_length; symbol++) {
        const Match *match = &attempt->matches[symbol];
        update_item(&appender, symbol);
        if (symbol >= built->functions_length) {
            if (match->fate == FATE_NEW)
                append_data(&appender, symbol, match->index);
            continue;
        }
        WRITABLE(Word, renumberings)[indexes + symbol] = match->index;
        if (match->index >= first)
            append_function(&appender, symbol, match->index);
        if (match->fate != FATE_NEW) /* its stub in the rebuilt executable leads to the first one */
            built->entries[symbol] = aotjit_symbols[match->identity];
    }
    for (Word index = first; index < aotjit_functions_length; index++)
        complete_calls(&aotjit_functions[index]);
    return true;
}

void append_adopt_program(void) {
    count_symbols(aotjit_symbols_length);
    for (Word index = 0; index < aotjit_symbols_length; index++) {
        aotjit_versions[index] = (Version){index, index, 0, NO_INDEX, aotjit_items[index].kind};
        if (index >= tables_built_functions) {
            pose_as_native_function(index);
            continue;
        }
        restore_leaf_calls(&WRITABLE(FunctionInfo, functions)[index]);
        function_unit(index)->stub_entry = &aotjit_built_entries[index];
    }
}
