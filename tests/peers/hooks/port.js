module.exports = class Port {
    calls = 0;

    constructor(label) {
        this.length = BigInt(require("node:fs").statSync(label).size);
    }

    reset() {
        this.value = this.length;
    }

    shift() {
        this.length *= 10n;
    }

    run() {
        return ++this.value;
    }

    drifting() {
        return ++this.calls === 3 ? -1n : 7n;
    }
};
