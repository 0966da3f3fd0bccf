/* The seam between the runtime and the compiler plug-in, and between the runtime and the code that
 * the plug-in makes. The runtime calls the plug-in from one thread at a time. */
#pragma once

#include "jit/common/image.h"

#include <stddef.h>

typedef enum Level {
    LEVEL_INTERPRETED,
    LEVEL_QUICK,
    LEVEL_COUNTING,
    LEVEL_PROFILING,
    LEVEL_OPTIMISED,
} Level;

/* Whether code of this level has stopped counting. */
static inline bool level_is_final(Level level) {
    return level == LEVEL_QUICK || level == LEVEL_OPTIMISED;
}

typedef enum Polls { POLLS_NONE, POLLS_UNCOUNTED, POLLS_ALL } Polls;

/* The largest callee, in instructions, that is inlined where it is hot. */
enum { HOT_INLINE_LIMIT = 500 };

typedef struct CompileRequest {
    Word function;
    Word loop; /* for OSR code, the loop that it stands in for; else NO_INDEX */
    Level level;
    Polls polls;
    bool has_profile;
    bool inline_calls;
    bool speculate;
    bool drop_branches;
    bool stress;
    uint32_t id;
    const char *dump_directory; /* or NULL */
} CompileRequest;

typedef struct Speculation {
    const char *kind;
    Word function;
    Word index; /* as in Blame */
    const char *what;
    const char *values[SITE_VALUES];
    uint32_t value_count;
} Speculation;

/* Owned by the plug-in, and valid until its next compile. */
typedef struct Compilation {
    const char *object; /* relocatable, and fit for any process of this program on this CPU */
    size_t object_bytes;
    const Word *inlined;
    uint32_t inlined_count;
    const Speculation *speculations;
    uint32_t speculation_count;
    uint32_t polls; /* in loops */
    uint32_t removed_allocations;
    uint32_t removed_locks;
} Compilation;

typedef struct LinkedCode {
    void *entry; /* also the start of the instructions */
    size_t bytes;
    void *handle;
} LinkedCode;

/* What the runtime offers. `resolve` gives false for a symbol that it cannot find. */
typedef struct Host {
    const Image *image;
    bool (*resolve)(const char *name, void **address);
} Host;

/* Each function that can fail returns the reason, or NULL. */
typedef struct Plugin {
    const char *version;
    const char *(*start)(const Host *host);
    const char *(*describe_cpu)(void);
    const char *(*compile)(const CompileRequest *request, Compilation *result);
    const char *(*link)(const char *object, size_t object_bytes, LinkedCode *result);
    void (*release)(void *handle);
} Plugin;

#define PLUGIN_SYMBOL "aotjit_plugin"

/* A hash of the VM's sources and of LLVM's version. Both sides have a copy, and they must agree. */
extern const char vm_version[];

/* OSR code runs one loop on the interpreter's frame, and returns the pc at which to go on. */
typedef Word (*OsrEntry)(Slot *frame);

/* Why compiled code hands over to the interpreter. `index` says what to blame. */
typedef enum ExitReason {
    EXIT_PLANNED, /* OSR code has finished its loop, or counting code has OSR code to go to */
    EXIT_VALUE,   /* a site */
    EXIT_TARGET,  /* a site */
    EXIT_BRANCH,  /* a count */
    EXIT_HOISTED, /* a loop */
    EXIT_OVERLAP, /* a loop */
    EXIT_STRESS,
} ExitReason;

typedef struct Blame {
    Word reason;
    Word function;
    Word index;
} Blame;

/* The interpreter frames that one exit stands for: this header, then each frame, innermost first.
 */
typedef struct ExitMap {
    Word function;
    Word loop;
    Word frame_count;

} ExitMap;

/* Followed by `length` Words: the slot for each of the exit's next values. */
typedef struct ExitFrame {
    Word function;
    Word pc;
    Word result_slot; /* for the result of the frame before, or NO_INDEX */
    Word length;
} ExitFrame;

/* What generated code uses of the runtime, besides the image's tables. */

/* Called by a function that has no compiled code. Runs it, unless it has just been compiled. */
bool aotjit_interpret(Word function, Slot *frame);
/* Finishes the frames of `map` in the interpreter, from 64-bit values that follow, and leaves the
 * result in `outcome`. For OSR code, `outcome` is the outermost frame, which is only written back.
 */
void aotjit_deoptimise(const ExitMap *map, const Blame *blame, Slot *outcome, ...);
/* For counters that have reached their limit. The second says whether OSR code is ready. */
void aotjit_calls_counted(Word function);
bool aotjit_back_edges_counted(Word loop);
void aotjit_profile_value(Site *site, int64_t value);
bool aotjit_stress_passes(void);
void aotjit_safepoint(void);
extern _Atomic uint32_t aotjit_safepoint_requested;
