#include "jit/ir/bridge_passes.h"

#include <llvm/Analysis/BlockFrequencyInfo.h>
#include <llvm/Analysis/BranchProbabilityInfo.h>
#include <llvm/Analysis/ProfileSummaryInfo.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/Module.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/ProfileData/ProfileCommon.h>

using namespace llvm;

LLVMErrorRef bridge_run_passes(LLVMValueRef function, const char *recipe,
                               LLVMTargetMachineRef machine) {
    Function &subject = *unwrap<Function>(function);
    PassBuilder builder(reinterpret_cast<TargetMachine *>(machine));
    LoopAnalysisManager loops;
    FunctionAnalysisManager functions;
    CGSCCAnalysisManager components;
    ModuleAnalysisManager modules;
    builder.registerModuleAnalyses(modules);
    builder.registerCGSCCAnalyses(components);
    builder.registerFunctionAnalyses(functions);
    builder.registerLoopAnalyses(loops);
    builder.crossRegisterProxies(loops, functions, components, modules);
    FunctionPassManager passes;
    if (Error error = builder.parsePassPipeline(passes, recipe))
        return wrap(std::move(error));
    /* A function's passes see only those of the module's analyses that are already there. */
    modules.getResult<ProfileSummaryAnalysis>(*subject.getParent());
    passes.run(subject, functions);
    return nullptr;
}

void bridge_block_counts(LLVMValueRef function, uint64_t *counts) {
    Function &subject = *unwrap<Function>(function);
    DominatorTree dominators(subject);
    LoopInfo loops(dominators);
    BranchProbabilityInfo probabilities(subject, loops);
    BlockFrequencyInfo frequencies(subject, probabilities, loops);
    for (const BasicBlock &block : subject)
        *counts++ = frequencies.getBlockProfileCount(&block).value_or(0);
}

void bridge_summarise_profile(LLVMModuleRef module, const uint64_t *counts, size_t length) {
    InstrProfSummaryBuilder builder(ProfileSummaryBuilder::DefaultCutoffs.vec());
    builder.addRecord(InstrProfRecord(std::vector<uint64_t>(counts, counts + length)));
    unwrap(module)->setProfileSummary(builder.getSummary()->getMD(unwrap(module)->getContext()),
                                      ProfileSummary::PSK_Instr);
}

bool bridge_has_library_name(LLVMValueRef global) {
    const GlobalValue &subject = *unwrap<GlobalValue>(global);
    static const TargetLibraryInfoImpl library{Triple(subject.getParent()->getTargetTriple())};
    LibFunc known;
    return library.getLibFunc(subject.getName(), known);
}
