/* The server's log, on standard output. */
#pragma once

/* Drops the line if nobody is reading, so that no client waits for it. */
void log_line(const char *format, ...) __attribute__((format(printf, 1, 2)));
