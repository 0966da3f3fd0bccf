#include "jit/runtime/baseline/baseline.h"

#include "jit/common/meaning.h"
#include "jit/runtime/baseline/pages.h"
#include "jit/runtime/baseline/translation.h"
#include "jit/runtime/system/memory.h"
#include "jit/runtime/system/supplied.h"

#include <sys/mman.h>

enum {
    MOST_FRAME_SLOTS = 1 << 27, /* so that offsets have 32 bits */
    MOST_CODE_BYTES = 1 << 27,  /* the reach of a jump on AArch64 */
    USUAL_BYTES_PER_WORD = 6,
    SPARE_LOOSE_ENDS = 4,
    KEPT_WORKSPACE_BYTES = 256 << 10,
};

static struct {
    char *workspace; /* of KEPT_WORKSPACE_BYTES, since fresh pages cost more than a compile */
    /* By address. A reader that meets an insertion may miss an entry, which costs only a hint. */
    _Atomic(const Baseline *) *all;
    _Atomic uint32_t count;
} baselines;

static bool has_stencils(void) {
    return stencil_starts[STENCIL_NUMBER(OP_unreachable, PIN_X, PIN_Y)] != 0;
}

/* Returns how many bytes it takes, which may be more than `draft` has. */
static uint32_t translate(Baseline *baseline, Buffer draft, char *workspace) {
    const FunctionInfo *info = &aotjit_functions[baseline->function];
    *baseline =
        (Baseline){.code = baseline->code,
                   .function = baseline->function,
                   .start = (const char *)draft.address}; // NOLINT(performance-no-int-to-ptr)
    Mark *marks = (Mark *)workspace;
    LooseEnd *loose_ends =
        (LooseEnd *)(workspace + padded_to_slot(info->code_words * sizeof *marks));
    for (Word i = 0; i < info->code_words; i++)
        marks[i].count = 0;
    Translation translation = {.out = draft,
                               .baseline = baseline,
                               .info = info,
                               .code = aotjit_code + info->code,
                               .marks = marks,
                               .loose_ends = loose_ends};
    control_translate(&translation);
    return translation.out.length + (uint32_t)sizeof(BufferWord); /* stencils are copied by those */
}

static bool translate_and_publish(Baseline *baseline, char *workspace, size_t most_bytes) {
    size_t bytes = (size_t)aotjit_functions[baseline->function].code_words * USUAL_BYTES_PER_WORD;
    for (Buffer draft; pages_open(&draft, bytes + 1);) {
        bytes = draft.length = translate(baseline, draft, workspace);
        bool is_allowed = baseline->code->linked.bytes <= smaller(most_bytes, MOST_CODE_BYTES);
        if (is_allowed && bytes <= draft.capacity)
            return pages_publish(&draft);
        pages_discard(&draft);
        if (!is_allowed)
            break;
    }
    return false;
}

static void remember(const Baseline *baseline) {
    uint32_t place = baselines.count;
    for (; place && baselines.all[place - 1]->start > baseline->start; place--)
        atomic_store_explicit(&baselines.all[place], baselines.all[place - 1],
                              memory_order_release);
    baselines.all[place] = baseline;
    baselines.count++;
}

const Baseline *baseline_compile(Word function, size_t most_bytes) {
    const FunctionInfo *info = &aotjit_functions[function];
    if (!has_stencils() || info->frame_slots > MOST_FRAME_SLOTS)
        return NULL;
    if (!baselines.all)
        baselines.all = memory_allocate(tables_capacities.functions * sizeof *baselines.all);
    if (!baselines.workspace)
        baselines.workspace = memory_map(KEPT_WORKSPACE_BYTES);
    /* No instruction has more loose ends than words. */
    size_t bytes = (info->code_words + SPARE_LOOSE_ENDS) * sizeof(LooseEnd) +
                   padded_to_slot(info->code_words * sizeof(Mark));
    char *workspace = bytes <= KEPT_WORKSPACE_BYTES ? baselines.workspace : memory_map(bytes);
    Baseline *baseline = memory_allocate(sizeof *baseline + sizeof(Code));
    bool is_made = baselines.all && workspace && baseline;
    if (is_made) {
        *baseline = (Baseline){.code = (Code *)(baseline + 1), .function = function};
        is_made = translate_and_publish(baseline, workspace, most_bytes);
    }
    if (workspace && workspace != baselines.workspace)
        munmap(workspace, bytes);
    if (is_made)
        remember(baseline);
    return is_made ? baseline : NULL;
}

Word baseline_function_at(const void *address) {
    for (uint32_t low = 0, high = baselines.count; low < high;) {
        uint32_t middle = (low + high) / 2;
        const Baseline *baseline = baselines.all[middle];
        if ((uintptr_t)address < (uintptr_t)baseline->start)
            high = middle;
        else if ((uintptr_t)address > (uintptr_t)baseline->landings)
            low = middle + 1;
        else
            return baseline->function;
    }
    return NO_INDEX;
}

const void *baseline_landing(const Baseline *baseline, Word pc) {
    const Landing *landing = baseline->landings;
    for (uint32_t left = baseline->landing_count; left > 1; left -= left / 2)
        if (landing[left / 2].pc <= pc)
            landing += left / 2;
    return baseline->start + landing->offset;
}

/* Locals stay where they are, since the frame has their addresses. At the function's start it has
 * none yet, nor any constants; a loop can start there only if there are none of either. */
const void *baseline_adopt(Slot *frame, const Resumption *resumption) {
    const Baseline *baseline = resumption->baseline;
    const FunctionInfo *info = &aotjit_functions[baseline->function];
    bool is_start = resumption->pc == info->code;
    for (Word slot = 0; slot < (is_start ? info->first_constant : info->first_local); slot++)
        frame[slot] = resumption->frame[slot];
    return is_start ? baseline->beginning : baseline_landing(baseline, resumption->pc);
}

static void resume(void *data) {
    const Resumption *resumption = data;
    Returned returned = resumption->baseline->resume(resumption);
    Passing passing = signature_at(aotjit_functions[resumption->baseline->function].signature, 0);
    if (passing > PASSED_NOTHING)
        resumption->frame[0] =
            extend_sign((Slot){.u64 = returned.first}, passing_spare_bits(passing));
    if (passing == PASSED_PAIR)
        resumption->frame[1].u64 = returned.second;
}

void baseline_run(const Baseline *baseline, Word pc, Slot *frame) {
    resume(&(Resumption){baseline, frame, pc});
}

bool baseline_run_on_spare(const Baseline *baseline, Word pc, Slot *frame, size_t more_bytes) {
    return supplied_is_short(more_bytes) &&
           supplied_overflow(resume, &(Resumption){baseline, frame, pc});
}
