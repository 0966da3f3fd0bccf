SUMMARY = the JIT's optimiser ahead of time, with the VM's profile of a training run
DEFAULT = 65
COMPILER = bin/aotjit-cc
PREPROCESSOR = $(CLANG)
PROFILER = vm
FLAGS = $(NATIVE)
SKIP = $(WHY_NO_VM)
