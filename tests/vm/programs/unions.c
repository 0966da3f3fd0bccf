/* Reading a union through another member, and unions as arguments and results. */
#include "../hot.h"

typedef union {
    double real;
    uint64_t bits;
    uint8_t bytes[8];
    struct {
        int16_t low, middle;
        float high;
    };
} Cell;

static Cell flip_sign(Cell cell) {
    cell.bits ^= UINT64_C(1) << 63;
    return cell;
}

static uint64_t punning(int round) {
    Cell cell = flip_sign((Cell){.real = round * 0.37});
    cell.bytes[round % 4] ^= 0x5a;
    return mix_double(mix_double(mix(cell.low, cell.middle), cell.high), cell.real);
}

int main(void) {
    RUN_HOT(punning);
    return 0;
}
