#include "jit/runtime/hooks/absence.h"

#include "jit/runtime/reload/watcher.h"
#include "jit/runtime/system/process.h"
#include "jit/runtime/tiering/queue.h"
#include "jit/runtime/tiering/safepoint.h"
#include "jit/runtime/training/training.h"

#include <errno.h>

Absence absence_of_compiler(void) {
    int saved_errno = errno;
    Absence absence = {.has_paused_queue = queue_pause()};
    errno = saved_errno;
    return absence;
}

Absence absence_of_all(void) {
    Absence absence = absence_of_compiler();
    absence.has_stopped_safepoints = absence.has_paused_queue && safepoint_stop();
    absence.has_stopped_watcher = absence.has_paused_queue && watcher_stop();
    return absence;
}

void absence_end(Absence absence) {
    int saved_errno = errno;
    if (absence.has_stopped_safepoints)
        safepoint_start();
    if (absence.has_stopped_watcher)
        watcher_start();
    if (absence.has_paused_queue)
        queue_resume();
    errno = saved_errno;
}

void absence_make_final(void) {
    if (process_standing() == PROCESS_OFF_LIMITS)
        return;
    int saved_errno = errno;
    training_save();
    queue_close();
    safepoint_stop();
    watcher_stop();
    process_seal();
    errno = saved_errno;
}
