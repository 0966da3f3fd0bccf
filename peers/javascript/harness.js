// The harness for JavaScript ports; docs/peers.md says what every harness must do.
"use strict";
const fs = require("node:fs");
const Port = require("./port.js");
const { cases } = require("./package.json");

const SINGLE_CALLS = 32, QUIET_BATCHES = 2, PATIENCE = 20;
const FULL_BATCH_NS = 500_000;
const GAIN = 1.05;

/** @typedef {{startNs: number, elapsedNs: number, calls: number}} Batch */

/** @type {() => number} */
const nowNs = () => Number(process.hrtime.bigint());

/** @type {(value: number | bigint) => string} */
function hexOf(value) {
    const bits = typeof value === "bigint"
        ? BigInt.asUintN(64, value)
        : new BigUint64Array(Float64Array.of(value).buffer)[0];
    return bits.toString(16).padStart(16, "0");
}

/** The calls of one kernel before or after the shift. */
class Phase {
    /** @type {number | bigint | undefined} */ first;
    /** @type {Batch[]} */ batches = [];
    /** @type {Batch | undefined} */ best;
    lowest = "f".repeat(16);
    highest = "";
    settled = false;

    /**
     * @param {() => number | bigint} kernel
     * @param {(() => void) | undefined} reset
     */
    constructor(kernel, reset) {
        this.kernel = kernel;
        this.reset = reset;
    }

    /** @param {number | bigint} value */
    note(value) {
        const hex = hexOf(value);
        this.first ??= value;
        if (hex < this.lowest) this.lowest = hex;
        if (hex > this.highest) this.highest = hex;
    }

    /** @param {number} calls */
    call(calls) {
        for (let left = calls; left > 0; left--) {
            const value = this.kernel();
            if (value !== this.first) this.note(value);
        }
    }

    /** @type {(calls: number) => Batch} */
    timeCalls(calls) {
        const batch = { startNs: 0, elapsedNs: 0, calls };
        const callsBetweenResets = this.reset ? 1 : calls;
        for (let done = 0; done < calls; done += callsBetweenResets) {
            this.reset?.();
            const startNs = nowNs();
            this.call(callsBetweenResets);
            batch.elapsedNs += nowNs() - startNs;
            batch.startNs ||= startNs;
        }
        return batch;
    }

    /** @type {(steadyNs: number, limitNs: number) => Phase} */
    runUntilSteady(steadyNs, limitNs) {
        const startNs = nowNs(), giveUpNs = PATIENCE * limitNs;
        let quietSinceNs = startNs, quietBatches = 0, ageNs = 0, calls = 1;
        while (!this.settled && (this.batches.length < SINGLE_CALLS || ageNs < giveUpNs)) {
            const batch = this.timeCalls(calls), endNs = nowNs(), best = this.best;
            this.batches.push(batch);
            ageNs = endNs - startNs;
            quietBatches++;
            if (!best || (batch.elapsedNs / calls) * GAIN < best.elapsedNs / best.calls)
                [this.best, quietSinceNs, quietBatches] = [batch, endNs, 0];
            const quietLongEnough = endNs - quietSinceNs >= Math.max(steadyNs, ageNs / 3);
            this.settled = quietBatches >= QUIET_BATCHES && quietLongEnough;
            const targetNs = Math.max(Math.min(ageNs / 4, FULL_BATCH_NS), ageNs / 256);
            if (this.batches.length >= SINGLE_CALLS && (endNs - batch.startNs) * 3 < targetNs * 2)
                calls *= 2;
        }
        return this;
    }

    /** @returns {string[]} */
    report() {
        return [
            `checksum ${hexOf(this.first)}`,
            ...(this.lowest === this.highest ? [] : [`drift ${this.lowest} ${this.highest}`]),
            ...this.batches.map((b) => `batch ${b.startNs} ${b.elapsedNs} ${b.calls}`),
            ...(this.settled ? ["settled"] : []),
        ];
    }
}

/** @type {(...words: string[]) => void} */
function main(mode, name, size, reportPath, amount, limit) {
    const setupStartNs = nowNs();
    const port = new Port(cases ? size : Number(size));
    const setupNs = nowNs() - setupStartNs;

    const kernel = port[name].bind(port), reset = port.reset?.bind(port);
    const phases = [new Phase(kernel, reset)], lines = [];
    if (mode === "calls") {
        phases[0].timeCalls(Number(amount));
    } else {
        phases[0].runUntilSteady(Number(amount), Number(limit));
        if (port.shift) {
            port.shift();
            phases.push(new Phase(kernel, reset).runUntilSteady(Number(amount), Number(limit)));
        }
        const peakKb = fs.readFileSync("/proc/self/status", "latin1").match(/VmHWM:\s*(\d+)/)[1];
        const empty = new Phase(() => 0, reset && (() => {}));
        const { elapsedNs, calls } = empty.runUntilSteady(Number(amount) / 8, Number(limit)).best;
        lines.push(`setup ${setupStartNs} ${setupNs}`, `rss ${peakKb}`);
        lines.push(`empty ${elapsedNs} ${calls}`);
    }
    lines.unshift(...phases.flatMap((phase) => phase.report()));
    fs.appendFileSync(reportPath, `${lines.join("\n")}\n`);
}

main(...process.argv.slice(2));
