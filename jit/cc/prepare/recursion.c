#include "jit/cc/prepare/recursion.h"

#include "jit/cc/prepare/names.h"

#include <string.h>

/* Library functions that take no callback. */
static const char PLAIN_LIBRARY[] =
    "malloc calloc realloc reallocarray free aligned_alloc memalign posix_memalign mmap munmap "
    "memcpy memmove memset memcmp bcmp bzero memchr memrchr memmem mempcpy strlen strnlen strcmp "
    "strncmp strcasecmp strncasecmp strcpy strncpy stpcpy strcat strncat strchr strrchr strstr "
    "strspn strcspn strpbrk strtok strtok_r strdup strndup strerror __memcpy_chk __memmove_chk "
    "__memset_chk __strcpy_chk atoi atol atoll atof strtol strtoll strtoul strtoull strtod strtof "
    "abs labs llabs div ldiv rand rand_r srand random srandom drand48 getenv tolower toupper "
    "__ctype_b_loc __ctype_tolower_loc __ctype_toupper_loc __errno_location abort __assert_fail "
    "_exit _Exit _setjmp __sigsetjmp longjmp siglongjmp time clock clock_gettime gettimeofday "
    "nanosleep usleep sched_yield open close read write lseek pthread_self pthread_mutex_init "
    "pthread_mutex_destroy pthread_mutex_lock pthread_mutex_trylock pthread_mutex_unlock "
    "pthread_spin_lock pthread_spin_unlock pthread_rwlock_rdlock pthread_rwlock_wrlock "
    "pthread_rwlock_unlock pthread_cond_signal pthread_cond_broadcast pthread_cond_wait "
    "__muldc3 __mulsc3 __divdc3 __divsc3 __powidf2 __powisf2 aotjit_vm_busy";
static const char LIBM[] =
    "sqrt cbrt hypot pow exp exp2 exp10 expm1 log log2 log10 log1p logb sin cos tan sincos asin "
    "acos atan atan2 sinh cosh tanh asinh acosh atanh erf erfc lgamma tgamma fmod remainder modf "
    "frexp ldexp scalbn nextafter fdim fma fmin fmax fabs floor ceil trunc round rint nearbyint "
    "lround llround lrint llrint copysign cabs carg cexp clog cpow csqrt";
/* These take none either, but they run the program's hooks if it installs any. */
static const char STDIO[] =
    "printf fprintf sprintf snprintf vprintf vfprintf vsprintf vsnprintf __printf_chk "
    "__fprintf_chk __sprintf_chk __snprintf_chk puts fputs putchar putc fputc fwrite fflush perror "
    "getchar getc fgetc fgets fread fopen fclose fseek ftell feof ferror __isoc99_scanf "
    "__isoc99_fscanf __isoc99_sscanf";
static const char STDIO_HOOKS[] = "fopencookie register_printf_function register_printf_specifier";

/* Two nodes of the graph stand for code that is not in the module. */
enum {
    LIBRARY,  /* calls only what the program has replaced, such as malloc */
    ANYWHERE, /* calls every function that it could know the name or the address of */
};

typedef struct CallNode {
    LLVMValueRef function;
    IndexList callees;
    uint32_t visit;  /* 0 until it is visited; NO_VISIT once its component is complete */
    uint32_t lowest; /* the earliest visit that it reaches among incomplete components */
    bool is_on_cycle;
} CallNode;

#define NO_VISIT UINT32_MAX

typedef struct CallGraph {
    Arena *arena;
    LIST(CallNode) nodes;
    IndexMap indexes; /* of every function; a declaration's is LIBRARY or ANYWHERE */
    IndexList incomplete;
    uint32_t visits;
} CallGraph;

static bool is_plain_library(const char *name, bool has_stdio_hooks) {
    return names_include(PLAIN_LIBRARY, name) || names_include_any_precision(LIBM, name) ||
           (!has_stdio_hooks && names_include(STDIO, name));
}

static void add_edge(CallGraph *graph, uint32_t caller, uint32_t callee) {
    LIST_PUSH(graph->arena, graph->nodes.items[caller].callees, callee);
}

static void add_nodes(CallGraph *graph, const Ir *ir, bool native_code_calls_main) {
    bool has_stdio_hooks = names_are_used(ir, STDIO_HOOKS);
    for (int outside = LIBRARY; outside <= ANYWHERE; outside++)
        LIST_PUSH(graph->arena, graph->nodes, (CallNode){0});
    EACH_FUNCTION (function, ir->module) {
        const char *name = ir_name(function);
        if (LLVMIsDeclaration(function)) {
            bool is_plain = LLVMGetIntrinsicID(function) || is_plain_library(name, has_stdio_hooks);
            map_put(graph->arena, &graph->indexes, function, is_plain ? LIBRARY : ANYWHERE);
            continue;
        }
        uint32_t index = graph->nodes.count;
        map_put(graph->arena, &graph->indexes, function, index);
        LIST_PUSH(graph->arena, graph->nodes, (CallNode){.function = function});
        bool is_exported = LLVMGetLinkage(function) != LLVMInternalLinkage &&
                           (native_code_calls_main || strcmp(name, "main") != 0);
        if (is_exported || !ir_is_only_called(function))
            add_edge(graph, ANYWHERE, index);
        if (is_exported && is_plain_library(name, false))
            add_edge(graph, LIBRARY, index);
    }
}

static uint32_t node_called_by(const CallGraph *graph, LLVMValueRef call) {
    LLVMValueRef target = LLVMGetCalledValue(call);
    if (LLVMIsAFunction(target))
        return map_get(&graph->indexes, target);
    size_t assembly_length = 1;
    if (LLVMIsAInlineAsm(target))
        LLVMGetInlineAsmAsmString(target, &assembly_length);
    return assembly_length ? ANYWHERE : LIBRARY;
}

static void add_calls(CallGraph *graph, uint32_t caller) {
    EACH_BLOCK (block, graph->nodes.items[caller].function)
        EACH_INSTRUCTION (call, block)
            if (LLVMIsACallInst(call) || LLVMIsAInvokeInst(call) || LLVMIsACallBrInst(call))
                add_edge(graph, caller, node_called_by(graph, call));
}

/* Tarjan's algorithm for strongly connected components. */
static void find_cycles(CallGraph *graph, uint32_t index) {
    CallNode *node = &graph->nodes.items[index];
    uint32_t first = graph->incomplete.count;
    node->visit = node->lowest = ++graph->visits;
    LIST_PUSH(graph->arena, graph->incomplete, index);
    LIST_EACH (next, node->callees) {
        const CallNode *callee = &graph->nodes.items[*next];
        if (!callee->visit)
            find_cycles(graph, *next);
        if (callee->visit == NO_VISIT)
            continue;
        node->is_on_cycle = true;
        if (callee->lowest < node->lowest)
            node->lowest = callee->lowest;
    }
    if (node->lowest == node->visit)
        while (graph->incomplete.count > first)
            graph->nodes.items[graph->incomplete.items[--graph->incomplete.count]].visit = NO_VISIT;
}

void recursion_mark(const Ir *ir, bool native_code_calls_main) {
    Arena arena = {0};
    CallGraph graph = {.arena = &arena};
    add_nodes(&graph, ir, native_code_calls_main);
    for (uint32_t index = ANYWHERE + 1; index < graph.nodes.count; index++)
        add_calls(&graph, index);
    for (uint32_t index = ANYWHERE + 1; index < graph.nodes.count; index++) {
        const CallNode *node = &graph.nodes.items[index];
        if (!node->visit)
            find_cycles(&graph, index);
        if (node->is_on_cycle)
            ir_remove_attribute(node->function, "norecurse");
        else
            ir_add_attribute(ir, node->function, "norecurse", 0);
    }
    arena_clear(&arena);
}
