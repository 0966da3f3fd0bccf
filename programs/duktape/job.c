/* A fresh Duktape heap runs a script, which sees `round` and ends with a whole number. */
#include "job.h"

#include <duktape.h>

uint64_t job_round(Input input, int round) {
    duk_context *heap = duk_create_heap_default();
    duk_push_int(heap, round);
    duk_put_global_string(heap, "round");
    if (duk_peval_lstring(heap, input.bytes, input.size) != 0)
        job_require(false, duk_safe_to_string(heap, -1));
    const duk_uint_t result = duk_get_uint(heap, -1);
    duk_destroy_heap(heap);
    return result;
}
