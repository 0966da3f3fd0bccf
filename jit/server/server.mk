# The compile server, and the relay through which a program reaches it.

VM_FILES += $(VM_LIB)/server $(VM_LIB)/compiler-relay

$(VM_LIB)/server: $(call vm-objects,obj,server common) $(BUILD)/obj/jit/speculate/observed.o
	@mkdir -p $(@D)
	@echo "  LINK  $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ -o $@ -pthread $$(pkg-config --libs glib-2.0)

# Every client starts one, and loading libc would be half of what that costs.
RELAY_LINKING := $(if $(wildcard $(shell $(CC) -print-file-name=libc.a)),-static,-no-pie)
$(VM_LIB)/compiler-relay: $(call vm-objects,obj,relay common) \
    $(addprefix $(BUILD)/obj/jit/,server/wire.o compiler/answering.o compiler/host.o)
	@mkdir -p $(@D)
	@echo "  LINK  $@"
	@$(LLVM_BIN)/clang++ $(RELAY_LINKING) -fuse-ld=lld $(LDFLAGS) $^ -o $@ -static-libstdc++ \
	    -static-libgcc -Wl,--gc-sections,--as-needed,-O1 \
	    -L$(LLVM_LIB) $(shell '$(LLVM_CONFIG)' --link-static --libs targetparser)
