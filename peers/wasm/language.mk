WASM_FLAGS := -O3 -msimd128 -mbulk-memory -mnontrapping-fptoint -ffp-contract=off

TOOL = node
MISSING = $(call not-installed,Node)
BUILD_COMMAND = $(CLANG) --target=wasm32-wasi -Qunused-arguments $(WASM_FLAGS)
PROGRAM = $(OUT)/program.wasm
LAUNCH = $(RUNTIME) --no-warnings $(FLAGS) {build}/suite/peers/wasm/launch.js {build}/$(PROGRAM)
LANGUAGE_DESCRIPTION = clang --target=wasm32-wasi $(WASM_FLAGS) -flto; node
