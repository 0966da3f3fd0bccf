/* Where a run goes. A name in use is never written over, and one aotjit at a time holds a run. */
#pragma once

#include "driver/store/run.h"

typedef struct {
    char *name;
    char *results; /* OUT/results/NAME */
    char *plots;   /* OUT/plots/NAME */
    int lock;
} Place;

bool place_check_name(const char *name, GError **error);

/* Makes a new run's directory. With no `name`, it is named after the CPU and the time. */
Place *place_create(const char *out, const char *name, const char *cpu, GError **error);

/* Opens a run to continue it: the named one, or the latest. */
Place *place_reopen(const char *out, const char *name, GError **error);

void place_free(Place *place);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Place, place_free)
