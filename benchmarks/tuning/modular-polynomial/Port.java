/** polynomial.c in Java. No product reaches 2^63, so the signed remainder serves. */
final class Port {
    private static final int HOLDERS = 256, DEGREE = 7;

    private static long modulus;

    private final int[] coefficients = new int[DEGREE + 1], shares = new int[HOLDERS];

    Port(long size) {
        Common.Random random = new Common.Random(1);
        modulus = size;
        for (int power = 0; power <= DEGREE; power++)
            coefficients[power] = (int) (random.next() % modulus);
    }

    private static int multiplyAdd(int a, int b, int c) {
        return (int) ((Integer.toUnsignedLong(a) * b + c) % modulus);
    }

    private static int evaluate(int[] coefficients, int point) {
        int value = 0;
        for (int power = DEGREE; power >= 0; power--)
            value = multiplyAdd(value, point, coefficients[power]);
        return value;
    }

    long run() {
        for (int holder = 0; holder < HOLDERS; holder++)
            shares[holder] = evaluate(coefficients, holder + 1);
        return Common.checksum(shares);
    }
}
