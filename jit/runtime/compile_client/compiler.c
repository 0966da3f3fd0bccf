#include "jit/runtime/compile_client/compiler.h"

#include "jit/common/futex.h"
#include "jit/runtime/compile_client/channel.h"
#include "jit/runtime/compile_client/diagnosis.h"
#include "jit/runtime/compile_client/keeper.h"
#include "jit/runtime/system/libraries.h"
#include "jit/runtime/system/process.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

/* A compiler that dies wakes nobody. */
enum { LONGEST_WAIT_NS = 20 * NS_PER_MS };

static struct {
    _Atomic Readiness readiness;
    bool is_hopeless; /* for forked children too */
    _Atomic(Exchange *) exchange;
    uint64_t asked_ns;
    uint64_t answered_cpu_ns; /* what the answers of the present process add up to */
    _Atomic uint64_t cpu_ns, peak_rss_kb;
    Diagnosis death;
} compiler;

bool compiler_is_available(void) {
    return compiler.readiness != COMPILER_UNAVAILABLE;
}

bool compiler_is_working(void) {
    return keeper_is_running() && compiler.exchange->is_compilers_turn;
}

void compiler_wait(void) {
    if (compiler_is_working())
        futex_wait(LIBC(syscall), &compiler.exchange->is_compilers_turn, true, LONGEST_WAIT_NS);
}

static Ending end_process(void) {
    Ending ending = keeper_stop();
    if (ending.cpu_ns > compiler.answered_cpu_ns)
        compiler.cpu_ns += ending.cpu_ns - compiler.answered_cpu_ns;
    compiler.answered_cpu_ns = 0;
    return ending;
}

void compiler_stop(void) {
    end_process();
    if (compiler.readiness == COMPILER_STARTING)
        compiler.readiness = COMPILER_READY;
}

void compiler_stop_for_good(void) {
    end_process();
    compiler.is_hopeless = true;
    compiler.readiness = COMPILER_UNAVAILABLE;
}

void compiler_forget(void) {
    compiler.exchange = NULL;
    compiler.answered_cpu_ns = 0;
    compiler.readiness = compiler.is_hopeless ? COMPILER_UNAVAILABLE : COMPILER_READY;
}

static bool has_answered(void) {
    return !compiler.exchange->is_compilers_turn && compiler.exchange->has_answer;
}

static Answer take_answer(void) {
    const Exchange *exchange = compiler.exchange;
    compiler.answered_cpu_ns += exchange->cpu_ns;
    compiler.cpu_ns += exchange->cpu_ns;
    if (exchange->peak_rss_kb > compiler.peak_rss_kb)
        compiler.peak_rss_kb = exchange->peak_rss_kb;
    return (Answer){.compiled = *exchange->error ? NULL : &exchange->compiled,
                    .error = *exchange->error ? exchange->error : NULL,
                    .effort = {clock_now_ns() - compiler.asked_ns, exchange->cpu_ns}};
}

static const char *compiler_path(void) {
    const char *path = secure_getenv("AOTJIT_COMPILER");
    return path && *path ? path : aotjit_compiler_path;
}

static Readiness give_up(const char *reason) {
    events_failed("cannot start the compiler: %s: %s", compiler_path(), reason);
    compiler_stop_for_good();
    if (compiler.exchange)
        channel_close(compiler.exchange);
    return COMPILER_UNAVAILABLE;
}

static Setback launch(void) {
    int segment = channel_open(&compiler.exchange);
    if (segment < 0)
        return (Setback){"System V shared memory", errno};
    char id[16];
    snprintf(id, sizeof id, "%d", segment);
    const char *arguments[] = {compiler_path(),           vm_version, id, aotjit_identity,
                               vm.options.dump_directory, NULL};
    /* LLVM frees small blocks by the thousand, and wants them back at once. */
    const char *environment[] = {"GLIBC_TUNABLES=glibc.malloc.tcache_count=4000", NULL};
    return keeper_start(arguments, environment);
}

static Readiness begin_start(void) {
    end_process();
    /* The keeper would be that namespace's first process, whose end is the end of the namespace. */
    if (process_has_unshared_pids()) {
        events_refrained(
            "cannot start the compiler: it would be in the program's new PID namespace");
        return COMPILER_UNAVAILABLE;
    }
    compiler.asked_ns = clock_now_ns();
    Setback setback = launch();
    return setback.error ? give_up(diagnosis_of_setback(setback).text) : COMPILER_STARTING;
}

static Readiness finish_start(void) {
    if (!has_answered())
        return give_up(diagnosis_of_ending(end_process()).text);
    Answer answer = take_answer();
    if (answer.error)
        return give_up(answer.error);
    events_compiler_loaded(answer.effort);
    return COMPILER_READY;
}

Readiness compiler_prepare(void) {
    if (compiler.readiness == COMPILER_STARTING)
        compiler.readiness = finish_start();
    if (compiler.readiness == COMPILER_READY && !keeper_is_running())
        compiler.readiness = begin_start();
    return compiler.readiness;
}

void compiler_ask(const CompileRequest *request) {
    compiler.asked_ns = clock_now_ns();
    channel_send(compiler.exchange, request);
}

Answer compiler_answer(void) {
    if (has_answered())
        return take_answer();
    Ending ending = end_process();
    compiler.death = diagnosis_of_ending(ending);
    return (Answer){.error = ending.wait_status ? compiler.death.text : NULL};
}

const void *compiler_mapping(void) {
    return compiler.exchange;
}

uint64_t compiler_cpu_ns(void) {
    return compiler.cpu_ns;
}

EXPORTED long aotjit_vm_compiler_rss_kb(void) {
    return (long)compiler.peak_rss_kb;
}
