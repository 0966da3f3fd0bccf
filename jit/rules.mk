# Programs for the tiered VM. A variant sets OPTIONS, which become AOTJIT_OPTIONS; variants that
# differ in nothing else share one build. One that sets IS_HYBRID starts in native code.

COMPILER = $(strip bin/aotjit-cc $(if $(IS_HYBRID),--hybrid))
PREPROCESSOR = $(CLANG)
BUILD_NAME = $(if $(IS_HYBRID),hybrid,jit)
OPTIONS_VARIABLE = AOTJIT_OPTIONS
EVENTS_OPTION = events={events}
PATH_OPTIONS = cache dump-ir events jitdump server
# Its executables always know their lines.
LINE_FLAGS =
SKIP = $(WHY_NO_VM)

$(PROGRAM): $(HARNESS) $(wildcard $(COMPILER) bin/../lib/aotjit/*)
	$(COMPILE) together $@ $(COMPILER) $(ALL_FLAGS)
