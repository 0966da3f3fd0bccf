/* The server's socket and its file. The process stays in that file's directory. */
#pragma once

/* Sets `listener`, or returns why it cannot. Replaces only a socket of this user's on which nothing
 * listens. */
const char *listener_open(const char *path, int *listener);
/* Removes the file, unless it is another by now. */
void listener_remove(void);
