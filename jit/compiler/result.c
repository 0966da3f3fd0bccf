#include "jit/compiler/result.h"

#include "jit/common/exchange.h"
#include "jit/common/quote.h"
#include "jit/compiler/lines.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static Quoted quote_name(const Job *job, Word function) {
    return quote(image_function_name(job->image, function));
}

static void describe_speculation(FILE *out, const Job *job, const Speculation *speculation) {
    fprintf(out, "{\"kind\":\"%s\",\"function\":%s,\"what\":%s,\"values\":[", speculation->kind,
            quote_name(job, speculation->function).text, quote(speculation->what).text);
    for (uint32_t i = 0; i < speculation->value_count; i++)
        fprintf(out, "%s%s", i ? "," : "", quote(speculation->values[i]).text);
    Blame guess = {speculation->reason, speculation->function, speculation->index};
    fprintf(out, "]%s}", origin_of(job->image, guess).json);
}

static const char *const PASS_NAMES[] = {
#define PASS(id, name, ...) name,
#include "jit/common/passes.def"
#undef PASS
};

static void describe_passes(FILE *out, const PassRecord *records) {
    const char *separator = "";
    fputs(",\"passes\":{", out);
    for (PassId pass = 0; pass < PASS_COUNT; pass++) {
        if (!records[pass].has_run)
            continue;
        fprintf(out, "%s\"%s\":{\"count\":%" PRIu32 ",\"ns\":%" PRIu64 "}", separator,
                PASS_NAMES[pass], records[pass].count, records[pass].elapsed_ns);
        separator = ",";
    }
    fputs("}", out);
}

/* LLVM's passes are recipes alone, and their counts are not of changes. */
static void describe_fired(FILE *out, const PassRecord *records) {
    const bool is_ours[] = {
#define PASS(id, name, is, runs_for, function, recipe)                                             \
    PASS_IS_##is && (strcmp(#function, "NULL") != 0 || strcmp(#recipe, "NULL") == 0),
#include "jit/common/passes.def"
#undef PASS
    };
    const char *separator = "";
    fputs(",\"fired\":[", out);
    for (PassId pass = 0; pass < PASS_COUNT; pass++) {
        if (!is_ours[pass] || !records[pass].count)
            continue;
        fprintf(out, "%s\"%s\"", separator, PASS_NAMES[pass]);
        separator = ",";
    }
    fputs("]", out);
}

/* Members of the `compiled` event, each after a comma. */
static void describe(FILE *out, const Job *job) {
    const PassRecord *records = job->pipeline.records;
    fprintf(out,
            ",\"polls\":%" PRIu32 ",\"removed_allocations\":%" PRIu32 ",\"removed_locks\":%" PRIu32,
            records[PASS_POLLS].count, records[PASS_HEAP_TO_STACK].count,
            records[PASS_LOCK_ELISION].count);
    describe_passes(out, records);
    describe_fired(out, records);
    fputs(",\"inlined\":[", out);
    for (uint32_t i = 0; i < job->inlined.count; i++)
        fprintf(out, "%s%s", i ? "," : "", quote_name(job, job->inlined.items[i]).text);
    fputs("],\"speculated\":[", out);
    for (uint32_t i = 0; i < job->speculations.count; i++) {
        fputs(i ? "," : "", out);
        describe_speculation(out, job, &job->speculations.items[i]);
    }
    fputs("]", out);
}

bool result_pack(const Job *job, Compiled *result) {
    size_t object_bytes = LLVMGetBufferSize(job->object);
    const CompileRequest *request = job->request;
    CodeLines lines = lines_of_object(job);
    *result = (Compiled){.function = request->function,
                         .loop = request->loop,
                         .level = request->level,
                         .is_narrow = request->is_narrow,
                         .inlined_count = job->inlined.count,
                         .line_count = lines.count};
    if (compiled_bytes(result) >= MOST_COMPILED_BYTES)
        return false;
    for (uint32_t i = 0; i < lines.count; i++)
        compiled_lines(result)[i] = lines.items[i];
    for (uint32_t i = 0; i < job->inlined.count; i++)
        compiled_inlined(result)[i] = job->inlined.items[i];
    FILE *details =
        fmemopen(compiled_details(result), MOST_COMPILED_BYTES - compiled_bytes(result), "w");
    if (!details)
        return false;
    describe(details, job);
    result->details_bytes = (uint32_t)ftell(details) + 1;
    if (fclose(details) != 0 || compiled_bytes(result) + object_bytes > MOST_COMPILED_BYTES)
        return false;
    result->object_bytes = (uint32_t)object_bytes;
    memcpy(compiled_object(result), LLVMGetBufferStart(job->object), object_bytes);
    return true;
}
