# Builds with profile feedback: instrument, train, build again. A variant sets FLAGS, and
# PROFILER: `llvm` when its COMPILER is clang, and `vm` when it is aotjit-cc. A missing or stale
# profile fails the build.

FAMILY_FLAGS = -flto $(if $(filter llvm,$(PROFILER)),-fuse-ld=lld)
DESCRIPTION += $(if $(filter vm,$(PROFILER)),--image --profile,-fprofile-use)

include suite/pgo/$(KIND).mk
