/* What an executable says of its own parts, so that a running program can tell how a rebuilt one
 * differs from it. docs/reload.md has the rules. */
#pragma once

#include <stdint.h>

typedef enum ItemKind {
    ITEM_NONE, /* nothing can match it */
    ITEM_FUNCTION,
    ITEM_SHELL,  /* native code that touches no variable, or the body of a caller of setjmp */
    ITEM_NATIVE, /* has native code that is tied to its own executable's addresses */
    ITEM_VARIABLE,
    ITEM_THREAD_LOCAL, /* the function that finds one */
    ITEM_CONSTANT,     /* declared so, or never written */
    ITEM_LITERAL,      /* a constant that is known by its contents alone */
    ITEM_EXTERNAL,     /* defined by a library or by another compiler's object */
} ItemKind;

/* Describes one symbol. The hashes stay the same when other parts of the program are edited. */
typedef struct Item {
    uint64_t key;      /* its name in the source */
    uint64_t place;    /* tells apart those that share a key */
    uint64_t shape;    /* its signature, or the layout of its data */
    uint64_t contents; /* its code or initialiser, apart from which symbols that refers to */
    uint32_t labels;   /* which numbers stand for a function's labels; data may hold those */
    uint32_t name;     /* in strings */
    uint32_t first_reference, reference_count;
    uint32_t kind;       /* an ItemKind */
    uint32_t may_escape; /* whether the program may keep a constant's address */
    /* What `shape` does not show. Each is 0 if it is not known. */
    uint32_t dimensions;  /* of an array */
    uint32_t source_type; /* as the source declares it, which takes -g */
} Item;

typedef struct Reference {
    uint32_t symbol;
    uint32_t offset; /* of the pointer, in data; UINT32_MAX in code, or if it is no plain pointer */
} Reference;

/* Something that must not change, such as a struct's layout. Several may share a key. */
typedef struct Fixture {
    uint64_t key, contents;
    uint32_t name; /* in strings */
    uint32_t unused;
} Fixture;
