# Unit tests (Criterion, under ASan and UBSan) and end-to-end tests (bats), found by wildcard.

UNIT_TESTS := $(BUILD)/sanitized/unit-tests
UNIT_OBJECTS := $(patsubst %.c,$(BUILD)/sanitized/%.o,$(wildcard tests/unit/*.c) $(DRIVER_SOURCES))
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -ffp-contract=off
BATS = $(wildcard tests/*/*.bats tests/vm/*/*.bats)

.PHONY: test test-unit test-bats test-aarch64

test: ## set up, build and run every test
	@scripts/setup.sh bench test peers
	@$(SUBMAKE) programs
	@$(SUBMAKE) all $(UNIT_TESTS)
	@tests/count.sh $(MAKE) --no-print-directory -j1 --keep-going test-unit test-bats

test-unit: $(UNIT_TESTS) $(DATA_FILES) ## the unit tests; FILTER='suite/*' picks some
	ASAN_OPTIONS=abort_on_error=1 $(UNIT_TESTS) --tap $(if $(FILTER),--filter '$(FILTER)')

test-bats: all ## the end-to-end tests; BATS='tests/suite/cli.bats' picks files
	BUILD="$$(realpath $(BUILD))" bats --tap --timing --print-output-on-failure $(BATS)

test-aarch64: ## the harness, the lower tiers and the linker for aarch64, under qemu-user
	@scripts/setup.sh bench cross
	@$(SUBMAKE) all
	@$(SUBMAKE) BUILD=$(BUILD)/aarch64 RUNTIME_FLAGS=--target=aarch64-linux-gnu \
	    $(BUILD)/aarch64/lib/aotjit/libruntime.a
	tests/aarch64/check.sh $(BUILD) $(BUILD)/aarch64
	tests/aarch64/programs.sh $(BUILD)/aarch64
	tests/vm/runtime/linker/check.sh $(BUILD)/aarch64/linker aarch64-linux-gnu-gcc qemu-aarch64 -L /usr/aarch64-linux-gnu

$(UNIT_TESTS): $(UNIT_OBJECTS)
	@echo "  LINK  $@"
	@$(CC) $(SANITIZE) $(LDFLAGS) $^ -o $@ $(DRIVER_LIBS) $$(pkg-config --libs criterion) -lm

$(BUILD)/sanitized/%.o: %.c Makefile tests/tests.mk
	@mkdir -p $(@D)
	@echo "  CC    $< (sanitized)"
	@$(CC) $(DRIVER_CPPFLAGS) $(CPPFLAGS) -Wall -Wextra $(SANITIZE) -MMD -MP -c $< -o $@

-include $(UNIT_OBJECTS:.o=.d)
