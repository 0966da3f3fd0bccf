/* Where this copy of the suite keeps its files. All are found from the program's own place, in a
 * checkout and when installed. The caller frees each result. */
#pragma once

/* A file that ships with the suite, named as from the checkout's root: "scripts/x", "workloads". */
char *paths_data(const char *relative);

/* The directory that holds aotjit and aotjit-cc. */
char *paths_programs(void);

/* One of the VM's own programs, such as "compiler". */
char *paths_vm(const char *name);

/* lld and gcov expand % in a path, and a comma would end an option of the VM. */
#define UNUSABLE_IN_BUILD_PATHS "%,"

/* Where workloads are built: $AOTJIT_BUILD_DIR, a checkout's build directory or the user's cache.
 */
char *paths_builds(void);

/* Where the results of a whole program go, in place of its own directory. */
char *paths_program_results(const char *workload);
