/* `cache=DIR`: profiles and code that outlive the process. For the holder of the lock. */
#pragma once

#include "jit/common/compile.h"

/* Of the program, the CPU, the settings and the VM's version. A compile server goes by it too. */
uint64_t disk_cache_key(void);
/* Restores the profile, and hands over each record. Does nothing if there is no valid file. */
void disk_cache_load(void (*install)(const Compiled *compiled));
void disk_cache_note_change(void);
/* Does nothing if there is no cache or no change. */
void disk_cache_save(void);
