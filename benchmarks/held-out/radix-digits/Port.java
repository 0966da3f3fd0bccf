import java.nio.charset.StandardCharsets;

/** digits.c in Java. The numbers are below 2^31, so signed division serves. */
final class Port {
    private static final int NUMBERS = 500, MOST_DIGITS = 32;
    private static final byte[] DIGITS =
            "0123456789abcdefghijklmnopqrstuvwxyz".getBytes(StandardCharsets.US_ASCII);

    private final int base;
    private int width;
    private final int[] numbers = new int[NUMBERS];
    private final byte[] text = new byte[NUMBERS * MOST_DIGITS];

    Port(long size) {
        Common.Random random = new Common.Random(1);
        base = (int) size;
        for (long rest = 0xffffffffL; rest > 0; rest /= base)
            width++;
        for (int i = 0; i < NUMBERS; i++)
            numbers[i] = random.next();
    }

    private static int writePadded(byte[] out, int start, int number, int base, int width) {
        for (int i = width - 1; i >= 0; i--) {
            out[start + i] = DIGITS[number % base];
            number /= base;
        }
        return start + width;
    }

    long run() {
        int end = 0;
        for (int i = 0; i < NUMBERS; i++)
            end = writePadded(text, end, numbers[i], base, width);
        return Common.checksum(text, end);
    }
}
