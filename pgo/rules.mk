# Builds with profile feedback: instrument, train, build again. A variant sets FLAGS, and
# `PROFILER = llvm` when its COMPILER is clang. A missing or stale profile fails the build.

ifeq ($(PROFILER),llvm)
FAMILY_FLAGS = -flto -fuse-ld=lld
HOW = together
GENERATE = -fprofile-generate
MERGE = $(LLVM_BIN)/llvm-profdata merge $(OUT)/*.profraw -o $(OUT)/merged.profdata
USE = -fprofile-use="$$PWD/$(OUT)/merged.profdata" -Werror=backend-plugin
else
FAMILY_FLAGS = -flto
HOW = separately
GENERATE = -fprofile-generate
# gcc merges as each process exits, which leaves only to check that one did.
MERGE = ls $(OUT)/*.gcda
USE = -fprofile-use -fprofile-correction -Werror=missing-profile -Werror=coverage-mismatch
endif

DESCRIPTION += -fprofile-use

# Training may read any data file, so a changed one makes the profile stale. This is no part of KEY,
# which --resume compares: a workload may write files of its own, or have a log kept beside it.
TRAINED := trained-on-$(firstword $(shell find -L workload/ -mindepth 1 -maxdepth 4 \
    \( -name '.*' -o -name results -o -name plots -o -name build \) -prune \
    -o -type f ! -name '*.[ch]' ! -name '*.ini' -printf '%P %s %T@\n' | LC_ALL=C sort | cksum))

# A training run that failed is tried again: its data file may have come, or its timeout grown.
STALE = $(or $(wildcard $(OUT)/training-failures),$(if $(wildcard $(OUT)/$(TRAINED)),,yes))

$(PROGRAM): $(HARNESS) $(if $(STALE),FORCE)
	rm -rf $(OUT)
	$(COMPILE) $(HOW) $(OUT)/instrumented $(COMPILER) $(ALL_FLAGS) $(GENERATE)
	suite/pgo/train.sh $(OUT)
	$(MERGE)
	$(COMPILE) $(HOW) $@ $(COMPILER) $(ALL_FLAGS) $(USE)
	touch $(OUT)/$(TRAINED)
