/* The compiler's process: it answers one program's requests, and ends when they stop coming. */
#include "jit/compiler/answering.h"
#include "jit/compiler/backend.h"
#include "jit/compiler/compile.h"
#include "jit/compiler/host.h"

#include <llvm-c/ErrorHandling.h>
#include <stdlib.h>
#include <sys/resource.h>

enum { STACK_BYTES = 64 << 20 }; /* LLVM recurses deeply on large functions */

static void deepen_stack(void) {
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    limit.rlim_cur = limit.rlim_max < STACK_BYTES ? limit.rlim_max : STACK_BYTES;
    setrlimit(RLIMIT_STACK, &limit);
}

int main(int argc, char **argv) {
    Exchange *exchange = answering_start(argc, argv);
    deepen_stack();
    LLVMInstallFatalErrorHandler(answering_give_up);
    if (!*exchange->cpu.name)
        host_describe(&exchange->cpu);
    answering_reply(backend_start(&exchange->cpu));
    while (answering_await_request()) {
        const Image image = answering_image();
        const char *error = compile(&image, &exchange->request, argv[4], &exchange->compiled);
        exchange->records_bytes = error ? 0 : compiled_bytes(&exchange->compiled);
        answering_reply(error);
    }
    _Exit(0); /* LLVM's destructors would only take time */
}
