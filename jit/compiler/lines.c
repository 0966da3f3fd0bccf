#include "jit/compiler/lines.h"

#include "jit/compiler/line_table.h"
#include "jit/ir/lines.h"

#include <llvm-c/DebugInfo.h>
#include <string.h>

static LLVMMetadataRef add_subprogram(const Ir *ir, const char *name, unsigned line) {
    LLVMDIBuilderRef builder = LLVMCreateDIBuilder(ir->module);
    size_t length = strlen(name);
    LLVMMetadataRef file = LLVMDIBuilderCreateFile(builder, name, length, "", 0);
    LLVMDIBuilderCreateCompileUnit(builder, LLVMDWARFSourceLanguageC11, file, "", 0, true, "", 0, 0,
                                   "", 0, LLVMDWARFEmissionLineTablesOnly, 0, false, false, "", 0,
                                   "", 0);
    LLVMMetadataRef type =
        LLVMDIBuilderCreateSubroutineType(builder, file, NULL, 0, LLVMDIFlagZero);
    LLVMMetadataRef subprogram =
        LLVMDIBuilderCreateFunction(builder, file, name, length, "", 0, file, line, type, false,
                                    true, line, LLVMDIFlagZero, true);
    LLVMDIBuilderFinalize(builder);
    LLVMDisposeDIBuilder(builder);
    return subprogram;
}

LLVMMetadataRef lines_open(const Source *source) {
    if (!source->job->request->wants_lines)
        return NULL;
    const Ir *ir = source->ir;
    const Image *image = source->job->image;
    Word first = image->functions[source->index].places;
    LLVMMetadataRef subprogram = add_subprogram(ir, image_function_name(image, source->index),
                                                origin_run_of(image, first) + 1);
    for (Word node = source->body.start; node < source->body.nodes.count; node++)
        LLVMInstructionSetDebugLoc(
            source_value(source, node),
            LLVMDIBuilderCreateDebugLocation(ir->context, origin_run_of(image, first + node) + 1, 0,
                                             subprogram, NULL));
    return subprogram;
}

void lines_close(const Ir *ir, LLVMValueRef function, LLVMMetadataRef subprogram) {
    if (!subprogram)
        return;
    LLVMSetSubprogram(function, subprogram);
    lines_repair(ir, function);
}

typedef struct Reading {
    const Job *job;
    CodeLines lines;
} Reading;

/* Code that LLVM has merged from several lines has none, and counts as more of the line before. */
static void add_line(void *context, uint32_t offset, uint32_t line) {
    Reading *reading = context;
    const Image *image = reading->job->image;
    if (line && line <= image->line_runs_length && image->line_runs[line - 1].at.line)
        LIST_PUSH(reading->job->pipeline.ir.arena, reading->lines,
                  (CodeLine){offset, image->line_runs[line - 1].at});
}

CodeLines lines_of_object(const Job *job) {
    Reading reading = {.job = job};
    if (job->request->wants_lines)
        line_table_visit(job->object, add_line, &reading);
    return reading.lines;
}
