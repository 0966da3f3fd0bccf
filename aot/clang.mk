SUMMARY = clang -O3 for this CPU; the same LLVM as the JIT
COMPILER = $(CLANG)
FLAGS = -O3 $(NATIVE) -fuse-ld=lld
SKIP = $(if $(LLVM_BIN),,$(NO_LLVM))
