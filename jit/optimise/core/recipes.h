/* LLVM's passes for each step of a compile, as `opt -passes=` takes them. */
#pragma once

/* Afterwards one value stands for all loads of a field, so that a guess about it covers them all.
 */
#define INLINING_RECIPE "always-inline,function(early-cse<memssa>)"

/* Spreads guessed constants, and drops the code that a guard has ruled out. */
#define FOLDING_RECIPE "function(instsimplify,simplifycfg<no-speculate-blocks>,loop-simplify)"

#define LCSSA_RECIPE "function(lcssa)"

/* Enough to see sizes and trip counts, and to follow pointers. */
#define TIDYING_RECIPE                                                                             \
    "function(sroa,early-cse<memssa>,simplifycfg,sroa,instsimplify,loop-simplify)"

#define QUICK_RECIPE "function(sroa,early-cse,simplifycfg,loop(loop-rotate))"

#define COMBINE "instcombine<no-verify-fixpoint>,"
#define MERGE_BLOCKS(options) "simplifycfg<switch-range-to-icmp" options ">,"
#define COMMON ";hoist-common-insts;sink-common-insts"

/* What -O3 does to one function after tidying, with two changes. The passes for whole modules are
 * gone, since there is only that function. And, as at link time, straight-line code is vectorised
 * after loops are unrolled rather than before: that is where constant bounds pay most. */
/* clang-format off */
#define SCALAR_RECIPE "function("                                                                  \
    "jump-threading,correlated-propagation," MERGE_BLOCKS("") COMBINE                              \
    "aggressive-instcombine,libcalls-shrinkwrap,tailcallelim,reassociate,constraint-elimination,"  \
    /* loops */                                                                                    \
    "loop-mssa(loop-instsimplify,loop-simplifycfg,licm<no-allowspeculation>,loop-rotate,licm,"     \
    "simple-loop-unswitch<nontrivial>)," MERGE_BLOCKS("") COMBINE                                  \
    "loop(loop-idiom,indvars,loop-deletion,loop-unroll-full),"                                     \
    /* what unrolling has laid open */                                                             \
    "sroa,mldst-motion,gvn,sccp,bdce," COMBINE "jump-threading,correlated-propagation,adce,"       \
    "memcpyopt,dse,loop-mssa(licm,simple-loop-unswitch)," MERGE_BLOCKS(COMMON) COMBINE            \
    "early-cse,float2int,loop(loop-rotate,loop-deletion))"

#define JAMMING_RECIPE "function(loop(loop-unroll-and-jam))"

#define VECTORISING_RECIPE "function(loop-vectorize)"

#define FINISHING_RECIPE "function("                                                               \
    "infer-alignment,loop-load-elim,"                                                              \
    COMBINE MERGE_BLOCKS(";forward-switch-cond;switch-to-lookup;no-keep-loops" COMMON)            \
    "loop-mssa(licm),loop-unroll<O3>,sroa<preserve-cfg>," COMBINE MERGE_BLOCKS("")                 \
    "slp-vectorizer,vector-combine," COMBINE                                                       \
    /* loops that have only now become small enough, or countable */                               \
    "loop-unroll<O3;no-runtime>,"                                                                  \
    "loop-mssa(licm),loop-sink,div-rem-pairs,tailcallelim,"                                        \
    MERGE_BLOCKS(";speculate-unpredictables") "instsimplify)"
/* clang-format on */
