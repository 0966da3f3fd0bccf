/* `cache=DIR`: profiles and finished code, kept between processes in one file for each program,
 * CPU, choice of options and version of the VM. For the compiler thread only.
 *
 * The file holds machine code, so it is ignored unless it is whole and only its user could have
 * written it. It is replaced by renaming, so processes may share it; the last writer wins. */
#pragma once

#include "jit/runtime/vm.h"

/* The drafts borrow their memory for the length of the call. */
void disk_cache_load(const char *cpu, void (*install)(Code draft));
void disk_cache_save(void);
