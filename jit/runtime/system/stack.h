/* Room for frames that are larger than a native build's. Every stack can hold many times what its
 * limit says, and the limits themselves stay as the program set them. */
#pragma once

#include <pthread.h>
#include <stdbool.h>

/* The main thread. */

/* At the start, and whenever the limits may have changed. */
void stack_read_limits(void);
/* Before mlockall, which would make all of the room resident. */
void stack_prepare_for_locking(void);
/* The start of a large mapping that it has never reached, or NULL. */
const void *stack_unused_room(void);
bool stack_is_main(const void *address);

/* Other threads. */

/* As pthread_create, with a larger stack unless the program has supplied the memory. */
int stack_create_thread(pthread_t *thread, const pthread_attr_t *attributes, void *(*body)(void *),
                        void *argument);
/* The program's memory in `attributes`, which may be NULL: its bottom, or NULL if there is none. */
char *stack_supplied_in(const pthread_attr_t *attributes, size_t *bytes);
/* Gives room to a thread that libc will start. False if it can have none. */
bool stack_enlarge(pthread_attr_t *attributes);
/* Turns a running thread's attributes back into those that the program asked for. */
void stack_hide_room(pthread_attr_t *attributes);

/* Any stack. */

/* Whether it is in the main stack, or in one that stack_create_thread made for this thread. */
bool stack_is_own(const void *address);
/* How large a stack should stand in for one of `bytes`. */
size_t stack_room_for(size_t bytes);
