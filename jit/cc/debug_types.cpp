#include "jit/cc/debug_types.h"

#include <llvm/BinaryFormat/Dwarf.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/MD5.h>

using namespace llvm;

/* `alias` is the nearest typedef's name, which stands in for a tag. */
static std::string describe(const DIType *type, StringRef alias = "") {
    if (auto *basic = dyn_cast_or_null<DIBasicType>(type))
        return std::to_string(basic->getEncoding()) + ":" + std::to_string(basic->getSizeInBits());
    if (auto *derived = dyn_cast_or_null<DIDerivedType>(type))
        return derived->getTag() == dwarf::DW_TAG_pointer_type
                   ? "*" + describe(derived->getBaseType())
                   : describe(derived->getBaseType(), derived->getName());
    std::string text;
    if (auto *function = dyn_cast_or_null<DISubroutineType>(type)) {
        for (const DIType *part : function->getTypeArray())
            text += describe(part) + ",";
        return "(" + text + ")";
    }
    auto *composite = dyn_cast_or_null<DICompositeType>(type);
    if (!composite)
        return "void";
    if (composite->getTag() != dwarf::DW_TAG_array_type)
        return "{" + (composite->getName().empty() ? alias : composite->getName()).str() + "}";
    for (const DINode *range : composite->getElements()) {
        auto *length = dyn_cast_if_present<ConstantInt *>(cast<DISubrange>(range)->getCount());
        text += "[" + std::to_string(length ? length->getSExtValue() : -1) + "]";
    }
    return text + describe(composite->getBaseType());
}

static const DIType *type_of(const Value *symbol) {
    if (auto *function = dyn_cast<Function>(symbol)) {
        const DISubprogram *subprogram = function->getSubprogram();
        bool has_types = subprogram && subprogram->getUnit() &&
                         subprogram->getUnit()->getEmissionKind() == DICompileUnit::FullDebug;
        return has_types ? subprogram->getType() : nullptr;
    }
    SmallVector<DIGlobalVariableExpression *> descriptions;
    cast<GlobalVariable>(symbol)->getDebugInfo(descriptions);
    return descriptions.empty() ? nullptr : descriptions[0]->getVariable()->getType();
}

uint32_t debug_types_hash(LLVMValueRef symbol) {
    const DIType *type = type_of(unwrap(symbol));
    return type ? static_cast<uint32_t>(MD5Hash(describe(type))) | 1 : 0;
}

static SmallPtrSet<const DIType *, 32> types_in_use(const DebugInfoFinder &finder) {
    SmallPtrSet<const DIType *, 32> types;
    for (const DIGlobalVariableExpression *each : finder.global_variables())
        types.insert(each->getVariable()->getType());
    for (const DIType *type : finder.types()) {
        if (auto *derived = dyn_cast<DIDerivedType>(type))
            types.insert(derived->getBaseType());
        else if (auto *composite = dyn_cast<DICompositeType>(type))
            types.insert(composite->getBaseType());
    }
    return types;
}

void debug_types_visit_enumerators(LLVMModuleRef module, EnumeratorVisitor *visit, void *context) {
    DebugInfoFinder finder;
    finder.processModule(*unwrap(module));
    auto in_use = types_in_use(finder);
    for (const DIType *type : finder.types()) {
        if (type->getTag() != dwarf::DW_TAG_enumeration_type ||
            (type->getName().empty() && !in_use.contains(type)))
            continue;
        for (const DINode *element : cast<DICompositeType>(type)->getElements()) {
            const auto *each = cast<DIEnumerator>(element);
            visit(context, type->getFilename().str().c_str(), each->getName().str().c_str(),
                  each->getValue().sextOrTrunc(64).getZExtValue());
        }
    }
}
