SUMMARY = the JIT's optimiser ahead of time, for this CPU; no VM in the executable
COMPILER = bin/aotjit-cc --image
PREPROCESSOR = $(CLANG)
FLAGS = $(NATIVE)
SKIP = $(if $(and $(wildcard bin/aotjit-cc),$(LLVM_BIN)),,$(NO_LLVM))
