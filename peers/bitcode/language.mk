BITCODE_FLAGS := -O3 -ffp-contract=off

TOOL = $(call in-graalvm,bin/lli)
MISSING = $(NO_GRAALVM)
BUILD_COMMAND = $(call in-graalvm,languages/llvm/native/bin/clang) $(BITCODE_FLAGS)
LAUNCH = $(RUNTIME) $(FLAGS) {build}/$(PROGRAM)
LANGUAGE_DESCRIPTION = GraalVM's clang $(BITCODE_FLAGS); lli
