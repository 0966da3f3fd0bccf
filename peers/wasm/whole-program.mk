# A whole program, built by its own build for WASI. WASI lacks threads, processes and setjmp, so a
# build that fails is no fault of the workload's.

EMULATED := SIGNAL:signal PROCESS_CLOCKS:process-clocks MMAN:mman GETPID:getpid
COMPILER = $(CLANG)
ALL_FLAGS = $(wordlist 2,$(words $(BUILD_COMMAND)),$(BUILD_COMMAND)) -flto \
    $(foreach part,$(EMULATED),-D_WASI_EMULATED_$(subst :, -lwasi-emulated-,$(part)))
PROGRAM = $(OUT)/program
LAUNCH = $(TOOL) $(NODE_FLAGS) $(FLAGS) {build}/suite/peers/wasm/launch.js --whole {program}
SKIP = $(if $(shell command -v $(TOOL)),$(if $(LLVM_BIN),,$(NO_LLVM)),$(MISSING))
KEY = $(firstword $(shell { echo $(ALL_FLAGS); cat suite/harness/project/* suite/peers/wasm/*; } | cksum))
SKIP_IF_BUILD_FAILS = it does not build as WebAssembly

$(PROGRAM): $(HARNESS)
	mkdir -p $(OUT)
	$(BUILD_COMMAND) -c suite/peers/wasm/host.c -o $(OUT)/host.o
	$(COMPILE) together $@ $(COMPILER) $(ALL_FLAGS) -Wl,"$$PWD/$(OUT)/host.o" \
	    -Wl,--stack-first,-z,stack-size=8388608
