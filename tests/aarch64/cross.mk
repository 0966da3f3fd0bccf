# Builds the VM's runtime and compiler for aarch64 in BUILD, by the usual rules. Debian's arm64
# packages are unpacked in $(BUILD)/debian.

include Makefile

TARGET := --target=aarch64-linux-gnu
DEBIAN := $(BUILD)/debian
ARM_LLVM := $(DEBIAN)/usr/lib/llvm-$(firstword $(subst ., ,$(shell '$(LLVM_CONFIG)' --version)))

RUNTIME_FLAGS := $(TARGET)
VM_CXXFLAGS += $(TARGET)
# Its headers say which target is the native one.
VM_CPPFLAGS := -isystem $(ARM_LLVM)/include $(VM_CPPFLAGS)
COMPILER_COMPONENTS := $(subst native,aarch64,$(COMPILER_COMPONENTS))
LLVM_LIB := $(ARM_LLVM)/lib

$(VM_LIB)/compiler: CC = $(LLVM_BIN)/clang $(TARGET)
$(VM_LIB)/compiler: LDFLAGS = $(TARGET) -Wl,--strip-debug $(DEBIAN)/usr/lib/aarch64-linux-gnu/libz.a \
    $(DEBIAN)/usr/lib/aarch64-linux-gnu/libzstd.a -L$(DEBIAN)/usr/lib/aarch64-linux-gnu

.PHONY: cross
cross: $(VM_LIB)/libruntime.a $(VM_LIB)/compiler $(VM_LIB)/usage.txt
