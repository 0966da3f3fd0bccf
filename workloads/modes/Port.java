/** modes.c in Java. */
final class Port {
    private static int limit;

    Port(long size) {
        limit = (int) size;
    }

    private static int add(int a, int b) {
        return a + b;
    }

    private static int sumBelowLimit() {
        int sum = 0;
        for (int i = 0; i < limit; i++)
            sum += add(5 * limit / 100, i);
        return sum;
    }

    long run() {
        long total = 0;
        for (int round = 0; round < limit; round++)
            total += sumBelowLimit();
        return total;
    }

    long inner_sum() {
        return sumBelowLimit();
    }
}
