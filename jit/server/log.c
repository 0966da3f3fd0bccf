#include "jit/server/log.h"

#include <limits.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

void log_line(const char *format, ...) {
    char line[PIPE_BUF - 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (poll(&(struct pollfd){STDOUT_FILENO, POLLOUT, 0}, 1, 0) == 1)
        dprintf(STDOUT_FILENO, "%s\n", line);
}
