# The VM's checks that are too long, or too dependent on timing, for `make test`.

CSMITH_SEEDS ?= 1 2000

.PHONY: csmith vm-scaling

csmith: $(VM_FILES) ## compare the VM with gcc on 2,000 random programs
	AOTJIT_CC=$(BUILD)/bin/aotjit-cc LLVM_CONFIG=$(LLVM_CONFIG) scripts/csmith.sh $(CSMITH_SEEDS) $(BUILD)/csmith

vm-scaling: $(VM_FILES) ## time aotjit-cc and the VM's start-up on large programs
	AOTJIT_CC=$(BUILD)/bin/aotjit-cc LLVM_CONFIG=$(LLVM_CONFIG) tests/vm/scaling.sh
