// leibniz.c in JavaScript, which has no vector types: `vector` keeps its lanes in four variables.
"use strict";

/** @type {(sum: number, first: number, last: number) => number} */
function addTerms(sum, first, last) {
    let sign = 1;
    for (let i = first; i <= last; i++) {
        sign = -sign;
        sum += sign / (2 * i - 1);
    }
    return sum;
}

module.exports = class Port {
    /** @param {number} size */
    constructor(size) {
        this.terms = size;
    }

    /** @returns {number} */
    scalar() {
        return addTerms(1, 2, this.terms + 1);
    }

    /** @returns {number} */
    vector() {
        const steps = Math.floor(this.terms / 4);
        let sum0 = 0, sum1 = 0, sum2 = 0, sum3 = 0;
        for (let step = 0, divisor = 3; step < steps; step++, divisor += 8) {
            sum0 += -1 / divisor;
            sum1 += 1 / (divisor + 2);
            sum2 += -1 / (divisor + 4);
            sum3 += 1 / (divisor + 6);
        }
        return addTerms(1 + sum0 + sum1 + sum2 + sum3, 2 + 4 * steps, this.terms + 1);
    }
};
