/* AOTJIT_OPTIONS. */
#pragma once

#include "jit/common/compile.h"

enum { DEFAULT_THRESHOLD = 10000, DEFAULT_BASELINE_THRESHOLD = 500 };

enum { MOST_COMPILERS = 8 };

typedef enum Mode { MODE_TIERED, MODE_INTERP, MODE_QUICK, MODE_EAGER, MODE_BASELINE } Mode;

/* Everything that can change the generated code, and so belongs in the disk cache's key. */
typedef struct Settings {
    uint64_t mode;       /* a Mode */
    uint64_t safepoints; /* a Polls */
    uint64_t speculate, osr, inline_calls;
    uint64_t baseline_threshold; /* UINT64_MAX for no baseline tier */
    uint64_t quick_threshold, opt_threshold, osr_threshold;
    uint64_t code_cache_bytes;
    uint64_t stress_period; /* 0 for none */
    uint64_t verify_each;
    uint64_t wants_lines;
    PassSet disabled_passes;
    NoGuesses refusals;
} Settings;

typedef struct Options {
    Settings settings;
    uint64_t background, print_compilation, perf_map, reload;
    uint64_t compilers; /* 0 for as many as there are spare CPUs */
    uint64_t decay_ms, safepoint_interval_ms;
    uint64_t window_us;
    const char *cache_directory, *dump_directory, *events_path; /* NULL if not given */
    const char *profile_path, *jitdump_directory, *server_path; /* likewise */
} Options;

/* `text` may be NULL. Creates the directories that it names. Ends the process on an error. */
Options options_parse(const char *text);
/* Reports an option that cannot be followed, and ends the process. */
_Noreturn void options_refuse(const char *option, const char *reason);
