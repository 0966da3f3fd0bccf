SUMMARY = the C as WebAssembly on Node's V8
LANGUAGE = wasm
STEADY_MS = 45
