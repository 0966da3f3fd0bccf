#include "jit/runtime/state/events.h"

#include "jit/common/quote.h"
#include "jit/runtime/state/jitdump.h"
#include "jit/runtime/system/files.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

enum { LINE_BYTES = 1024, HIGH_DESCRIPTOR = 200 };

/* What the compiler would say of baseline code. */
static const char NO_DETAILS[] = ",\"polls\":0,\"removed_allocations\":0,\"removed_locks\":0,"
                                 "\"inlined\":[],\"speculated\":[],\"passes\":{},\"fired\":[]";

static struct {
    bool is_open;
    int file;
    pid_t owner; /* logs the start and the exit; 0 if the log is another program's */
    atomic_bool has_failed;
} event_log;

static const char *boolean(bool value) {
    return value ? "true" : "false";
}

/* The clock may have become coarse since then, and so be behind. */
static uint64_t since_start_ns(uint64_t now_ns) {
    return now_ns - smaller(now_ns, vm.started_ns);
}

/* One write a line, so that threads and processes do not mix theirs. */
static void write_line(int file, const char *head, const char *middle, const char *tail) {
    struct iovec parts[] = {{(char *)head, strlen(head)},
                            {(char *)middle, strlen(middle)},
                            {(char *)tail, strlen(tail)}};
    int saved_errno = errno;
    while (writev(file, parts, 3) < 0 && errno == EINTR)
        continue;
    errno = saved_errno;
}

/* `format` gives JSON members, each after a comma, and so does `details`. */
__attribute__((format(printf, 3, 4))) static void log_event(const char *event, const char *details,
                                                            const char *format, ...) {
    if (!event_log.is_open)
        return;
    char line[LINE_BYTES];
    uint64_t now_ns = clock_now_ns(), elapsed_us = since_start_ns(now_ns) / 1000;
    /* Not %f, which follows the program's locale. */
    int length = snprintf(line, sizeof line,
                          "{\"event\":\"%s\",\"ms\":%" PRIu64 ".%03" PRIu64 ",\"time_ns\":%" PRIu64
                          ",\"pid\":%d",
                          event, elapsed_us / 1000, elapsed_us % 1000, now_ns, (int)getpid());
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line + length, sizeof line - (size_t)length, format, arguments);
    va_end(arguments);
    write_line(event_log.file, line, details, "}\n");
}

static size_t bytecode_bytes(Word function) {
    return aotjit_functions[function].code_words * sizeof(Word);
}

static void print_compilation(uint32_t id, const char *flags, Level level, Word function,
                              const char *note) {
    if (!vm.options.print_compilation)
        return;
    char head[64], tail[64];
    snprintf(head, sizeof head, "%7" PRIu64 " %4" PRIu32 " %s %d  ",
             since_start_ns(clock_now_ns()) / NS_PER_MS, id, flags, (int)level);
    snprintf(tail, sizeof tail, " (%zu bytes)%s\n", bytecode_bytes(function), note);
    write_line(STDERR_FILENO, head, function_name(function), tail);
}

static bool is_osr(const Code *code) {
    return unit_loop(code->unit) != NO_INDEX;
}

static const char *name_of(const Code *code) {
    return function_name(unit_function(code->unit));
}

static bool is_blocking(const Code *code) {
    return code->level == LEVEL_BASELINE || !vm.options.background || vm.compiler_is_brief;
}

static void print_code(const Code *code, const char *note) {
    char flags[] = {is_osr(code) ? '%' : ' ', is_blocking(code) ? 'b' : ' ', ' ', '\0'};
    print_compilation(code->id, flags, code->level, unit_function(code->unit), note);
}

#define CODE_FORMAT ",\"id\":%" PRIu32 ",\"function\":%s,\"level\":%d,\"osr\":%s"
#define CODE_ARGUMENTS(code)                                                                       \
    (code)->id, quote(name_of(code)).text, (int)(code)->level, boolean(is_osr(code))
#define EFFORT_FORMAT ",\"duration_ns\":%" PRIu64 ",\"cpu_ns\":%" PRIu64

/* Every process that writes to the file holds a shared lock on it. */
static bool claim(int file) {
    struct stat status;
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode))
        return true;
    bool is_first = LIBC(syscall)(SYS_flock, file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
    if (is_first && status.st_size && ftruncate(file, 0) != 0)
        options_refuse(vm.options.events_path, strerror(errno));
    LIBC(syscall)(SYS_flock, file, LOCK_SH | LOCK_NB);
    return is_first;
}

void events_open(void) {
    const char *path = vm.options.events_path;
    if (!path)
        return;
    int file = openat(AT_FDCWD, path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (file < 0)
        options_refuse(path, strerror(errno));
    event_log.owner = claim(file) ? getpid() : 0;
    /* The program gets the descriptors that it would get without a log. */
    event_log.file = (int)LIBC(syscall)(SYS_fcntl, file, F_DUPFD_CLOEXEC, HIGH_DESCRIPTOR);
    if (event_log.file < 0)
        event_log.file = file;
    else
        files_close(file);
    event_log.is_open = true;
}

/* NULL also for the shell of a function whose body is in the VM. */
static const char *native_reason(Word function) {
    Word reason = aotjit_functions[function].native_reason;
    return reason != NO_INDEX && aotjit_strings[reason] ? aotjit_strings + reason : NULL;
}

void events_started(void) {
    if (event_log.owner)
        log_event("start", "", ",\"duration_ns\":%" PRIu64, clock_now_ns() - vm.started_ns);
    if (!event_log.is_open && !vm.options.print_compilation)
        return;
    for (Word function = 0; function < aotjit_functions_length; function++) {
        const char *reason = native_reason(function);
        if (!reason)
            continue;
        print_compilation(0, "  n", LEVEL_INTERPRETED, function, "");
        log_event("native", "", ",\"function\":%s,\"reason\":%s",
                  quote(function_name(function)).text, quote(reason).text);
    }
}

void events_finished(size_t code_bytes, uint64_t compiler_cpu_ns, long compiler_rss_kb) {
    if (!event_log.owner || getpid() != event_log.owner)
        return;
    Word native = 0;
    for (Word function = 0; function < tables_built_functions; function++)
        native += native_reason(function) != NULL;
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
    log_event("exit", "",
              ",\"functions\":%" PRIu32 ",\"native_functions\":%" PRIu32
              ",\"code_bytes\":%zu,\"compiler_cpu_ns\":%" PRIu64 ",\"peak_rss_kb\":%ld",
              tables_built_functions, native, code_bytes, compiler_cpu_ns,
              usage.ru_maxrss + compiler_rss_kb);
}

void events_compiler_loaded(Effort effort) {
    log_event("compiler-loaded", "", EFFORT_FORMAT, effort.duration_ns, effort.cpu_ns);
}

void events_server_lost(const char *what, const char *reason) {
    char message[LINE_BYTES];
    snprintf(message, sizeof message, "%s%s", what, reason);
    events_warn("server=%.700s: %s; going on without it", vm.options.server_path, message);
    log_event("server-lost", "", ",\"message\":%s", quote(message).text);
}

/* perf looks for exactly this path. */
static void add_to_perf_map(const Code *code) {
    char path[64];
    snprintf(path, sizeof path, "/tmp/perf-%d.map", (int)getpid());
    int file = openat(AT_FDCWD, path, O_WRONLY | O_CREAT | O_APPEND | O_NOFOLLOW | O_CLOEXEC, 0600);
    if (file < 0) {
        events_warn("perf-map: cannot write %s: %s", path, strerrordesc_np(errno));
        vm.options.perf_map = false;
        return;
    }
    char head[64], tail[32];
    snprintf(head, sizeof head, "%" PRIxPTR " %zx ", (uintptr_t)code->linked.entry,
             code->linked.bytes);
    snprintf(tail, sizeof tail, " [level %d%s]\n", (int)code->level, is_osr(code) ? ", OSR" : "");
    write_line(file, head, name_of(code), tail);
    files_close(file);
}

void events_compiled(const Code *code, Effort effort, bool is_cached) {
    print_code(code, is_cached ? "  from the cache" : "");
    log_event("compiled", code->compiled ? compiled_details(code->compiled) : NO_DETAILS,
              CODE_FORMAT
              ",\"blocking\":%s,\"cached\":%s,\"size\":%zu,\"code_bytes\":%zu" EFFORT_FORMAT,
              CODE_ARGUMENTS(code), boolean(is_blocking(code)), boolean(is_cached),
              bytecode_bytes(unit_function(code->unit)), code->linked.bytes, effort.duration_ns,
              effort.cpu_ns);
    if (vm.options.perf_map)
        add_to_perf_map(code);
    if (vm.options.jitdump_directory && !jitdump_add(code, name_of(code))) {
        events_warn("jitdump: cannot write in %s: %s", vm.options.jitdump_directory,
                    strerrordesc_np(errno));
        vm.options.jitdump_directory = NULL;
    }
}

void events_warn(const char *format, ...) {
    char message[LINE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    write_line(STDERR_FILENO, "aotjit: ", message, "\n");
}

void events_code_cache_full(void) {
    events_warn(
        "the code cache is full, so the rest is not optimised; code-cache=SIZE enlarges it");
    log_event("code-cache-full", "", ",\"limit_bytes\":%" PRIu64,
              vm.options.settings.code_cache_bytes);
}

void events_replaced(Word function) {
    print_compilation(0, "   ", LEVEL_INTERPRETED, function, "  replaced");
    log_event("replaced", "", ",\"function\":%s", quote(function_name(function)).text);
}

void events_reloaded(uint32_t number, Word changed, Word added, uint64_t duration_ns) {
    char line[LINE_BYTES];
    snprintf(line, sizeof line,
             "%7" PRIu64 "             reloaded: %" PRIu32 " changed, %" PRIu32 " new\n",
             since_start_ns(clock_now_ns()) / NS_PER_MS, changed, added);
    if (vm.options.print_compilation)
        write_line(STDERR_FILENO, line, "", "");
    log_event("reloaded", "",
              ",\"number\":%" PRIu32 ",\"changed\":%" PRIu32 ",\"added\":%" PRIu32
              ",\"duration_ns\":%" PRIu64,
              number, changed, added, duration_ns);
}

void events_reload_refused(const char *path, const char *reason) {
    events_warn("cannot reload %s: %s; going on with the old code", path, reason);
    log_event("reload-refused", "", ",\"reason\":%s", quote(reason).text);
}

void events_osr_entry(const Code *code) {
    log_event("osr-entry", "", CODE_FORMAT, CODE_ARGUMENTS(code));
}

void events_deoptimised(const Code *code, const Blame *blame) {
    static const char reasons[][8] = {
        [EXIT_VALUE] = "value",     [EXIT_TARGET] = "target",   [EXIT_BRANCH] = "branch",
        [EXIT_HOISTED] = "hoisted", [EXIT_OVERLAP] = "overlap", [EXIT_STRESS] = "stress",
    };
    if (!event_log.is_open)
        return;
#define TABLE_FIELDS(name, ...) .name = aotjit_##name, .name##_length = aotjit_##name##_length,
    const Image image = {SOURCE_TABLES(TABLE_FIELDS)};
#undef TABLE_FIELDS
    log_event("deopt", origin_of(&image, *blame).json,
              ",\"id\":%" PRIu32 ",\"function\":%s,\"reason\":\"%s\"", code->id,
              quote(function_name(blame->function)).text, reasons[blame->reason]);
}

void events_retired(const Code *code, CodeState state) {
    print_code(code, state == CODE_ZOMBIE ? "  made zombie" : "  made not entrant");
    log_event(state == CODE_ZOMBIE ? "zombie" : "not-entrant", "", CODE_FORMAT,
              CODE_ARGUMENTS(code));
}

void events_safepoint(uint64_t reach_ns, uint32_t threads) {
    log_event("safepoint", "", ",\"reach_ns\":%" PRIu64 ",\"threads\":%" PRIu32, reach_ns, threads);
}

void events_refrained(const char *message) {
    log_event("failed", "", ",\"message\":%s", quote(message).text);
}

void events_failed(const char *format, ...) {
    char message[LINE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    message[strcspn(message, "\n")] = '\0';
    if (!atomic_exchange(&event_log.has_failed, true))
        write_line(STDERR_FILENO, "aotjit: ", message, "; going on without it\n");
    events_refrained(message);
}
