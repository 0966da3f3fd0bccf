# Profile feedback for kernels.
#
# The profile covers the kernels alone, and not for long. So a function that it never saw, such as
# the set-up, is built as it would be without a profile (--sparse, -fprofile-partial-training), and
# what it seldom saw is not built for size (-pgso, hot-bb-count-ws-permille).

comma := ,
export TRAINING_NS := 30000000
export PROFILE_WRAPS := $(subst $() ,,-Wl \
    $(foreach name,_exit _Exit execve execv execvp syscall kill pthread_create,$(comma)--wrap=$(name)))

ifeq ($(PROFILER),llvm)
HOW = together
# Counts that are kept in registers until a loop ends would miss a worker that outlives the calls.
GENERATE = -fprofile-generate -mllvm -do-counter-promotion=false
MERGE = $(LLVM_BIN)/llvm-profdata merge --sparse $(OUT)/*.profraw -o $(OUT)/merged.profdata
USE = -fprofile-use="$$PWD/$(OUT)/merged.profdata" -Werror=backend-plugin \
    -Wno-profile-instr-unprofiled -mllvm -pgso=false -Wl,-mllvm,-pgso=false
else ifeq ($(PROFILER),vm)
HOW = together
# The VM counts without being told to. profile.c must stay out of it, and so is gcc's.
TRAIN_WITH = VM_SUPPORT_COMPILER=$(GCC)
MERGE = test -s $(OUT)/vm.profile
# Training links with --wrap, which changes how weak symbols are reached, and so the profile's keys.
USE = --image --profile="$$PWD/$(OUT)/vm.profile" --fresh-profile -Wl,--wrap=aotjit_nothing
else
HOW = separately
GENERATE = -fprofile-generate
# gcc merges as each process writes, which leaves only to check that one did.
MERGE = ls $(OUT)/*.gcda
USE = -fprofile-use -fprofile-correction -fprofile-partial-training \
    --param=hot-bb-count-ws-permille=1000 -Werror=missing-profile -Werror=coverage-mismatch
endif

# A training run that failed is tried again: its timeout may have grown.
$(PROGRAM): $(HARNESS) $(if $(wildcard $(OUT)/training-failures),FORCE)
	$(TRAIN_WITH) suite/pgo/train.sh $(OUT) $(HOW) '$(GENERATE)' $(COMPILER) $(ALL_FLAGS)
	$(MERGE)
	$(COMPILE) $(HOW) $@ $(COMPILER) $(ALL_FLAGS) $(USE)
