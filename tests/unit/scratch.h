/* A directory of a test's own. Criterion runs each test in a process of its own. */
#pragma once

/* For TestSuite(..., .init = scratch_enter, .fini = scratch_leave). */
void scratch_enter(void);
void scratch_leave(void);

/* Writes a file under the current directory, making its folders. */
void scratch_write(const char *path, const char *text);
