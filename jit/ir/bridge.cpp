#include "jit/ir/bridge.h"

#include <llvm/Analysis/AliasAnalysis.h>
#include <llvm/Analysis/AssumptionCache.h>
#include <llvm/Analysis/BasicAliasAnalysis.h>
#include <llvm/Analysis/BranchProbabilityInfo.h>
#include <llvm/Analysis/LazyValueInfo.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/PostDominators.h>
#include <llvm/Analysis/ScalarEvolutionExpressions.h>
#include <llvm/Analysis/ScopedNoAliasAA.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/Analysis/TargetTransformInfo.h>
#include <llvm/Analysis/TypeBasedAliasAnalysis.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/Config/llvm-config.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/PassInstrumentation.h>
#include <llvm/Transforms/Utils/ScalarEvolutionExpander.h>

using namespace llvm;

struct Bridge {
    Function &function;
    FunctionAnalysisManager manager;

    template <typename... Analyses> void offer() {
        (manager.registerPass([] { return Analyses(); }), ...);
    }
    template <typename Analysis> typename Analysis::Result &get() {
        return manager.getResult<Analysis>(function);
    }
    ScalarEvolution &evolution() {
        return get<ScalarEvolutionAnalysis>();
    }
    Loop *loop_of(LLVMBasicBlockRef block) {
        return get<LoopAnalysis>().getLoopFor(unwrap(block));
    }
};

static const SCEV *as_scev(Formula formula) {
    return reinterpret_cast<const SCEV *>(formula);
}

static Formula as_formula(const SCEV *scev) {
    return isa<SCEVCouldNotCompute>(scev) ? nullptr : reinterpret_cast<Formula>(scev);
}

static LLVMBasicBlockRef header_of(const Loop *loop) {
    return loop ? wrap(loop->getHeader()) : nullptr;
}

Bridge *bridge_open(LLVMValueRef function) {
    auto *bridge = new Bridge{*unwrap<Function>(function), {}};
    bridge->offer<PassInstrumentationAnalysis, TargetLibraryAnalysis, TargetIRAnalysis,
                  AssumptionAnalysis, DominatorTreeAnalysis, LoopAnalysis, ScalarEvolutionAnalysis,
                  LazyValueAnalysis, BasicAA, ScopedNoAliasAA, TypeBasedAA,
                  PostDominatorTreeAnalysis, BranchProbabilityAnalysis>();
    bridge->manager.registerPass([] {
        AAManager aliases;
        aliases.registerFunctionAnalysis<BasicAA>();
        aliases.registerFunctionAnalysis<ScopedNoAliasAA>();
        aliases.registerFunctionAnalysis<TypeBasedAA>();
        return aliases;
    });
    return bridge;
}

void bridge_close(Bridge *bridge) {
    delete bridge;
}

void bridge_forget_values(Bridge *bridge) {
    PreservedAnalyses kept = PreservedAnalyses::all();
    kept.abandon<ScalarEvolutionAnalysis>();
    kept.abandon<LazyValueAnalysis>();
    bridge->manager.invalidate(bridge->function, kept);
}

LLVMBasicBlockRef bridge_dominator(Bridge *bridge, LLVMBasicBlockRef block) {
    const DomTreeNode *above = bridge->get<DominatorTreeAnalysis>()[unwrap(block)]->getIDom();
    return above ? wrap(above->getBlock()) : nullptr;
}

LLVMBasicBlockRef bridge_loop_of(Bridge *bridge, LLVMBasicBlockRef block) {
    return header_of(bridge->loop_of(block));
}

LLVMBasicBlockRef bridge_loop_around(Bridge *bridge, LLVMBasicBlockRef loop) {
    return header_of(bridge->loop_of(loop)->getParentLoop());
}

double bridge_probability(Bridge *bridge, LLVMBasicBlockRef block, unsigned successor) {
    BranchProbability chance =
        bridge->get<BranchProbabilityAnalysis>().getEdgeProbability(unwrap(block), successor);
    return static_cast<double>(chance.getNumerator()) / BranchProbability::getDenominator();
}

bool bridge_dominates_use(Bridge *bridge, LLVMValueRef instruction, LLVMUseRef use) {
    return bridge->get<DominatorTreeAnalysis>().dominates(unwrap(instruction), *unwrap(use));
}

bool bridge_must_progress(Bridge *bridge, LLVMBasicBlockRef loop) {
    return isMustProgress(bridge->loop_of(loop));
}

bool bridge_has_effects(LLVMValueRef instruction) {
    return unwrap<Instruction>(instruction)->mayHaveSideEffects();
}

bool bridge_may_write(LLVMValueRef instruction) {
    return unwrap<Instruction>(instruction)->mayWriteToMemory();
}

bool bridge_always_continues(LLVMValueRef instruction) {
    return isGuaranteedToTransferExecutionToSuccessor(unwrap<Instruction>(instruction));
}

bool bridge_can_speculate(Bridge *bridge, LLVMValueRef instruction, LLVMValueRef place) {
    return isSafeToSpeculativelyExecute(unwrap<Instruction>(instruction),
                                        unwrap<Instruction>(place), nullptr,
                                        &bridge->get<DominatorTreeAnalysis>());
}

LLVMIntPredicate bridge_opposite(LLVMIntPredicate predicate) {
    return static_cast<LLVMIntPredicate>(
        CmpInst::getInversePredicate(static_cast<CmpInst::Predicate>(predicate)));
}

bool bridge_are_identical(LLVMValueRef a, LLVMValueRef b) {
    return unwrap<Instruction>(a)->isIdenticalTo(unwrap<Instruction>(b)) &&
           unwrap<Instruction>(a)->getAAMetadata() == unwrap<Instruction>(b)->getAAMetadata();
}

void bridge_range(Bridge *bridge, LLVMValueRef value, LLVMValueRef place, int64_t range[2]) {
    ConstantRange values = bridge->get<LazyValueAnalysis>().getConstantRange(
        unwrap(value), unwrap<Instruction>(place), false);
    range[0] = values.getSignedMin().getSExtValue();
    range[1] = values.getSignedMax().getSExtValue();
}

LLVMValueRef bridge_underlying_object(LLVMValueRef pointer) {
    return wrap(getUnderlyingObject(unwrap(pointer), 0));
}

bool bridge_may_modify(Bridge *bridge, LLVMValueRef instruction, LLVMValueRef access) {
    MemoryLocation location = MemoryLocation::get(unwrap<Instruction>(access));
    location.AATags.Scope = location.AATags.NoAlias = nullptr;
    return isModSet(
        bridge->get<AAManager>().getModRefInfo(unwrap<Instruction>(instruction), location));
}

static MemoryLocation anywhere_around(LLVMValueRef base, LLVMValueRef access) {
    return MemoryLocation::getBeforeOrAfter(unwrap(base),
                                            unwrap<Instruction>(access)->getAAMetadata());
}

bool bridge_may_share_object(Bridge *bridge, LLVMValueRef a, LLVMValueRef a_base, LLVMValueRef b,
                             LLVMValueRef b_base) {
    return !bridge->get<AAManager>().isNoAlias(anywhere_around(a_base, a),
                                               anywhere_around(b_base, b));
}

Formula formula_of(Bridge *bridge, LLVMValueRef value) {
    ScalarEvolution &evolution = bridge->evolution();
    return evolution.isSCEVable(unwrap(value)->getType())
               ? as_formula(evolution.getSCEV(unwrap(value)))
               : nullptr;
}

Formula formula_of_exit(Bridge *bridge, LLVMBasicBlockRef loop, LLVMBasicBlockRef exiting) {
    return as_formula(bridge->evolution().getExitCount(bridge->loop_of(loop), unwrap(exiting),
                                                       ScalarEvolution::SymbolicMaximum));
}

Formula formula_at(Bridge *bridge, Formula recurrence, Formula iteration) {
    return as_formula(cast<SCEVAddRecExpr>(as_scev(recurrence))
                          ->evaluateAtIteration(as_scev(iteration), bridge->evolution()));
}

bool formula_is_known(Bridge *bridge, Formula left, LLVMIntPredicate predicate, Formula right) {
    return bridge->evolution().isKnownPredicate(static_cast<CmpInst::Predicate>(predicate),
                                                as_scev(left), as_scev(right));
}

Formula formula_distance(Bridge *bridge, Formula from, Formula to) {
    return as_formula(bridge->evolution().getMinusSCEV(as_scev(to), as_scev(from)));
}

LLVMValueRef formula_base(Bridge *bridge, Formula pointer) {
    const auto *base = dyn_cast<SCEVUnknown>(bridge->evolution().getPointerBase(as_scev(pointer)));
    return base ? wrap(base->getValue()) : nullptr;
}

FormulaKind formula_kind(Formula formula) {
    const SCEV *scev = as_scev(formula);
    switch (scev->getSCEVType()) {
    case scConstant:
        return cast<SCEVConstant>(scev)->getAPInt().isSignedIntN(64) ? FORMULA_CONSTANT
                                                                     : FORMULA_OTHER;
    case scAddExpr:
        return FORMULA_SUM;
    case scMulExpr:
        return FORMULA_PRODUCT;
    case scUDivExpr:
        return FORMULA_QUOTIENT;
    case scAddRecExpr:
        return cast<SCEVAddRecExpr>(scev)->isAffine() ? FORMULA_RECURRENCE : FORMULA_OTHER;
    case scSignExtend:
        return FORMULA_SIGN_EXTENSION;
    case scZeroExtend:
        return FORMULA_ZERO_EXTENSION;
    case scTruncate:
        return FORMULA_TRUNCATION;
    default:
        return FORMULA_OTHER;
    }
}

unsigned formula_operand_count(Formula formula) {
    return static_cast<unsigned>(as_scev(formula)->operands().size());
}

Formula formula_operand(Formula formula, unsigned index) {
    return as_formula(as_scev(formula)->operands()[index]);
}

unsigned formula_bits(Bridge *bridge, Formula formula) {
    return static_cast<unsigned>(
        bridge->evolution().getTypeSizeInBits(as_scev(formula)->getType()));
}

int64_t formula_constant(Formula constant) {
    return cast<SCEVConstant>(as_scev(constant))->getAPInt().getSExtValue();
}

LLVMBasicBlockRef formula_loop(Formula recurrence) {
    return header_of(cast<SCEVAddRecExpr>(as_scev(recurrence))->getLoop());
}

bool formula_is_invariant(Bridge *bridge, Formula formula, LLVMBasicBlockRef loop) {
    return bridge->evolution().isLoopInvariant(as_scev(formula), bridge->loop_of(loop));
}

LLVMValueRef formula_build(Bridge *bridge, Formula formula, LLVMValueRef place) {
#if LLVM_VERSION_MAJOR >= 22
    SCEVExpander expander(bridge->evolution(), "", false);
#else
    SCEVExpander expander(bridge->evolution(), bridge->function.getDataLayout(), "", false);
#endif
    auto *before = unwrap<Instruction>(place);
    return expander.isSafeToExpandAt(as_scev(formula), before)
               ? wrap(expander.expandCodeFor(as_scev(formula), nullptr, before->getIterator()))
               : nullptr;
}
