/** loop_forms.c in Java. */
final class Port {
    private final int count;
    private final int[] values;

    Port(long size) {
        count = (int) size;
        values = new int[2 * count];
        for (int i = 0; i < values.length; i++)
            values[i] = i % 100;
    }

    long step_one() {
        int n = count, sum = 0;
        for (int i = 0; i < n; i++)
            sum += values[i];
        return Integer.toUnsignedLong(sum);
    }

    long step_two() {
        int n = 2 * count, sum = 0;
        for (int i = 0; i < n; i += 2)
            sum += values[i];
        return Integer.toUnsignedLong(sum);
    }

    long long_index() {
        long n = count;
        int sum = 0;
        for (long i = 0; i < n; i++)
            sum += values[(int) i];
        return Integer.toUnsignedLong(sum);
    }

    long pre_increment() {
        int n = count, sum = 0, i = -1;
        while (++i < n)
            sum += values[i];
        return Integer.toUnsignedLong(sum);
    }

    long post_increment() {
        int n = count, sum = 0, i = 0;
        while (i++ < n)
            sum += values[i - 1];
        return Integer.toUnsignedLong(sum);
    }

    long step_in_body() {
        int n = count, sum = 0, i = 0;
        while (i < n) {
            sum += values[i];
            i++;
        }
        return Integer.toUnsignedLong(sum);
    }
}
