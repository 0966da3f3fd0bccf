import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** common.h in Java. A checksum is the sum of an array's 32-bit words, as C lays them out. */
final class Common {
    private Common() {}

    static final class Random {
        private long seed;

        Random(long seed) {
            this.seed = seed;
        }

        int next() {
            seed = seed * 6364136223846793005L + 1442695040888963407L;
            return (int) (seed >>> 33);
        }

        int below(int limit) {
            return next() % limit;
        }
    }

    static long checksum(byte[] array, int length) {
        ByteBuffer words = ByteBuffer.wrap(array).order(ByteOrder.nativeOrder());
        int sum = 0;
        for (int i = 0; i < length / Integer.BYTES; i++)
            sum += words.getInt(i * Integer.BYTES);
        return Integer.toUnsignedLong(sum);
    }

    static long checksum(short[] array) {
        int sum = 0;
        for (int i = 0; i < array.length - 1; i += 2)
            sum += (array[i] & 0xffff) + (array[i + 1] << 16);
        return Integer.toUnsignedLong(sum);
    }

    static long checksum(int[] array) {
        int sum = 0;
        for (int word : array)
            sum += word;
        return Integer.toUnsignedLong(sum);
    }

    static long checksum(float[] array) {
        int sum = 0;
        for (float value : array)
            sum += Float.floatToRawIntBits(value);
        return Integer.toUnsignedLong(sum);
    }

    static long checksum(double[] array, int first, int count) {
        int sum = 0;
        for (int i = first; i < first + count; i++) {
            long bits = Double.doubleToRawLongBits(array[i]);
            sum += (int) bits + (int) (bits >>> 32);
        }
        return Integer.toUnsignedLong(sum);
    }
}
