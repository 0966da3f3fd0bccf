#include "jit/server/heartbeat.h"

#include "jit/server/wire.h"

#include <glib.h>

static GMutex lock;
static GCond has_sockets;
static GSList *sockets;

static void *beat(void *unused G_GNUC_UNUSED) {
    for (;;) {
        g_usleep(HEARTBEAT_MS * G_TIME_SPAN_MILLISECOND);
        g_mutex_lock(&lock);
        for (const GSList *each = sockets; each; each = each->next)
            wire_send_heartbeat(GPOINTER_TO_INT(each->data));
        while (!sockets)
            g_cond_wait(&has_sockets, &lock);
        g_mutex_unlock(&lock);
    }
    return NULL;
}

void heartbeat_start_thread(void) {
    g_thread_unref(g_thread_new("heartbeat", beat, NULL));
}

void heartbeat_start(int socket) {
    g_mutex_lock(&lock);
    sockets = g_slist_prepend(sockets, GINT_TO_POINTER(socket));
    g_cond_signal(&has_sockets);
    g_mutex_unlock(&lock);
}

void heartbeat_stop(int socket) {
    g_mutex_lock(&lock);
    sockets = g_slist_remove(sockets, GINT_TO_POINTER(socket));
    g_mutex_unlock(&lock);
}
