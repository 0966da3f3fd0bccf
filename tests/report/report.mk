# Simulated runs, for the report's tests and its benchmark.

SIMULATE_RUN := $(BUILD)/tests/simulate-run

$(SIMULATE_RUN): tests/report/simulate_run.c tests/unit/simulate.c \
    $(filter $(BUILD)/obj/driver/store/% $(BUILD)/obj/driver/support/%,$(DRIVER_OBJECTS))
	@mkdir -p $(@D)
	@echo "  LINK  $@"
	@$(CC) $(DRIVER_CPPFLAGS) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $^ -o $@ $(DRIVER_LIBS) -lm

test-bats: $(SIMULATE_RUN)

.PHONY: report-benchmark

report-benchmark: all $(SIMULATE_RUN) ## time report, compare and classify on large simulated input
	scripts/report-benchmark.sh $(AOTJIT) $(SIMULATE_RUN)
