/** bloom.c in Java. */
final class Port {
    private static final int KEYS = 1000;

    private record Filter(int bitCount, int hashCount, long[] words) {
        private static long hash(long key) {
            key = (key ^ key >>> 31) * 0x9e3779b97f4a7c15L;
            return key ^ key >>> 29;
        }

        private int position(long hashed, int i) {
            return Integer.remainderUnsigned((int) hashed + i * (int) (hashed >>> 32), bitCount);
        }

        void add(long key) {
            long hashed = hash(key);
            for (int i = 0; i < hashCount; i++) {
                int bit = position(hashed, i);
                words[bit >>> 6] |= 1L << bit;
            }
        }

        boolean mayContain(long key) {
            long hashed = hash(key);
            for (int i = 0; i < hashCount; i++) {
                int bit = position(hashed, i);
                if ((words[bit >>> 6] >>> bit & 1) == 0)
                    return false;
            }
            return true;
        }
    }

    private final Filter filter;
    private final long[] keys = new long[KEYS];

    Port(long size) {
        Common.Random random = new Common.Random(1);
        int bitCount = (int) (size * KEYS * 1443 / 1000);
        filter = new Filter(bitCount, (int) size, new long[bitCount / 64 + 1]);
        for (int i = 0; i < KEYS; i++) {
            keys[i] = random.next();
            if (i % 4 != 0)
                filter.add(keys[i]);
        }
    }

    long run() {
        long sum = 0;
        for (int i = 0; i < KEYS; i++)
            if (filter.mayContain(keys[i]))
                sum += i;
        return sum;
    }
}
