#include "call.h"

#include <setjmp.h>
#include <signal.h>
#include <unistd.h>

#include "../../hot.h"

enum { MOST_LAPS = 7000, ROW_COUNT = 416 };

/* For the reference's hooks and the signal handler. */
static Call *planning;
static const Call *checking;
static sigjmp_buf dropped;
static State state;

static bool is_shape(Buffer buffer) {
    return buffer >= SHAPE;
}

/* Where a buffer is when it has room on both sides. */
static long home(const Call *call) {
    return REGION_BYTES / 2 + 8 * call->data_offset;
}

static Shape shape_from(const Call *call, Source source) {
#define AS_MEMBER(name, type, kind) (int)call->values[source][VALUE_##name],
    return (Shape){EACH_VALUE(AS_MEMBER)};
}

static void write_rows(const Call *call) {
    const int64_t *values = call->values[IN_ARGUMENTS];
    long pitch = (llabs(values[VALUE_n]) + 2) * memory_element(CELLS).size;
    char **rows = (char **)call->pointers[ROWS];
    for (long row = 0; row < MIN(call->extents[ROWS].high / 8, ROW_COUNT); row++)
        if (8 * row >= call->extents[ROWS].low)
            rows[row] =
                row == call->stray_row ? call->pointers[A] : call->pointers[CELLS] + row * pitch;
}

/* Shapes come last, so that they keep their values under an array. */
static void write_buffers(const Call *call) {
    for (Buffer buffer = 0; buffer < BUFFERS; buffer++) {
        Span extent = call->extents[buffer];
        if (buffer == ROWS || span_is_empty(extent))
            continue;
        Shape shape = is_shape(buffer) ? shape_from(call, (Source)(buffer - SHAPE)) : (Shape){0};
        const char *content = buffer == WIDE     ? (const char *)call->values[IN_WIDE]
                              : is_shape(buffer) ? (const char *)&shape
                                                 : memory_original(buffer) + home(call);
        memcpy(call->pointers[buffer] + extent.low, content + extent.low, extent.high - extent.low);
    }
    write_rows(call);
}

static int *target_of(const Call *call) {
    Shape *shape = call->target_source == IN_OPTIONAL  ? state.optional
                   : call->target_source == IN_CURRENT ? state.current
                   : call->target_source == IN_STATE   ? &state.own
                   : call->target_source == IN_GLOBALS ? &globals
                                                       : state.shape;
    return call->target_value < 0 || !shape ? &state.spare : (int *)shape + call->target_value;
}

static uint64_t hash_state(void) {
    uint64_t hash = mix(mix(state.spare, state.calls), state.current == state.optional);
#define MIX_MEMBER(name, type, kind) hash = mix(mix(hash, state.own.name), globals.name);
    EACH_VALUE(MIX_MEMBER)
    return hash;
}

static Outcome run(const Call *call, const Nest *nest) {
    char *const *pointers = call->pointers;
    write_buffers(call);
    globals = shape_from(call, IN_GLOBALS);
    free(state.allocated);
    state = (State){.shape = (Shape *)pointers[SHAPE],
                    .optional = (Shape *)pointers[OPTIONAL],
                    .current = (Shape *)pointers[CURRENT],
                    .own = shape_from(call, IN_STATE),
                    .wide = (WideShape *)pointers[WIDE],
                    .a = pointers[A],
                    .b = pointers[B],
                    .c = pointers[C],
                    .rows = (void **)pointers[ROWS],
                    .spare = 5};
    state.target = target_of(call);
    errno = 0;
#define AS_VALUE(name, type, kind) , (type)call->values[IN_ARGUMENTS][VALUE_##name]
    uint64_t result = nest->run(&state, state.a, state.b, state.c EACH_VALUE(AS_VALUE));
    int error = errno;
    return (Outcome){result, memory_collect(call->used), hash_state(), error};
}

static bool is_within(const void *address, const void *object, size_t size) {
    return object && (uintptr_t)address - (uintptr_t)object < size;
}

void note_access(const void *address, size_t size) {
    if (!memory_note(planning->used, address, size) && !is_within(address, &state, sizeof state) &&
        !is_within(address, &globals, sizeof globals) &&
        !is_within(address, state.allocated, sizeof(Shape)))
        siglongjmp(dropped, 1);
}

void note_lap(void) {
    if (++planning->laps > MOST_LAPS)
        siglongjmp(dropped, 1);
}

/* Adds what it accesses to `used`. */
static bool run_reference(Call *call, const Nest *reference) {
    call->laps = 0;
    planning = call;
    if (sigsetjmp(dropped, false)) {
        planning = NULL;
        memory_collect(call->used);
        return false;
    }
    call->expected = run(call, reference);
    planning = NULL;
    return true;
}

/* False if a buffer does not fit in a region. */
static bool note_extents(Call *call) {
    memset(call->used, 0, sizeof call->used);
    for (Buffer buffer = 0; buffer < BUFFERS; buffer++) {
        Span extent = call->extents[buffer];
        if (!span_is_empty(extent) &&
            !memory_note(call->used, call->pointers[buffer] + extent.low, extent.high - extent.low))
            return false;
    }
    return true;
}

/* Runs the reference with every buffer at home, to learn how much of each the call uses. */
static bool survey(Call *call, const Nest *reference) {
    for (Buffer buffer = 0; buffer < BUFFERS; buffer++) {
        call->pointers[buffer] = memory_region(buffer) + home(call);
        call->extents[buffer] = (Span){0, buffer == WIDE     ? sizeof(WideShape)
                                          : is_shape(buffer) ? sizeof(Shape)
                                          : buffer == ROWS   ? ROW_COUNT * sizeof(void *)
                                                             : 0};
    }
    note_extents(call);
    Span written[BUFFERS];
    memcpy(written, call->used, sizeof written);
    memset(call->used, 0, sizeof call->used);
    bool is_defined = run_reference(call, reference);
    memory_collect(written);
    for (Buffer buffer = 0; buffer < BUFFERS; buffer++) {
        Span used = call->used[buffer];
        long size = memory_element(buffer).size;
        call->extents[buffer] = span_is_empty(used)
                                    ? used
                                    : (Span){(used.low - home(call)) & -size,
                                             (used.high - home(call) + size - 1) & -size};
    }
    return is_defined;
}

/* Whether C lets the guest's elements be read and written in the host's memory. */
static bool may_share(Buffer guest, Buffer host) {
    Element ours = memory_element(guest), theirs = memory_element(host);
    return guest < ARRAYS && host != ROWS && host != guest && ours.is_real == theirs.is_real &&
           (ours.size == theirs.size || ours.size == 1);
}

static char *pointer_at_page(const Call *call, Buffer buffer) {
    Span extent = call->extents[buffer];
    char *region = memory_region(buffer);
    if (span_is_empty(extent))
        return is_shape(buffer) ? NULL : region + 2L * REGION_BYTES;
    if (call->placements[buffer].position == ENDS_AT_PAGE)
        return region + REGION_BYTES - extent.high;
    return is_shape(buffer) ? region : region - extent.low;
}

static char *pointer_in_host(const Call *call, Buffer buffer) {
    Placement placement = call->placements[buffer];
    Span ours = call->extents[buffer], theirs = call->extents[placement.host];
    char *host = call->pointers[placement.host];
    long distance = (long)placement.distance * memory_element(buffer).size;
    if (!may_share(buffer, placement.host) || span_is_empty(ours) || span_is_empty(theirs) ||
        call->placements[placement.host].position >= ENDS_IN_HOST)
        return call->pointers[buffer];
    if (placement.position == ENDS_IN_HOST)
        return host + theirs.low + distance - ours.high;
    if (placement.position == STARTS_IN_HOST)
        return host + theirs.high - distance - ours.low;
    return host + distance;
}

bool call_plan(Call *call, const Nest *reference) {
    if (!survey(call, reference))
        return false;
    for (Buffer buffer = 0; buffer < BUFFERS; buffer++) {
        Position position = call->placements[buffer].position;
        if (position == ENDS_AT_PAGE || position == STARTS_AT_PAGE)
            call->pointers[buffer] = pointer_at_page(call, buffer);
    }
    for (Buffer buffer = 0; buffer < BUFFERS; buffer++)
        if (call->placements[buffer].position >= ENDS_IN_HOST)
            call->pointers[buffer] = pointer_in_host(call, buffer);
    return note_extents(call) && run_reference(call, reference);
}

static void print_call(const Call *call) {
#define AS_VALUE_NAME(name, type, kind) #name,
#define AS_NAME(name) #name,
    static const char *const value_names[] = {EACH_VALUE(AS_VALUE_NAME)};
    static const char *const buffer_names[] = {EACH_BUFFER(AS_NAME)};
    puts("  value        shape   optional    current       wide        own    globals   argument");
    for (int value = 0; value < VALUE_COUNT; value++) {
        printf("  %-7s", value_names[value]);
        for (Source source = 0; source < SOURCES; source++)
            printf(" %10" PRId64, call->values[source][value]);
        putchar('\n');
    }
    for (Buffer buffer = 0; buffer < BUFFERS; buffer++)
        printf("  %-8s is %p, and its bytes from %ld up to %ld are used\n", buffer_names[buffer],
               (void *)call->pointers[buffer], call->extents[buffer].low,
               call->extents[buffer].high);
    if (call->target_value >= 0)
        printf("  target is %s in column %d\n", value_names[call->target_value],
               call->target_source + 1);
    if (call->stray_row >= 0)
        printf("  row %d is a\n", call->stray_row);
}

static void fail(const char *how) {
    printf("differs: %s\n", how);
    if (checking)
        print_call(checking);
    fflush(stdout);
    _exit(1);
}

void call_check(const Call *call, const Nest *tested) {
    checking = call;
    Outcome got = run(call, tested);
    if (got.result != call->expected.result)
        fail("wrong result");
    if (got.memory != call->expected.memory || got.state != call->expected.state)
        fail("wrong memory");
    if (got.error != call->expected.error)
        fail("wrong errno");
    checking = NULL;
}

static void on_signal(int number) {
    if (planning && number != SIGALRM)
        siglongjmp(dropped, 1);
    fail(strsignal(number));
}

void call_catch_signals(void) {
    static const int numbers[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGALRM};
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_NODEFER};
    for (int i = 0; i < COUNT(numbers); i++)
        sigaction(numbers[i], &action, NULL);
}
