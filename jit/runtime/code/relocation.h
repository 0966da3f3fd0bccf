/* What linking needs to know of each CPU: the relocations of position-independent code. */
#pragma once

#include <elf.h>
#include <stdbool.h>

/* How code reaches a symbol however far away it is: its entries in the GOT and the PLT. */
typedef struct Link {
    void *address;
    uint64_t jump; /* instructions that go to `address` */
} Link;

/* The `jump` of every Link; 0 for a CPU that is not supported. */
uint64_t relocation_jump(Elf64_Half machine);
/* False if its type is unknown, or the symbol is out of its reach. */
bool relocation_apply(const Elf64_Rela *relocation, char *section, const Link *link);
