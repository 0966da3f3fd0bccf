# The core workloads' answers, against values worked out another way.
load helpers

checksum() {
    aotjit run "$@" --calls 2
}

# as_double HEX DIGITS [EXPONENT]: the double with those bits, times 2 to the EXPONENT.
as_double() {
    local sign=-
    ((0x${1:0:1} >= 8)) || sign=
    LC_ALL=C printf "%.$2f" "${sign}0x1.${1:3}p$(((0x${1:0:3} & 0x7ff) - 1023 + ${3:-0}))"
}

@test "leibniz gives the published sum of 10^8 terms, and its lanes give pi too" {
    [[ $(as_double "$(checksum leibniz scalar 100000000)" 16 2) == 3.1415926635893259 ]]
    # The series stops 1/n from pi, on alternate sides.
    [[ $(as_double "$(checksum leibniz vector 1000000)" 9 2) == 3.141593654 ]]
    [[ $(as_double "$(checksum leibniz vector 1000003)" 9 2) == 3.141591654 ]]
}

@test "both string kernels make the exact text" {
    expected=$(printf 'hello world%s' "$(seq -s '' 0 999)" | od -An -v -tu1 -w1 |
        awk '{ running += $1; total += running } END { printf "%.0f", total }')
    ((0x$(checksum strings concat 1000) == expected))
    ((0x$(checksum strings builder 1000) == expected))
}

@test "the loops sum, compare, fill and copy with either index" {
    for index in int long; do
        ((0x$(checksum loops "sum_$index" 1000) == 999 * 1000 / 2))
        ((0x$(checksum loops "equals_$index" 1000) == 1))
        ((0x$(checksum loops "fill_$index" 1000) == 3 * 42))
        ((0x$(checksum loops "copy_$index" 1000) == 0 + 500 + 999))
    done
}

@test "matrix gives products worked by hand" {
    # [1 2; 2 3] [0 -2; 1 -1] = [2 -4; 3 -7], whose corner and trace make -9.
    [[ $(as_double "$(checksum matrix multiply 2)" 1) == -9.0 ]]
    # At 3 the corner is -16 and the diagonal 8, -7, -34.
    [[ $(as_double "$(checksum matrix multiply 3)" 1) == -49.0 ]]
    # m = [0 2; 1 3] and m m = [2 6; 3 11].
    [[ $(as_double "$(checksum matrix update 2)" 10) == 3.0012000000 ]]
    # Sizes 2 to 13, each from the start of the two tables of width 2.
    expected=$(awk 'function a(at) { return int(at / 2) + at % 2 + 1 }
        function b(at) { return int(at / 2) - 2 * (at % 2) }
        BEGIN { for (n = 2; n <= 13; n++) for (k = 0; k < n; k++) {
                    sum += a(k) * b(k * n + n - 1)
                    for (i = 0; i < n; i++) sum += a(i * n + k) * b(k * n + i) }
                printf "%.1f", sum }')
    [[ $(as_double "$(checksum matrix mixed 2)" 1) == "$expected" ]]
}

@test "every variant of ours agrees on the core workloads" {
    run -0 aotjit check leibniz strings loops matrix --filter '(leibniz.*/1000|/100|/7)$' \
        --variants default,pgo-exact,pgo-flags,jit-interp,jit-baseline,jit-quick,jit-eager,jit-cached,jit-safepoint
    (($(grep -c ", $((DEFAULTS + 8)) ok$" <<<"$output") == 2 + 2 + 8 + 3))
}
