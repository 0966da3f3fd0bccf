/* What the driver and a harness say to each other while processes take turns on one CPU. Each order
 * and each answer is one packet on a socket. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* If this is set, the socket is open. It holds the number of that CPU, and the least calls to make
 * before the first turn. */
#define TURNS_VARIABLE "AOTJIT_TURNS"
enum { TURNS_DESCRIPTOR = 3 };

typedef enum {
    ORDER_CALL,     /* make `untimed_calls`, then time `calls` */
    ORDER_SETTLE,   /* run until steady again */
    ORDER_END_PHASE /* has no answer, unless another phase follows */
} OrderKind;

typedef struct {
    OrderKind kind;
    int64_t untimed_calls, calls;
} TurnOrder;

/* Also sent unasked, whenever a phase has run until steady. */
typedef struct {
    int64_t start_ns, elapsed_ns; /* of the timed calls */
    double pace_ns;               /* from one call to the next, with workload_reset */
    double stolen_share;          /* of that time, in which something else had the CPU */
    int64_t calls_made;           /* in the whole phase */
    bool vm_was_active;           /* during the calls */
    bool vm_unfinished; /* at the end of a run until steady: still at work, or yet to begin */
} TurnAnswer;
