/* The compile server of a cell whose variant has one. */
#pragma once

#include <stdint.h>

typedef struct Server Server;

/* Returns once it listens, or has failed to; its clients then say so. */
Server *server_start(const char *socket);
/* It finishes a compile whose client has gone, which must not disturb the next process's timing. */
void server_await_rest(const Server *server);
/* Frees it, and returns all the CPU time that it and its compilers have used. */
int64_t server_stop(Server *server);
