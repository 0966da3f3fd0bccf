WASM_FLAGS := -O3 -msimd128 -mbulk-memory -mnontrapping-fptoint -ffp-contract=off
# From Node 20, a WASI call by V8's fast path can start a garbage collection, which aborts there.
NODE_FLAGS := --no-warnings --no-turbo-fast-api-calls

TOOL = $(NODE_TOOL)
MISSING = $(NO_NODE)
ENVIRONMENT = $(NODE_ENVIRONMENT)
BUILD_COMMAND = $(CLANG) --target=wasm32-wasi -Qunused-arguments $(WASM_FLAGS)
PROGRAM = $(OUT)/program.wasm
LAUNCH = $(RUNTIME) $(NODE_FLAGS) $(FLAGS) {build}/suite/peers/wasm/launch.js {build}/$(PROGRAM)
LANGUAGE_DESCRIPTION = clang --target=wasm32-wasi $(WASM_FLAGS) -flto; node
