# The VM's checks that are too long, or too dependent on timing, for `make test`.

# About one program in ten never ends, even as gcc builds it.
CSMITH_SEEDS ?= 1 2240

.PHONY: csmith vm-scaling

csmith: ## compare the VM with gcc on 2,000 random programs
	@scripts/setup.sh bench test
	@$(SUBMAKE) all
	AOTJIT_CC=$(BUILD)/bin/aotjit-cc LLVM_CONFIG=$$(scripts/find-llvm.sh) tests/vm/differential/csmith.sh $(CSMITH_SEEDS) $(BUILD)/csmith

vm-scaling: ## time aotjit-cc and the VM's start-up on large programs
	@scripts/setup.sh bench test
	@$(SUBMAKE) all
	AOTJIT_CC=$(BUILD)/bin/aotjit-cc LLVM_CONFIG=$$(scripts/find-llvm.sh) tests/vm/cc/scaling.sh
