# Unit tests (Criterion, under ASan and UBSan) and end-to-end tests (bats), found by wildcard.

UNIT_TESTS := $(BUILD)/sanitized/unit-tests
UNIT_OBJECTS := $(patsubst %.c,$(BUILD)/sanitized/%.o,$(wildcard tests/unit/*.c) $(DRIVER_SOURCES))
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -ffp-contract=off
BATS = $(filter-out tests/aarch64/%,$(wildcard tests/*/*.bats tests/vm/*/*.bats))
TEST_JOBS = $(shell nproc)
CROSS := $(BUILD)/aarch64

.PHONY: test test-unit test-bats test-aarch64

test: ## set up, build and run every test
	@scripts/setup.sh bench test peers
	@$(SUBMAKE) programs
	@$(SUBMAKE) all $(UNIT_TESTS)
	@tests/count.sh $(MAKE) --no-print-directory -j1 --keep-going test-unit test-bats

test-unit: $(UNIT_TESTS) $(DATA_FILES) ## the unit tests; FILTER='suite/*' picks some
	ASAN_OPTIONS=abort_on_error=1 $(UNIT_TESTS) --tap $(if $(FILTER),--filter '$(FILTER)')

test-bats: all ## the end-to-end tests; BATS='tests/suite/cli.bats' picks files, and TEST_JOBS how many run at once
	BUILD="$$(realpath $(BUILD))" bats --tap --timing --print-output-on-failure \
	    $(if $(filter-out 1,$(TEST_JOBS)),--jobs $(TEST_JOBS) --no-parallelize-within-files) $(BATS)

# The programs in bin find the runtime from their own place.
test-aarch64: ## the harness and the whole VM on emulated aarch64; ARM_TESTS='FILE.bats' picks tests
	@scripts/setup.sh bench test cross
	@$(SUBMAKE) all
	@$(SUBMAKE) $(CROSS)/debian
	@$(SUBMAKE) -f tests/aarch64/cross.mk BUILD=$(CROSS) cross
	@install -D -t $(CROSS)/bin $(AOTJIT) $(BUILD)/bin/aotjit-cc
ifndef ARM_TESTS
	tests/aarch64/check.sh $(BUILD) $(CROSS)
	tests/vm/runtime/linker/check.sh $(CROSS)/linker aarch64-linux-gnu-gcc qemu-aarch64 -L /usr/aarch64-linux-gnu
endif
	tests/aarch64/vm.sh $(CROSS) $(ARM_TESTS)

$(CROSS)/debian:
	tests/aarch64/machine/fetch.sh $@ $$('$(LLVM_CONFIG)' --version | cut -d. -f1)

$(UNIT_TESTS): $(UNIT_OBJECTS)
	@echo "  LINK  $@"
	@$(CC) $(SANITIZE) $(LDFLAGS) $^ -o $@ $(DRIVER_LIBS) $$(pkg-config --libs criterion) -lm

$(BUILD)/sanitized/%.o: %.c Makefile tests/tests.mk
	@mkdir -p $(@D)
	@echo "  CC    $< (sanitized)"
	@$(CC) $(DRIVER_CPPFLAGS) $(CPPFLAGS) -Wall -Wextra $(SANITIZE) -MMD -MP -c $< -o $@

-include $(UNIT_OBJECTS:.o=.d)
