#include "jit/server/store.h"

#include "jit/server/basis.h"

#include <string.h>

enum { MOST_VERSIONS = 16 }; /* of one unit's code */

typedef struct Code {
    GBytes *record;
    const Compiled *compiled; /* the record's contents */
    Basis basis;
} Code;

struct Program {
    Subject subject;
    Worker worker;
    bool *has_run; /* for each of the profile's counts: in any process */
    GQueue codes;  /* the newest first */
    unsigned users;
    /* One compile at a time, so that those who wait can use its code in place of their own. */
    bool is_compiling;
};

static struct {
    GMutex lock;
    GCond turn_ended;
    GQueue programs; /* the latest to be used first */
    size_t bytes, most_bytes;
    unsigned free_cpus;
    uint64_t last_serial;
} store;

#define HOLD_LOCK g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&store.lock)

void store_start(size_t most_bytes) {
    store.most_bytes = most_bytes;
    store.free_cpus = g_get_num_processors();
    store.last_serial = (uint64_t)g_get_real_time(); /* a client may have had an earlier server's */
}

void store_tidy(void) {
    HOLD_LOCK;
    for (const GList *each = store.programs.head; each; each = each->next) {
        Program *program = each->data;
        if (!program->is_compiling)
            worker_tidy(&program->worker);
    }
}

static size_t code_bytes(const Code *code) {
    return sizeof *code + g_bytes_get_size(code->record) + basis_bytes(&code->basis);
}

static size_t program_bytes(const Subject *subject) {
    return sizeof(Program) + subject->table_bytes + subject->hello.layout.counts.length;
}

static void drop_code(Program *program, GList *link) {
    Code *code = link->data;
    g_queue_delete_link(&program->codes, link);
    store.bytes -= code_bytes(code);
    g_bytes_unref(code->record);
    basis_clear(&code->basis);
    g_free(code);
}

static void drop_program(GList *link) {
    Program *program = link->data;
    g_queue_delete_link(&store.programs, link);
    store.bytes -= program_bytes(&program->subject);
    worker_stop(&program->worker);
    g_free(program->subject.tables);
    g_free(program->has_run);
    g_free(program);
}

/* Drops the oldest code of the programs that were used longest ago, and then those programs. */
static bool reserve(size_t bytes) {
    for (GList *link = store.programs.tail, *newer; link; link = newer) {
        Program *program = link->data;
        newer = link->prev;
        while (store.bytes + bytes > store.most_bytes && program->codes.tail)
            drop_code(program, program->codes.tail);
        if (store.bytes + bytes > store.most_bytes && !program->users)
            drop_program(link);
    }
    bool fits = store.bytes + bytes <= store.most_bytes;
    store.bytes += fits ? bytes : 0;
    return fits;
}

static Program *use(const Hello *hello) {
    for (GList *link = store.programs.head; link; link = link->next) {
        Program *program = link->data;
        if (memcmp(&program->subject.hello, hello, sizeof *hello) != 0)
            continue;
        g_queue_unlink(&store.programs, link);
        g_queue_push_head_link(&store.programs, link);
        program->users++;
        return program;
    }
    return NULL;
}

Program *store_find(const Hello *hello) {
    HOLD_LOCK;
    return use(hello);
}

Program *store_add(const Subject *subject) {
    HOLD_LOCK;
    Program *program = use(&subject->hello); /* another client may have sent it meanwhile */
    if (program || !reserve(program_bytes(subject))) {
        g_free(subject->tables);
        return program;
    }
    program = g_new(Program, 1);
    *program = (Program){.subject = *subject,
                         .has_run = g_new0(bool, subject->hello.layout.counts.length),
                         .users = 1};
    g_queue_push_head(&store.programs, program);
    return program;
}

void store_release(Program *program) {
    HOLD_LOCK;
    program->users--;
}

const Subject *store_subject(const Program *program) {
    return &program->subject;
}

Worker *store_worker(Program *program) {
    return &program->worker;
}

void store_share_profile(Program *program, const Image *image) {
    HOLD_LOCK;
    for (Word i = 0; i < image->counts_length; i++) {
        if (RELAXED_LOAD(image->counts[i]))
            program->has_run[i] = true;
        else
            RELAXED_STORE(image->counts[i], program->has_run[i]);
    }
}

static gboolean are_of_one_unit(const void *left, const void *right) {
    const Compiled *a = left, *b = right;
    return a->function == b->function && a->loop == b->loop;
}

static guint hash_unit(const void *compiled) {
    return ((const Compiled *)compiled)->function;
}

/* If the code that the process has had suits its values, that failed in some other way, of which
 * older code knows nothing either. */
static const Code *find_requested(const Program *program, const CompileRequest *request,
                                  const Image *image) {
    const Compiled wanted = {.function = request->function, .loop = request->loop};
    for (const GList *each = program->codes.head; each; each = each->next) {
        const Code *code = each->data;
        if (are_of_one_unit(code->compiled, &wanted) &&
            basis_suits_request(&code->basis, request, image))
            return code->compiled->serial == request->last_serial ? NULL : code;
    }
    return NULL;
}

/* A stopgap does not count, so a process that got one unasked would have no profile for level 4. */
static void add_news(const Program *program, const CompileRequest *request, const Image *image,
                     GPtrArray *records, size_t room) {
    const Compiled wanted = {.function = request->function, .loop = request->loop};
    g_autoptr(GHashTable) settled = g_hash_table_new(hash_unit, are_of_one_unit);
    g_hash_table_add(settled, (void *)&wanted);
    for (const GList *each = program->codes.head; each; each = each->next) {
        const Code *code = each->data;
        if (code->compiled->serial <= request->highest_serial)
            break;
        if (code->basis.is_stopgap || g_hash_table_contains(settled, code->compiled) ||
            compiled_bytes(code->compiled) > room || !basis_suits_values(&code->basis, image))
            continue;
        g_hash_table_add(settled, (void *)code->compiled);
        g_ptr_array_add(records, g_bytes_ref(code->record));
        room -= compiled_bytes(code->compiled);
    }
}

Outcome store_look_up(Program *program, const CompileRequest *request, const Image *image,
                      GPtrArray *records) {
    HOLD_LOCK;
    const Code *code = find_requested(program, request, image);
    if (code)
        g_ptr_array_add(records, g_bytes_ref(code->record));
    add_news(program, request, image, records,
             MOST_COMPILED_BYTES - (code ? compiled_bytes(code->compiled) : 0));
    if (records->len > 0)
        return OUTCOME_FOUND;
    if (program->is_compiling || !store.free_cpus) {
        g_cond_wait_until(&store.turn_ended, &store.lock,
                          g_get_monotonic_time() + G_TIME_SPAN_SECOND);
        return OUTCOME_WAITED;
    }
    program->is_compiling = true;
    store.free_cpus--;
    return OUTCOME_YOUR_TURN;
}

static void drop_spare_versions(Program *program, const Compiled *newest) {
    unsigned versions = 0;
    for (GList *link = program->codes.head, *older; link; link = older) {
        older = link->next;
        if (are_of_one_unit(((const Code *)link->data)->compiled, newest) &&
            ++versions >= MOST_VERSIONS)
            drop_code(program, link);
    }
}

GBytes *store_keep(Program *program, const Compiled *compiled, const CompileRequest *request,
                   const Image *image) {
    Compiled *copy = g_memdup2(compiled, compiled_bytes(compiled));
    Code code = {g_bytes_new_take(copy, compiled_bytes(copy)), copy,
                 basis_of(copy, request, image)};
    HOLD_LOCK;
    copy->serial = ++store.last_serial;
    drop_spare_versions(program, copy);
    if (!reserve(code_bytes(&code))) {
        basis_clear(&code.basis);
        return code.record;
    }
    g_queue_push_head(&program->codes, g_memdup2(&code, sizeof code));
    return g_bytes_ref(code.record);
}

void store_end_turn(Program *program) {
    HOLD_LOCK;
    worker_tidy(&program->worker);
    program->is_compiling = false;
    store.free_cpus++;
    g_cond_broadcast(&store.turn_ended);
}
