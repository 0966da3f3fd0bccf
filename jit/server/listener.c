#include "jit/server/listener.h"

#include "jit/server/wire.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LOCK_TRIES = 100, LOCK_PAUSE_US = 10000 };

static struct sockaddr_un address;
static struct stat own_file;

/* Or one of two servers that start together could take the other's new socket for stale. Anybody
 * can lock a shared directory, so the wait is bounded. */
static int lock_directory(void) {
    int directory = open(".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    for (int tries = 0; tries < LOCK_TRIES; tries++) {
        if (flock(directory, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            break;
        usleep(LOCK_PAUSE_US);
    }
    return directory;
}

static bool is_stale(void) {
    int probe = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (probe < 0)
        return false;
    bool is_refused =
        connect(probe, (struct sockaddr *)&address, sizeof address) != 0 && errno == ECONNREFUSED;
    close(probe);
    return is_refused;
}

static const char *make_way(void) {
    struct stat status;
    if (lstat(address.sun_path, &status) != 0)
        return NULL;
    if (!S_ISSOCK(status.st_mode))
        return "it exists and is not a socket; choose another path";
    if (status.st_uid != geteuid())
        return "it is another user's socket; choose another path";
    if (!is_stale())
        return "a server is listening there already; stop it, or choose another path";
    return unlink(address.sun_path) == 0 ? NULL : strerror(errno);
}

static const char *bind_and_listen(int listener) {
    umask(S_IXUSR | S_IRWXG | S_IRWXO);
    bool is_open = bind(listener, (struct sockaddr *)&address, sizeof address) == 0 &&
                   lstat(address.sun_path, &own_file) == 0 && listen(listener, SOMAXCONN) == 0;
    return is_open ? NULL : strerror(errno);
}

const char *listener_open(const char *path, int *listener) {
    int problem = wire_approach(path, &address);
    if (problem)
        return strerror(problem);
    *listener = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (*listener < 0)
        return strerror(errno);
    int directory = lock_directory();
    const char *error = make_way();
    if (!error)
        error = bind_and_listen(*listener);
    close(directory);
    return error;
}

void listener_remove(void) {
    struct stat status;
    if (lstat(address.sun_path, &status) == 0 && status.st_dev == own_file.st_dev &&
        status.st_ino == own_file.st_ino)
        unlink(address.sun_path);
}
