# The VM's checks that are too long, or too dependent on timing, for `make test`.

# About one program in ten never ends, even as gcc builds it.
CSMITH_SEEDS ?= 1 2240
NEST_SEEDS ?= 1 5000

PASS_WORKLOADS ?= $(wildcard benchmarks/tuning/*/ benchmarks/libraries/*/) matrix loops escape-analysis

.PHONY: hybrids images nests csmith torture vm-passes vm-scaling

nests: ## compare the VM with gcc on 5,000 generated loop nests; NEST_SEEDS='FIRST LAST' picks some
	@scripts/setup.sh bench test
	@$(SUBMAKE) all
	AOTJIT_CC=$(BUILD)/bin/aotjit-cc tests/vm/differential/nests/nests.sh $(NEST_SEEDS) $(BUILD)/nests

csmith: ## compare the VM with gcc on 2,000 random programs
	@scripts/setup.sh bench test
	@$(SUBMAKE) all
	AOTJIT_CC=$(BUILD)/bin/aotjit-cc LLVM_CONFIG=$$(scripts/find-llvm.sh) tests/vm/differential/csmith.sh $(CSMITH_SEEDS) $(BUILD)/csmith

torture: ## run gcc's C torture tests in every mode of the VM; TORTURE='pr2* ieee/*' picks some
	@scripts/setup.sh bench torture
	@$(SUBMAKE) all
	@set -f; AOTJIT_CC=$(BUILD)/bin/aotjit-cc LLVM_CONFIG=$$(scripts/find-llvm.sh) \
	    tests/vm/torture/torture.sh $(BUILD)/torture $(TORTURE)

IMAGE_CC := REAL_CC=$$PWD/$(BUILD)/bin/aotjit-cc AOTJIT_CC=tests/vm/image/trained-cc.sh \
    LLVM_CONFIG=$$(scripts/find-llvm.sh)

images: ## the same three as trained images; takes NEST_SEEDS, CSMITH_SEEDS and TORTURE
	@scripts/setup.sh bench test torture
	@$(SUBMAKE) all
	$(IMAGE_CC) TRAIN_ARGUMENTS=1 tests/vm/differential/nests/nests.sh $(NEST_SEEDS) $(BUILD)/image-nests
	$(IMAGE_CC) IMAGE_OPTIONS=--stress-guards=3 tests/vm/differential/csmith.sh $(CSMITH_SEEDS) $(BUILD)/image-csmith
	@rm -f $(BUILD)/image-torture/tests/*/by-vm $(BUILD)/image-torture/tests/ieee/*/by-vm
	@set -f; $(IMAGE_CC) IMAGE_OPTIONS=--stress-guards=3 \
	    tests/vm/torture/torture.sh $(BUILD)/image-torture $(TORTURE)

HYBRID_CC := REAL_CC=$$PWD/$(BUILD)/bin/aotjit-cc AOTJIT_CC=tests/vm/hybrid/hybrid-cc.sh \
    MORE_OPTIONS=window=0 LLVM_CONFIG=$$(scripts/find-llvm.sh)

hybrids: ## the nests and csmith as hybrids; takes NEST_SEEDS and CSMITH_SEEDS
	@scripts/setup.sh bench test
	@$(SUBMAKE) all
	$(HYBRID_CC) tests/vm/differential/nests/nests.sh $(NEST_SEEDS) $(BUILD)/hybrid-nests
	$(HYBRID_CC) tests/vm/differential/csmith.sh $(CSMITH_SEEDS) $(BUILD)/hybrid-csmith

vm-passes: ## measure each of the optimiser's passes by switching it off; PASS_WORKLOADS picks where
	@scripts/setup.sh bench test
	@$(SUBMAKE) all
	scripts/pass-benchmark.sh $(AOTJIT) $(BUILD)/passes $(PASS_WORKLOADS)

vm-scaling: ## time aotjit-cc and the VM's start-up on large programs
	@scripts/setup.sh bench test
	@$(SUBMAKE) all
	AOTJIT_CC=$(BUILD)/bin/aotjit-cc LLVM_CONFIG=$$(scripts/find-llvm.sh) tests/vm/cc/scaling.sh
