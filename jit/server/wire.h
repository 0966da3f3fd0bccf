/* Messages between a relay and a compile server. Only bytes cross, so that ssh can forward them.
 *
 * The relay says HELLO. If the server lacks the program it says WANTS_PROGRAM, and gets a PROGRAM.
 * It then says WELCOME. From there on each REQUEST gets one of COMPILED, CACHED and FAILED. Any
 * number of WORKING may come before an answer, and in its place a REFUSAL ends the connection.
 *
 * Functions that can fail return what is wrong with the other side, or NULL. */
#pragma once

#include "jit/common/cpu.h"
#include "jit/common/layout.h"

#include <sys/uio.h>
#include <sys/un.h>

/* A server that is alive speaks several times within a relay's patience. */
enum { HEARTBEAT_MS = 200, RELAY_PATIENCE_MS = 1000 };

typedef enum MessageKind {
    MESSAGE_HELLO,   /* a Hello */
    MESSAGE_PROGRAM, /* a Cpu, and then the source tables */
    MESSAGE_REQUEST, /* a Query, and then the live tables */
    MESSAGE_WANTS_PROGRAM,
    MESSAGE_WELCOME,
    MESSAGE_WORKING,
    MESSAGE_COMPILED, /* a Compiled */
    MESSAGE_CACHED,   /* a Compiled after another */
    MESSAGE_FAILED,   /* why the function cannot be compiled, as text */
    MESSAGE_REFUSAL,  /* text */
} MessageKind;

/* The first two members stay as they are in all versions. */
typedef struct Header {
    char magic[8];
    char version[24];
    uint64_t kind;
    uint64_t bytes, checksum; /* of what follows */
} Header;

/* Processes share code if theirs are equal. */
typedef struct Hello {
    uint64_t key;
    char identity[72];
    char machine[72]; /* as `uname -m` prints it */
    Layout layout;    /* packed */
} Hello;

typedef struct Query {
    CompileRequest request;
    const Word *code_address;
} Query;

/* Enters the socket's directory, since an address is too short for many paths. Returns an errno, or
 * 0. */
int wire_approach(const char *path, struct sockaddr_un *address);
/* For how long connecting, sending or receiving may make no progress. */
void wire_set_patience(int socket, int patience_ms);
const char *wire_check_peer(int socket);

const char *wire_send(int socket, MessageKind kind, const struct iovec *parts, size_t count);
/* WORKING, unless that would block. */
void wire_send_heartbeat(int socket);
const char *wire_receive_header(int socket, Header *header);
/* `body` has room for the header's bytes. */
const char *wire_receive_body(int socket, const Header *header, void *body);
