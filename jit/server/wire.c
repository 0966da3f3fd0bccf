#include "jit/server/wire.h"

#include "jit/common/exchange.h"
#include "jit/common/hash.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

/* Within a user namespace, every user from outside it seems to be this one. */
enum { OVERFLOW_USER = 65534 };

int wire_approach(const char *path, struct sockaddr_un *address) {
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    char directory[PATH_MAX];
    if (strlen(name) >= sizeof address->sun_path || name - path >= PATH_MAX)
        return ENAMETOOLONG;
    if (!*name)
        return slash ? EISDIR : ENOENT;
    *address = (struct sockaddr_un){.sun_family = AF_UNIX};
    memcpy(address->sun_path, name, strlen(name));
    snprintf(directory, sizeof directory, "%.*s", (int)(name - path), path);
    return !slash || chdir(directory) == 0 ? 0 : errno;
}

void wire_set_patience(int socket, int patience_ms) {
    struct timeval patience = {patience_ms / 1000, patience_ms % 1000 * 1000L};
    setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(socket, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
}

const char *wire_check_peer(int socket) {
    struct ucred peer;
    socklen_t bytes = sizeof peer;
    if (getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &bytes) != 0 || peer.uid != geteuid())
        return "it belongs to another user";
    return peer.uid == OVERFLOW_USER ? "its user cannot be told from others" : NULL;
}

static const char *trouble(ssize_t result) {
    return result < 0 && errno == EAGAIN ? "it does not answer" : "it has closed the connection";
}

static Header header_of(MessageKind kind) {
    Header header = {.magic = "aotjit\n", .kind = kind, .checksum = HASH_START};
    snprintf(header.version, sizeof header.version, "%s", vm_version);
    return header;
}

static const char *send_all(int socket, const char *bytes, size_t left) {
    while (left > 0) {
        ssize_t sent = TEMP_FAILURE_RETRY(send(socket, bytes, left, MSG_NOSIGNAL));
        if (sent <= 0)
            return trouble(sent);
        bytes += sent;
        left -= (size_t)sent;
    }
    return NULL;
}

const char *wire_send(int socket, MessageKind kind, const struct iovec *parts, size_t count) {
    Header header = header_of(kind);
    for (size_t i = 0; i < count; i++) {
        header.bytes += parts[i].iov_len;
        header.checksum = hash_bytes(header.checksum, parts[i].iov_base, parts[i].iov_len);
    }
    const char *error = send_all(socket, (const char *)&header, sizeof header);
    for (size_t i = 0; !error && i < count; i++)
        error = send_all(socket, parts[i].iov_base, parts[i].iov_len);
    return error;
}

/* So few bytes go whole or not at all. */
void wire_send_heartbeat(int socket) {
    const Header header = header_of(MESSAGE_WORKING);
    send(socket, &header, sizeof header, MSG_NOSIGNAL | MSG_DONTWAIT);
}

static const char *receive_all(int socket, char *bytes, size_t left) {
    while (left > 0) {
        ssize_t received = TEMP_FAILURE_RETRY(recv(socket, bytes, left, 0));
        if (received <= 0)
            return trouble(received);
        bytes += received;
        left -= (size_t)received;
    }
    return NULL;
}

const char *wire_receive_header(int socket, Header *header) {
    const Header ours = header_of(0);
    const char *error = receive_all(socket, (char *)header, sizeof *header);
    if (error)
        return error;
    if (memcmp(header->magic, ours.magic, sizeof ours.magic) != 0)
        return "it does not speak aotjit's protocol";
    if (memcmp(header->version, ours.version, sizeof ours.version) != 0)
        return "it is of another version of aotjit";
    return NULL;
}

const char *wire_receive_body(int socket, const Header *header, void *body) {
    const char *error = receive_all(socket, body, header->bytes);
    if (!error && hash_bytes(HASH_START, body, header->bytes) != header->checksum)
        return "its message is damaged";
    return error;
}
