/* Tells waiting clients that the server is alive. One thread does that for all, since on a busy
 * machine a client's own can queue for the store for longer than a relay's patience. */
#pragma once

void heartbeat_start_thread(void);
/* Nothing else may be sent on the socket between these. heartbeat_stop may come without a start. */
void heartbeat_start(int socket);
void heartbeat_stop(int socket);
