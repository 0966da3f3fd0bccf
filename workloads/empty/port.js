// empty.c in JavaScript.
"use strict";

module.exports = class Port {
    /** @returns {bigint} */
    run() {
        return 0n;
    }
};
