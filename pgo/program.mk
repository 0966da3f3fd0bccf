# Profile feedback for a whole program: its own build runs twice, in the same place. The profile
# covers all that the program does, so the compilers use it as they do by default. Files that
# training never ran, and configure's tests, have none.

GENERATE = -fprofile-generate="$$PWD/$(OUT)/profile"

ifeq ($(PROFILER),llvm)
MERGE = $(LLVM_BIN)/llvm-profdata merge $(OUT)/profile/*.profraw -o $(OUT)/merged.profdata
USE = -fprofile-use="$$PWD/$(OUT)/merged.profdata" -Wno-backend-plugin -Wno-profile-instr-unprofiled
else ifeq ($(PROFILER),vm)
GENERATE =
TRAIN_WITH = VM_PROFILE=yes
MERGE = test -s $(OUT)/profile/vm.profile
JUDGE_BY = $(OUT)/profile/vm.profile
USE = --image --profile="$$PWD/$(OUT)/profile/vm.profile"
else
# A profile's file is named after its object's whole path, which could be too long.
BOTH = -fprofile-prefix-path="$$PWD/$(OUT)/tree"
MERGE = ls $(OUT)/profile
USE = -fprofile-use="$$PWD/$(OUT)/profile" -fprofile-correction -Wno-missing-profile
endif

$(PROGRAM): $(HARNESS) $(if $(wildcard $(OUT)/training-failures),FORCE)
	$(if $(JUDGE_BY),rm -f $(OUT)/branches)
	$(TRAIN_WITH) suite/pgo/train-program.sh $(OUT) $(COMPILER) $(ALL_FLAGS) $(BOTH) $(GENERATE) \
	    $(if $(JUDGE_BY),$(LIST_BRANCHES))
	$(MERGE)
	$(COMPILE) together $@ $(COMPILER) $(ALL_FLAGS) $(BOTH) $(USE)
