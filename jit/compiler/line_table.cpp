#include "jit/compiler/line_table.h"

#include <llvm/DebugInfo/DWARF/DWARFContext.h>
#include <llvm/Object/ObjectFile.h>

using namespace llvm;

void line_table_visit(LLVMMemoryBufferRef object, LineVisitor *visit, void *context) {
    auto file = object::ObjectFile::createELFObjectFile(unwrap(object)->getMemBufferRef());
    if (!file) {
        consumeError(file.takeError());
        return;
    }
    auto dwarf = DWARFContext::create(**file);
    for (const auto &unit : dwarf->compile_units())
        if (const auto *table = dwarf->getLineTableForUnit(unit.get()))
            for (const auto &row : table->Rows)
                if (!row.EndSequence)
                    visit(context, static_cast<uint32_t>(row.Address.Address), row.Line);
}
