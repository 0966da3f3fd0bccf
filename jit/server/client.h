/* One client's connection, which has a thread of its own. */
#pragma once

#include <stddef.h>

/* For the messages that all clients have under way, together. */
void client_set_room(size_t bytes);
/* Answers until the client leaves, stalls or sends nonsense. The caller closes the socket. */
void client_serve(int socket);
