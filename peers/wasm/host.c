/* The WebAssembly side of launch.js. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* WASI starts every program in the root, and a workload's data files are in its own directory. */
static __attribute__((constructor)) void enter_workload_directory(void) {
    const char *directory = getenv("PWD");
    if (!directory || chdir(directory) != 0)
        abort();
}

/* The harness's fopen. WASI cannot follow the link in /proc that names the report, so launch.js
 * opens that file, and passes it on in the place of standard input. */
FILE *harness_fopen(const char *path, const char *mode) {
    return mode[0] == 'a' ? fdopen(STDIN_FILENO, "w") : fopen(path, mode);
}
