#include "jit/runtime/compile_client/compiler.h"

#include "jit/common/futex.h"
#include "jit/runtime/code/disk_cache.h"
#include "jit/runtime/compile_client/channel.h"
#include "jit/runtime/compile_client/diagnosis.h"
#include "jit/runtime/compile_client/keeper.h"
#include "jit/runtime/system/libraries.h"
#include "jit/runtime/system/process.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

/* A compiler that dies wakes nobody. */
enum { LONGEST_WAIT_NS = 20 * NS_PER_MS };

typedef struct Compiler {
    bool is_starting;
    uint64_t asked_ns;
    uint64_t answered_cpu_ns; /* what the answers of the present process add up to */
    _Atomic uint64_t peak_rss_kb;
} Compiler;

static struct {
    Compiler each[MOST_COMPILERS];
    atomic_bool is_unavailable;
    atomic_bool has_lost_server;
    bool is_hopeless; /* for forked children too */
    unsigned most;    /* lowered when one more cannot be started; 0 for no such bound */
    _Atomic uint64_t cpu_ns;
    Diagnosis death;
} compilers;

bool compiler_is_available(void) {
    return !compilers.is_unavailable;
}

/* Whether requests go to a compile server. Once that has failed, they never do again. */
static bool is_served(void) {
    return vm.options.server_path && !compilers.has_lost_server;
}

bool compiler_is_working(unsigned index) {
    return keeper_is_running(index) && vm.exchanges[index]->is_compilers_turn;
}

void compiler_wait(void) {
    for (unsigned index = 0; index < MOST_COMPILERS; index++) {
        if (compiler_is_working(index)) {
            futex_wait(LIBC(syscall), &vm.exchanges[index]->is_compilers_turn, true,
                       LONGEST_WAIT_NS);
            return;
        }
    }
}

static Ending end_process(unsigned index) {
    Compiler *compiler = &compilers.each[index];
    Ending ending = keeper_stop(index);
    if (ending.cpu_ns > compiler->answered_cpu_ns)
        compilers.cpu_ns += ending.cpu_ns - compiler->answered_cpu_ns;
    compiler->answered_cpu_ns = 0;
    compiler->is_starting = false;
    return ending;
}

void compiler_stop(void) {
    for (unsigned index = 0; index < MOST_COMPILERS; index++)
        end_process(index);
}

void compiler_stop_for_good(void) {
    compiler_stop();
    compilers.is_unavailable = compilers.is_hopeless = true;
}

void compiler_forget(void) {
    for (unsigned index = 0; index < MOST_COMPILERS; index++) {
        vm.exchanges[index] = NULL;
        compilers.each[index].answered_cpu_ns = 0;
        compilers.each[index].is_starting = false;
    }
    compilers.is_unavailable = compilers.is_hopeless;
}

static bool has_answered(unsigned index) {
    return !vm.exchanges[index]->is_compilers_turn && vm.exchanges[index]->has_answer;
}

static Answer take_answer(unsigned index) {
    Compiler *compiler = &compilers.each[index];
    const Exchange *exchange = vm.exchanges[index];
    compiler->answered_cpu_ns += exchange->cpu_ns;
    compilers.cpu_ns += exchange->cpu_ns;
    if (exchange->peak_rss_kb > compiler->peak_rss_kb)
        compiler->peak_rss_kb = exchange->peak_rss_kb;
    return (Answer){.compiled = *exchange->error ? NULL : &exchange->compiled,
                    .error = *exchange->error ? exchange->error : NULL,
                    .bytes = exchange->records_bytes,
                    .is_cached = exchange->is_cached,
                    .effort = {clock_now_ns() - compiler->asked_ns, exchange->cpu_ns}};
}

static const char *compiler_path(void) {
    const char *path = secure_getenv("AOTJIT_COMPILER");
    return path && *path ? path : aotjit_compiler_path;
}

/* It is beside the compiler, or else where that was when the program was linked. */
static const char *relay_path(void) {
    static char path[PATH_MAX];
    struct stat status;
    snprintf(path, sizeof path, "%s-relay", compiler_path());
    if (fstatat(AT_FDCWD, path, &status, 0) != 0)
        snprintf(path, sizeof path, "%s-relay", aotjit_compiler_path);
    return path;
}

static void lose_server(const char *what, const char *reason) {
    if (atomic_exchange(&compilers.has_lost_server, true)) /* by another relay too */
        return;
    events_server_lost(what, reason);
    compiler_stop();
}

/* The program can do without a server, and without any compiler but the first. */
static Readiness give_up(unsigned index, const char *reason) {
    if (is_served()) {
        lose_server("cannot start the relay: ", reason);
        return COMPILER_STARTING; /* as its own will be at the next look */
    }
    if (index) {
        end_process(index);
        compilers.most = index;
    } else {
        events_failed("cannot start the compiler: %s: %s", compiler_path(), reason);
        compiler_stop_for_good();
    }
    if (vm.exchanges[index])
        channel_close(vm.exchanges[index]);
    return COMPILER_UNAVAILABLE;
}

static Setback launch(unsigned index) {
    int segment = channel_open(&vm.exchanges[index]);
    if (segment < 0)
        return (Setback){"System V shared memory", errno};
    char id[16];
    snprintf(id, sizeof id, "%d", segment);
    const char *arguments[] = {compiler_path(),           vm_version, id, aotjit_identity,
                               vm.options.dump_directory, NULL};
    if (is_served()) {
        arguments[0] = relay_path();
        arguments[4] = vm.options.server_path;
        vm.exchanges[index]->key = disk_cache_key();
    }
    const char *environment[] = {COMPILER_TUNABLES, NULL};
    return keeper_start(index, arguments, environment);
}

static Readiness begin_start(unsigned index) {
    end_process(index);
    /* The keeper would be that namespace's first process, whose end is the end of the namespace. */
    if (process_has_unshared_pids()) {
        events_refrained(
            "cannot start the compiler: it would be in the program's new PID namespace");
        compilers.is_unavailable = true;
        return COMPILER_UNAVAILABLE;
    }
    compilers.each[index].asked_ns = clock_now_ns();
    Setback setback = launch(index);
    if (setback.error)
        return give_up(index, diagnosis_of_setback(setback).text);
    compilers.each[index].is_starting = true;
    return COMPILER_STARTING;
}

static Readiness finish_start(unsigned index) {
    compilers.each[index].is_starting = false;
    if (!has_answered(index))
        return give_up(index, diagnosis_of_ending(end_process(index)).text);
    Answer answer = take_answer(index);
    if (answer.error)
        return give_up(index, answer.error);
    if (!is_served())
        events_compiler_loaded(answer.effort);
    return COMPILER_READY;
}

Readiness compiler_prepare(unsigned index) {
    if (compilers.is_unavailable || (compilers.most && index >= compilers.most))
        return COMPILER_UNAVAILABLE;
    Readiness readiness = compilers.each[index].is_starting ? finish_start(index) : COMPILER_READY;
    return readiness == COMPILER_READY && !keeper_is_running(index) ? begin_start(index)
                                                                    : readiness;
}

void compiler_ask(unsigned index, const CompileRequest *request) {
    compilers.each[index].asked_ns = clock_now_ns();
    channel_send(vm.exchanges[index], request);
}

Answer compiler_answer(unsigned index) {
    if (has_answered(index)) {
        Answer answer = take_answer(index);
        if (!vm.exchanges[index]->has_lost_server)
            return answer;
        lose_server("", answer.error);
        return (Answer){0};
    }
    Ending ending = end_process(index);
    if (!ending.wait_status)
        return (Answer){0};
    compilers.death = diagnosis_of_ending(ending);
    if (!is_served())
        return (Answer){.error = compilers.death.text};
    lose_server("the relay has ended: ", compilers.death.text);
    return (Answer){0};
}

uint64_t compiler_cpu_ns(void) {
    return compilers.cpu_ns;
}

EXPORTED long aotjit_vm_compiler_rss_kb(void) {
    uint64_t total_kb = 0;
    for (unsigned index = 0; index < MOST_COMPILERS; index++)
        total_kb += compilers.each[index].peak_rss_kb;
    return (long)total_kb;
}
