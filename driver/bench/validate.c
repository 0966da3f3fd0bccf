#include "driver/bench/validate.h"

#include "driver/build/variant.h"
#include "driver/findings/claims.h"
#include "driver/support/strings.h"
#include "driver/support/suggest.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const Workload *workload;
    const char *path;
    GPtrArray *measured; /* Variant: those of workload.ini */
    int line;            /* that is being checked */
    bool warned;
} Validator;

static bool is_listed(const GPtrArray *names, const char *name) {
    return strcmp(name, ANY) == 0 || strings_contain(names, name);
}

static bool check_variant_exists(const char *name, GError **error) {
    if (strcmp(name, ANY) == 0 || strcmp(name, NO_VARIANT) == 0)
        return true;
    g_autoptr(GPtrArray) variants = variants_new();
    return variants_add(variants, (const char *const[]){name, NULL}, error);
}

static void warn_left_out(Validator *validator, const char *what, const char *name) {
    if (!validator->warned)
        fprintf(stderr, "%s:%d: warning: workload.ini has no %s \"%s\", which this line needs\n",
                validator->path, validator->line, what, name);
    validator->warned = true;
}

static bool check_measurement(Validator *validator, const Claim *claim,
                              const Measurement *measurement, GError **error) {
    const Workload *workload = validator->workload;
    if (!is_listed(workload->kernels, measurement->kernel)) {
        g_autofree char *hint = suggest(measurement->kernel, strings_view(workload->kernels));
        return fail(error, STATUS_USAGE, "workload.ini has no kernel \"%s\"%s", measurement->kernel,
                    hint);
    }
    const char *variant = claim_variant(claim, claim->runtimes->pdata[0], measurement->variant);
    if (!check_variant_exists(variant, error))
        return false;
    if (!is_listed(workload->sizes, workload_resolve_size(workload, measurement->size)))
        warn_left_out(validator, workload->has_cases ? "case" : "size", measurement->size);
    if (strcmp(variant, ANY) != 0 && strcmp(variant, NO_VARIANT) != 0 &&
        variants_find(validator->measured, variant) == NULL)
        warn_left_out(validator, "variant", variant);
    return true;
}

static bool check_line(Validator *validator, const Claim *claim, int line,
                       const GPtrArray *measurements, GError **error) {
    validator->line = line;
    for (guint i = 0; measurements != NULL && i < measurements->len; i++)
        if (!check_measurement(validator, claim, measurements->pdata[i], error))
            return false;
    return true;
}

static bool check_claim(Validator *validator, const Claim *claim, GError **error) {
    for (guint i = 0; i < claim->runtimes->len; i++) {
        const Runtime *runtime = claim->runtimes->pdata[i];
        validator->line = runtime->line;
        for (char **variant = runtime->variants; *variant != NULL; variant++)
            if (!check_variant_exists(*variant, error))
                return false;
    }
    for (guint i = 0; i < claim->tests->len; i++) {
        const ClaimTest *test = claim->tests->pdata[i];
        if (!check_line(validator, claim, test->line, test->comparison->measurements, error))
            return false;
    }
    return check_line(validator, claim, claim->chart.line, claim->chart.measurements, error);
}

bool claims_validate(const Workload *workload, GError **error) {
    if (workload->claims == NULL)
        return true;
    g_autofree char *directory = g_path_get_dirname(workload->ini_path);
    g_autofree char *path = g_build_filename(directory, CLAIMS_FILE, NULL);
    g_autoptr(GPtrArray) claims = claims_parse(workload->claims, path, error);
    g_autoptr(GPtrArray) measured = variants_new();
    if (claims == NULL)
        return false;
    /* A fault in that list is workload.ini's, and is reported where the list is used. */
    variants_add(measured, strings_view(workload->variants), NULL);

    Validator validator = {.workload = workload, .path = path, .measured = measured};
    for (guint i = 0; i < claims->len; i++) {
        if (!check_claim(&validator, claims->pdata[i], error)) {
            g_prefix_error(error, "%s:%d: ", path, validator.line);
            return false;
        }
    }
    return true;
}
