/* Moves the source's lines from the instructions to tables. So the bitcode has none, and they cost
 * the VM nothing until it is asked for one. */
#include "jit/ir/lines.h"
#include "jit/cc/program.h"

#include <llvm-c/DebugInfo.h>
#include <stdlib.h>

/* `files` maps LLVM's copy of a name to ours. */
static SourceLine line_of(Program *program, IndexMap *files, LLVMValueRef value) {
    unsigned length = 0, line = LLVMGetDebugLocLine(value);
    const char *file = line ? LLVMGetDebugLocFilename(value, &length) : NULL;
    if (!length)
        return (SourceLine){0};
    if (length > 2 && file[0] == '.' && file[1] == '/') { /* as for a header beside the source */
        file += 2;
        length -= 2;
    }
    if (map_get(files, file) == NO_INDEX)
        map_put(program->ir.arena, files, file,
                program_add_string(program,
                                   arena_printf(program->ir.arena, "%.*s", (int)length, file)));
    return (SourceLine){map_get(files, file), line};
}

/* The test at the head of a `for` or `while`, or the first statement of any other loop. */
static SourceLine line_of_loop(Program *program, IndexMap *files, const Loop *loop) {
    EACH_INSTRUCTION (value, loop->header->ref)
        if (!LLVMIsAPHINode(value) && LLVMGetDebugLocLine(value))
            return line_of(program, files, value);
    return (SourceLine){0};
}

static void record_function(Program *program, IndexMap *files, Word index) {
    const FunctionInfo *info = &program->functions.items[index];
    LLVMValueRef function = program->symbols.items[index];
    Arena arena = {0};
    Body body = body_number(&arena, function);
    LineRun run = {info->places, line_of(program, files, function)};
    LIST_PUSH(program->ir.arena, program->line_runs, run);
    for (Word node = body.start; node < body.nodes.count; node++) {
        SourceLine at = line_of(program, files, body.nodes.items[node].value);
        if (!at.line || (at.line == run.at.line && at.file == run.at.file))
            continue;
        run = (LineRun){info->places + node, at};
        if (!node)
            program->line_runs.count--;
        LIST_PUSH(program->ir.arena, program->line_runs, run);
    }
    LIST_EACH (loop, body.cfg.loops)
        program->loop_lines.items[info->first_loop + (*loop)->index] =
            line_of_loop(program, files, *loop);
    arena_clear(&arena);
}

static int by_place(const void *left, const void *right) {
    const LineRun *a = left, *b = right;
    return (a->first_place > b->first_place) - (a->first_place < b->first_place);
}

void lines_record(Program *program) {
    IndexMap files = {0};
    while (program->loop_lines.count < program->loops.count)
        LIST_PUSH(program->ir.arena, program->loop_lines, (SourceLine){0});
    for (Word index = 0; index < program->functions.count; index++)
        if (program->functions.items[index].native_reason == NO_INDEX)
            record_function(program, &files, index);
    if (program->line_runs.count)
        qsort(program->line_runs.items, program->line_runs.count, sizeof(LineRun), by_place);
    lines_drop(&program->ir);
}
