/* Dense, sparse, 64-bit and ranged switches, fall-through, and a switch into a loop. */
#include "../hot.h"

static uint64_t cases(int round) {
    uint64_t result = 0;
    switch (round % 9 - 2) {
    case -2:
        result += 3;
        __attribute__((fallthrough));
    case -1:
        result += 5;
        break;
    case 0:
    case 1:
        result = 11;
        break;
    case 3:
        return 13;
    default:
        result = round;
    }
    switch ((int64_t)(round % 5 - 2) * 0x100000000) {
    case -0x200000000:
        result *= 3;
        break;
    case 0:
        result *= 5;
        break;
    case 0x100000000:
        result *= 7;
        break;
    default:
        break;
    }
    switch ((int8_t)round) {
    case -128 ... - 100:
        return result + 1;
    case 'a' ... 'z':
        return result + 2;
    default:
        return result;
    }
}

static uint64_t duffs_device(int round) {
    int count = round % 10 + 1, laps = (count + 2) / 3;
    uint64_t hash = 0;
    switch (count % 3) {
    default:
        do {
            hash = mix(hash, 1);
            __attribute__((fallthrough));
        case 2:
            hash = mix(hash, 2);
            __attribute__((fallthrough));
        case 1:
            hash = mix(hash, 3);
        } while (--laps > 0);
    }
    return hash;
}

int main(void) {
    RUN_HOT(cases);
    RUN_HOT(duffs_device);
    return 0;
}
