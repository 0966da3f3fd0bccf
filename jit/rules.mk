# Programs for the tiered VM. A variant sets OPTIONS, which become AOTJIT_OPTIONS; variants that
# differ in nothing else share one build.

COMPILER = bin/aotjit-cc
PREPROCESSOR = $(CLANG)
BUILD_NAME = jit
OPTIONS_VARIABLE = AOTJIT_OPTIONS
EVENTS_OPTION = events={events}
PATH_OPTIONS = cache dump-ir events jitdump
# Its executables always know their lines.
LINE_FLAGS =
SKIP = $(if $(and $(wildcard $(COMPILER)),$(LLVM_BIN)),,$(NO_LLVM))

$(PROGRAM): $(HARNESS) $(wildcard $(COMPILER) bin/../lib/aotjit/*)
	$(COMPILE) together $@ $(COMPILER) $(ALL_FLAGS)
