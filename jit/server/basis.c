#include "jit/server/basis.h"

#include "jit/common/hash.h"
#include "jit/speculate/observed.h"

enum { SMALL_INSTRUCTIONS = 2 * HOT_INLINE_LIMIT };

typedef struct Seen {
    Word site;
    uint64_t values; /* a hash of those that were worth a guess; 0 for none */
} Seen;

/* In any order. */
static uint64_t hash_values(const Observed *observed) {
    uint64_t sum = 0;
    for (uint32_t i = 0; observed->is_reliable && i < observed->length; i++)
        sum += hash_bytes(HASH_START, &observed->values[i], sizeof *observed->values);
    return sum;
}

Basis basis_of(const Compiled *compiled, const CompileRequest *request, const Image *image) {
    Basis basis = {.sites = g_array_new(false, false, sizeof(Seen)),
                   .is_stopgap = request->is_stopgap,
                   .speculate = request->speculate,
                   .drop_branches = request->drop_branches};
    uint64_t instructions = 0;
    for (uint32_t i = 0; i <= compiled->inlined_count; i++) {
        const FunctionInfo *info =
            &image->functions[i ? compiled_inlined(compiled)[i - 1] : compiled->function];
        instructions += info->instruction_count;
        for (Word site = info->first_site; site < info->first_site + info->site_length; site++) {
            Observed observed = profile_observed(image, site);
            Seen seen = {site, request->speculate ? hash_values(&observed) : 0};
            g_array_append_val(basis.sites, seen);
        }
    }
    basis.is_small = instructions <= SMALL_INSTRUCTIONS && !request->is_narrow;
    return basis;
}

void basis_clear(Basis *basis) {
    g_array_unref(basis->sites);
}

size_t basis_bytes(const Basis *basis) {
    return basis->sites->len * sizeof(Seen);
}

/* A larger number may be an address, which no two processes would agree on. */
static bool is_constant(const Observed *observed) {
    return observed->is_reliable && observed->length == 1 &&
           observed->values[0] == (int32_t)observed->values[0];
}

bool basis_suits_values(const Basis *basis, const Image *image) {
    for (guint i = 0; i < basis->sites->len; i++) {
        const Seen *seen = &g_array_index(basis->sites, Seen, i);
        Observed observed = profile_observed(image, seen->site);
        bool matters = RELAXED_LOAD(image->sites[seen->site].failures) ||
                       (basis->is_small && is_constant(&observed));
        if (matters && hash_values(&observed) != seen->values)
            return false;
    }
    return true;
}

/* A request for a stopgap allows no guesses, but only to save time. */
bool basis_suits_request(const Basis *basis, const CompileRequest *request, const Image *image) {
    if (basis->is_stopgap)
        return request->is_stopgap;
    if (request->is_stopgap && !request->last_serial)
        return basis_suits_values(basis, image);
    if (!request->speculate)
        return !basis->speculate;
    return basis->drop_branches <= request->drop_branches && basis_suits_values(basis, image);
}
