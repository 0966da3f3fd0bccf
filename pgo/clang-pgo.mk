SUMMARY = clang -O3 for this CPU, with a profile; the same LLVM as the JIT
DEFAULT = 60
COMPILER = $(CLANG)
PROFILER = llvm
FLAGS = -O3 $(NATIVE)
SKIP = $(if $(LLVM_BIN),,$(NO_LLVM))
