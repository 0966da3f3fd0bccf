// Usage: node launch.js [--whole] PROGRAM.wasm ARGUMENT...
// Runs a workload that was compiled, harness included, for WASI, or with --whole a program with its
// own main. host.c is its other half.
"use strict";
const fs = require("node:fs");
const { WASI } = require("node:wasi");

const whole = process.argv[2] === "--whole";
const args = process.argv.slice(whole ? 3 : 2);
const [program, , , , report] = args;
const wasi = new WASI({
    version: "preview1",
    args,
    env: { ...process.env, PWD: process.cwd() },
    preopens: { "/": "/" },
    stdin: whole ? 0 : fs.openSync(report, "a"),
    returnOnExit: true,
});
const compiled = new WebAssembly.Module(fs.readFileSync(program));
const imports = { wasi_snapshot_preview1: wasi.wasiImport };
process.exitCode = wasi.start(new WebAssembly.Instance(compiled, imports));
