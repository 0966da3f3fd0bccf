/* Builds many programs, on all CPUs, and each only once. */
#pragma once

#include "driver/build/program.h"

typedef struct Builder Builder;

Builder *builder_new(void);
void builder_free(Builder *builder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Builder, builder_free)

/* The program that will run `size`. The builder owns it; the arguments must outlive the builder. */
const Program *builder_request(Builder *builder, const Workload *workload, const Variant *variant,
                               const char *size, GError **error);

/* Builds what was requested. A program that fails says so itself; only a failure of the machine,
 * such as a full disk, is an error. */
bool builder_run(Builder *builder, double timeout_s, GError **error);

/* A hash of what is in the files that a workload's builds read. The caller frees it. */
char *builder_inputs_hash(const Builder *builder, const Workload *workload);
