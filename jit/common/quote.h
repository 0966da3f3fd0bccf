/* JSON strings for the event log, made without allocating. */
#pragma once

enum { QUOTED_BYTES = 256 };

typedef struct Quoted {
    char text[QUOTED_BYTES];
} Quoted;

/* Cut short if need be. */
Quoted quote(const char *text);
