/* Memory that does not come from malloc, which the program may be in the middle of. */
#pragma once

#include <stddef.h>

/* Zeroed pages, for munmap to free; NULL if there are none. */
void *memory_map(size_t bytes);
/* For pages of which few may be used. `hint` may be NULL. */
void *memory_reserve(void *hint, size_t bytes);
/* Gives back the whole pages in a range that will not be read again. */
void memory_release(const void *start, size_t bytes);
/* The same, but the child of a fork finds them zeroed again, however it was forked. */
void *memory_map_uninherited(size_t bytes);
/* Small zeroed pieces that are never freed, for the holder of the lock. */
void *memory_allocate(size_t bytes);

size_t memory_page_bytes(void);
/* The machine's. */
size_t memory_total_bytes(void);
/* The address space that this process uses. SIZE_MAX if it cannot be told. */
size_t memory_mapped_bytes(void);
