# The VM: aotjit-cc, the runtime that it links into programs, and the compiler that they start.

LLVM_BIN := $(shell '$(LLVM_CONFIG)' --bindir)
LLVM_INCLUDE := $(shell '$(LLVM_CONFIG)' --includedir)
LLVM_LIB := $(shell '$(LLVM_CONFIG)' --libdir)
VM_CPPFLAGS := -std=gnu17 -I. -D_GNU_SOURCE -isystem $(LLVM_INCLUDE) -DAOTJIT_VERSION='"$(VERSION)"' \
    -DCLANG_PATH='"$(LLVM_BIN)/clang"' -DOBJCOPY_PATH='"$(LLVM_BIN)/llvm-objcopy"' \
    -DGCC_PATH='"$(shell command -v $(or $(GCC),gcc))"' \
    $(patsubst -I%,-isystem %,$(shell pkg-config --cflags glib-2.0 2>/dev/null))
VM_CXXFLAGS := -I. $(patsubst -I%,-isystem %,$(shell '$(LLVM_CONFIG)' --cxxflags))
VM_LINT_FLAGS := $(VM_CPPFLAGS)
VM_LIB := $(BUILD)/lib/aotjit
VM_FILES := $(BUILD)/bin/aotjit-cc $(VM_LIB)/libruntime.a $(VM_LIB)/compiler $(VM_LIB)/usage.txt \
    $(VM_LIB)/trainer
VM_SOURCES := $(sort $(shell find jit -name "*.c" -o -name "*.cpp" -o -name "*.h" -o -name "*.def"))
VM_SETTINGS := jit/vm.mk $(BUILD)/share/aotjit/llvm-config

# $(call vm-objects,KIND,FOLDERS)
vm-objects = $(patsubst %,$(BUILD)/$1/%.o,$(basename $(filter %.c %.cpp,$(filter $(addprefix jit/,$(addsuffix /%,$2)),$(VM_SOURCES)))))
vm-version = -DVM_VERSION='"$(shell ('$(LLVM_CONFIG)' --version; cat $(VM_SOURCES)) | sha256sum | cut -c-16)"'

.PHONY: vm-tsan
vm-tsan: $(VM_LIB)/libruntime-tsan.a

$(BUILD)/bin/aotjit-cc: $(call vm-objects,obj,cc infer image speculate frames optimise ir)
	@mkdir -p $(@D)
	@echo "  LINK  $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ -o $@ -L$(LLVM_LIB) -Wl,-rpath,$(LLVM_LIB) \
	    $$('$(LLVM_CONFIG)' --link-shared --libs) $$(pkg-config --libs glib-2.0) -lstdc++ -lm

$(VM_LIB)/usage.txt: jit/cc/usage.txt
	@install -D -m 644 $< $@

# LLVM goes in statically and at a fixed address, with all that is unused dropped: loading and
# relocating it would count in every program's warm-up.
COMPILER_COMPONENTS := passes native bitreader linker debuginfodwarf
$(VM_LIB)/compiler: $(call vm-objects,obj,compiler speculate frames common optimise ir)
	@mkdir -p $(@D)
	@echo "  LINK  $@"
	@$(LLVM_BIN)/clang++ -no-pie -fuse-ld=lld $(LDFLAGS) $^ -o $@ -static-libstdc++ -static-libgcc \
	    -Wl,--gc-sections,--icf=all,--as-needed,-O1,-z,keep-text-section-prefix,-rpath,$(LLVM_LIB) \
	    -L$(LLVM_LIB) $(filter-out -lPolly%,$(shell '$(LLVM_CONFIG)' --link-static --libs $(COMPILER_COMPONENTS))) \
	    -lz -lzstd

# One object whose only global symbols are aotjit_* and weak hooks, so that a program may use any
# other name.
$(VM_LIB)/libruntime.a: $(call vm-objects,runtime,runtime common) $(BUILD)/stencils/table.o
$(VM_LIB)/libruntime-tsan.a: $(call vm-objects,runtime-tsan,runtime common) $(BUILD)/stencils/table.o
$(VM_LIB)/libruntime.a $(VM_LIB)/libruntime-tsan.a:
	@mkdir -p $(@D)
	@echo "  LINK  $@"
	@$(LLVM_BIN)/ld.lld -r $^ -o $(<D)/vm-runtime.o
	@$(LLVM_BIN)/llvm-objcopy --localize-hidden $(<D)/vm-runtime.o
	@$(LLVM_BIN)/llvm-ar rcs $@ $(<D)/vm-runtime.o

# The baseline tier's stencils. The code model lets a hole be any 32-bit number.
STENCIL_CC = $(LLVM_BIN)/clang $(RUNTIME_FLAGS) $(VM_CPPFLAGS) $(WARNINGS) -fvisibility=hidden
STENCIL_FLAGS = -O2 -fno-pic -ffp-contract=off -fno-strict-aliasing -fomit-frame-pointer \
    -ffunction-sections -fno-asynchronous-unwind-tables -fno-unwind-tables -fno-stack-protector \
    -fno-vectorize -fno-slp-vectorize -fno-jump-tables \
    $(if $(findstring x86_64,$(shell $(STENCIL_CC) -dumpmachine)),-mcmodel=kernel)
$(BUILD)/stencils/source.o: jit/stencils/source.c $(VM_SETTINGS)
	@mkdir -p $(@D)
	@echo "  CC    $<"
	@$(STENCIL_CC) $(STENCIL_FLAGS) -MMD -MP -c $< -o $@
-include $(wildcard $(BUILD)/stencils/source.d)

$(BUILD)/stencils/extract: $(BUILD)/obj/jit/stencils/extract.o
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ -o $@

$(BUILD)/stencils/table.o: $(BUILD)/stencils/source.o $(BUILD)/stencils/extract
	@echo "  GEN   $@"
	@$(BUILD)/stencils/extract <$< >$(@:.o=.c)
	@$(STENCIL_CC) -fPIE -c $(@:.o=.c) -o $@

$(BUILD)/obj/jit/%.o: jit/%.cpp $(VM_SETTINGS)
	@mkdir -p $(@D)
	@echo "  CXX   $<"
	@$(LLVM_BIN)/clang++ $(VM_CXXFLAGS) $(WARNINGS) -O1 -fPIE -MMD -MP -c $< -o $@

# $(call vm-rule,KIND,COMPILER)
define vm-rule
$(BUILD)/$1/jit/%.o: jit/%.c $(VM_SETTINGS)
	@mkdir -p $$(@D)
	@echo "  CC    $$<"
	@$2 $$(VM_CPPFLAGS) $$(VM_OBJECT_FLAGS) $$(CPPFLAGS) $$(WARNINGS) -fvisibility=hidden -MMD -MP -c $$< -o $$@
$(BUILD)/$1/jit/runtime/compile_client/keeper.o: VM_OBJECT_FLAGS = -fno-sanitize=all -fno-stack-protector
$(BUILD)/$1/jit/common/version.o: VM_OBJECT_FLAGS = $$(vm-version)
$(BUILD)/$1/jit/common/version.o: $(VM_SOURCES)
-include $(wildcard $(BUILD)/$1/jit/*/*.d $(BUILD)/$1/jit/*/*/*.d)
endef

# The interpreter needs clang's guaranteed tail calls. Its loops are a few slots long, and it must
# not call a memcpy that the program may have replaced with an interpreted one.
RUNTIME_CC = $(LLVM_BIN)/clang $(RUNTIME_FLAGS) -O2 -fPIE -ffp-contract=off -fno-strict-aliasing \
    -fno-builtin -fno-vectorize -fno-slp-vectorize -fno-unroll-loops -falign-functions=32
$(eval $(call vm-rule,obj,$$(CC) $$(CFLAGS)))
$(eval $(call vm-rule,runtime,$$(RUNTIME_CC)))
$(eval $(call vm-rule,runtime-tsan,$$(RUNTIME_CC) -g -fsanitize=thread))

include jit/trainer/model.mk
