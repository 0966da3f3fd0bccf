SUMMARY = the JIT's optimiser ahead of time, for this CPU; no VM in the executable
COMPILER = bin/aotjit-cc --image
PREPROCESSOR = $(CLANG)
FLAGS = $(NATIVE)
SKIP = $(WHY_NO_VM)
