#include "driver/build/shortage.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#define OUT_OF_SPACE "No space left on device|Disk quota exceeded|File size limit|File too large"
#define OUT_OF_MEMORY                                                                              \
    "(?i:out of memory|memory exhausted)|Cannot allocate memory|bad_alloc|failed to map segment|"  \
    "Resource temporarily unavailable|Too many open files"
/* As gcc, collect2, clang, bash and Make say it. */
#define KILLED                                                                                     \
    "(?:Killed|Terminated) signal terminated|(?:with|by) signal (?:9|15)\\b|: Killed$|"            \
    "\\d Killed  |signal: killed|\\] (?:Killed|Error 137)$"
/* Compilers quote the source, which may say anything. */
#define IN_A_TOOLS_WORDS "^(?! *\\d* \\| |.*:\\d+:\\d+: (?:error|warning|note): ).*?"

enum { ROOM_BYTES = 256 << 10 };

static char *find(const char *text, const char *pattern) {
    g_autofree char *whole = g_strconcat(IN_A_TOOLS_WORDS "(", pattern, ")", NULL);
    g_autoptr(GRegex) regex = g_regex_new(whole, G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex, text, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
}

/* Only an attempt to write finds a quota. */
static char *lack_of_room(const char *directory) {
    struct rlimit largest_file;
    getrlimit(RLIMIT_FSIZE, &largest_file);
    g_autofree char *path = g_build_filename(directory, ".aotjit-XXXXXX", NULL);
    const int file = g_mkstemp_full(path, O_RDWR | O_CLOEXEC, 0600);
    const int cause =
        file < 0 ? errno : posix_fallocate(file, 0, (off_t)MIN(ROOM_BYTES, largest_file.rlim_cur));
    if (file >= 0) {
        unlink(path);
        close(file);
    }
    return cause == ENOSPC || cause == EDQUOT
               ? g_strdup_printf("%s: %s", directory, g_strerror(cause))
               : NULL;
}

static char *any_lack_of_room(const Workspace *workspace) {
    char *cause = lack_of_room(workspace->path);
    return cause ? cause : lack_of_room(g_get_tmp_dir());
}

char *shortage_in_build(const Workspace *workspace, const char *log) {
    g_autofree char *space = find(log, OUT_OF_SPACE), *memory = find(log, OUT_OF_MEMORY);
    g_autofree char *killed = find(log, KILLED);
    if (space)
        return g_strdup_printf("%s: no space left to build in (%s)", workspace->path, space);
    if (memory)
        return g_strdup_printf("a build tool ran short of memory or another resource (%s)", memory);
    if (killed)
        return g_strdup("a build tool was killed, most likely for lack of memory");
    g_autofree char *room = any_lack_of_room(workspace);
    return room ? g_strconcat(room, ", so there is no space left to build in", NULL) : NULL;
}

char *shortage_in_workload(const Workspace *workspace, const Workload *workload,
                           const char *message) {
    char *cause = lack_of_room(workload->directory);
    if (!cause)
        cause = any_lack_of_room(workspace);
    g_autofree char *said = find(message, OUT_OF_SPACE);
    return cause || !said ? cause
                          : g_strdup_printf("%s ran out of space: %s", workload->name, said);
}
