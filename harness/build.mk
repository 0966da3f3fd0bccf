# Builds one variant of one workload. The driver runs it in the workload's build directory, as
#
#   make -f suite/harness/build.mk FAMILY=aot VARIANT=aot-o3 KIND=kernels describe | program | recipe
#
# Make sees only plain relative names there. What a user typed is in inputs.sh and
# $AOTJIT_SIZE, which only the scripts read. The environment is nearly empty. The driver observes
# what a build reads, and removes the program when any of that changes.
# docs/architecture.md lists the variables that a variant or a family may set.

DESCRIBED := OUT PROGRAM LAUNCH ENVIRONMENT OPTIONS_VARIABLE OPTIONS EVENTS_OPTION \
    PATH_OPTIONS SKIP SKIP_IF_BUILD_FAILS PRIME SERVER STEADY_MS USES_MODEL DESCRIPTION VERSION
FOR_RECIPE := SUMMARY PROFILER HOW BOTH GENERATE MERGE USE PROFILE_WRAPS TRAINING_NS
$(foreach name,$(DESCRIBED) COMPILER FLAGS FAMILY_FLAGS IS_HYBRID JUDGE_BY $(FOR_RECIPE),$(eval undefine $(name)))

GCC ?= gcc
LLVM_CONFIG ?= $(file <suite/llvm-config)
LLVM_BIN = $(eval LLVM_BIN := $(if $(LLVM_CONFIG),$(shell \
    command -v $(LLVM_CONFIG) >/dev/null && $(LLVM_CONFIG) --bindir)))$(LLVM_BIN)
CLANG = $(LLVM_BIN)/clang
NO_LLVM := LLVM 19 or later was not found; run `make setup` and `make`, or set LLVM_CONFIG
NO_MODEL := the model of branches has not been trained; run `make model`
MODEL := bin/../lib/aotjit/model
NATIVE := $(if $(filter aarch64 arm% ppc%,$(shell uname -m)),-mcpu=native,-march=native)

# Alike for every variant, since distributions' defaults differ: arithmetic, hardening, code model
# and alignment.
COMMON_FLAGS := -ffp-contract=off -fPIE -fno-stack-protector -fno-stack-clash-protection \
    -fcf-protection=none -U_FORTIFY_SOURCE -falign-functions=64 -falign-loops=32

COMPILE := suite/harness/compile.sh
HARNESS := $(patsubst suite/harness/%.c,%.o,$(wildcard suite/harness/*.c))

# Why aotjit-cc cannot be used; empty if it can.
WHY_NO_VM = $(if $(and $(wildcard bin/aotjit-cc),$(LLVM_BIN)),,$(NO_LLVM))

COMPILER = $(GCC)
PREPROCESSOR = $(COMPILER)
ALL_FLAGS = $(strip $(FLAGS) $(FAMILY_FLAGS) $(COMMON_FLAGS) $(if $(WANTS_LINES),$(LINE_FLAGS)))
# For `aotjit explain`: line tables, which leave the code as it is. In DWARF 5, addr2line misreads
# the files of gcc's link-time optimisation.
LINE_FLAGS = -gdwarf-4 -g1
DESCRIPTION = $(notdir $(COMPILER)) $(ALL_FLAGS)
VERSION = $(shell $(PREPROCESSOR) --version 2>/dev/null | head -n 1)
SKIP = $(if $(shell command -v $(firstword $(COMPILER))),,$(COMPILER) is not installed)
PROGRAM = $(OUT)/program
LAUNCH = {build}/$(PROGRAM)

# A build's directory is named after all that went into it, so a stale one is never picked up.
# The preprocessed source covers every header, the compiler's version and what "native" means.
BUILD_NAME = $(VARIANT)
KEY = $(firstword $(shell { echo $(COMPILER) $(ALL_FLAGS) "$$AOTJIT_SIZE"; \
    cat $(wildcard suite/harness/*.* suite/harness/project/* suite/$(FAMILY)/rules.mk suite/$(FAMILY)/$(KIND).mk \
        suite/$(FAMILY)/*.sh suite/$(FAMILY)/*.c); \
    $(COMPILE) preprocess - $(PREPROCESSOR) $(ALL_FLAGS); } 2>&1 | cksum))
OUT = $(eval OUT := $(BUILD_NAME)-$(KEY))$(OUT)

# A build that lists its branches can have the model judged on them, by JUDGE_BY's counts if it has any.
LIST_BRANCHES = --save-branches="$$PWD/$(OUT)/branches"

.DELETE_ON_ERROR:
.PHONY: describe program recipe harness FORCE

ifeq ($(KIND),program)
include suite/harness/project/project.mk
endif

ifdef VARIANT
include variants/$(VARIANT).mk
include suite/$(FAMILY)/rules.mk

describe:
	@$(foreach name,$(DESCRIBED),$(info $(name) = $(strip $($(name))))):

program: $(PROGRAM)
ifneq ($(USES_MODEL)$(JUDGE_BY),)
	@$(dir $(MODEL))trainer judge $(MODEL) $(OUT)/branches $(JUDGE_BY) >$(OUT)/branches.json 2>/dev/null || true
endif

recipe: override OUT = @OUT@
recipe:
	$(if $(filter aot pgo jit,$(FAMILY)),,$(error only the families aot, pgo and jit have one))
	@$(foreach name,$(FOR_RECIPE) VARIANT COMPILER GCC ALL_FLAGS COMMON_FLAGS OPTIONS OPTIONS_VARIABLE,\
	    $(name)='$(subst ','\'',$(strip $($(name))))') suite/harness/recipe/$(KIND).sh
endif

harness: $(HARNESS)

sampler.so: suite/harness/sampler/sampler.c
	$(GCC) -O2 -D_GNU_SOURCE -shared -fPIC -Wl,-z,now $< -o $@.draft
	mv $@.draft $@

$(filter %.o,$(HARNESS)): %.o: suite/harness/%.c $(wildcard suite/harness/*.h) suite/harness/build.mk
	$(COMPILE) harness $@ $(GCC) -O2 $(COMMON_FLAGS) -Isuite $<
