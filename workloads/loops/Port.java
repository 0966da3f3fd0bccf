/** loops.c in Java. Each kernel exists twice, and only the index's type differs. */
final class Port {
    private static final class Array {
        private final int[] items;

        Array(int length) {
            items = new int[length];
            for (int i = 0; i < length; i++)
                items[i] = i;
        }

        int intSize() {
            return items.length;
        }

        long longSize() {
            return items.length;
        }

        int get(int i) {
            return items[i];
        }

        int get(long i) {
            return items[(int) i];
        }

        void set(int i, int value) {
            items[i] = value;
        }

        void set(long i, int value) {
            items[(int) i] = value;
        }

        long sample() {
            return (long) items[0] + items[items.length / 2] + items[items.length - 1];
        }
    }

    private final Array source, target;
    private final int filler;

    Port(long size) {
        source = new Array((int) size);
        target = new Array((int) size);
        filler = 42;
    }

    long sum_int() {
        int sum = 0;
        for (int i = 0; i < source.intSize(); i++)
            sum += source.get(i);
        return Integer.toUnsignedLong(sum);
    }

    long equals_int() {
        for (int i = 0; i < source.intSize(); i++)
            if (source.get(i) != target.get(i))
                return 0;
        return 1;
    }

    long fill_int() {
        int value = filler;
        for (int i = 0; i < target.intSize(); i++)
            target.set(i, value);
        return target.sample();
    }

    long copy_int() {
        target.set(target.intSize() - 1, -1);
        for (int i = 0; i < source.intSize(); i++)
            target.set(i, source.get(i));
        return target.sample();
    }

    long sum_long() {
        int sum = 0;
        for (long i = 0; i < source.longSize(); i++)
            sum += source.get(i);
        return Integer.toUnsignedLong(sum);
    }

    long equals_long() {
        for (long i = 0; i < source.longSize(); i++)
            if (source.get(i) != target.get(i))
                return 0;
        return 1;
    }

    long fill_long() {
        int value = filler;
        for (long i = 0; i < target.longSize(); i++)
            target.set(i, value);
        return target.sample();
    }

    long copy_long() {
        target.set(target.longSize() - 1, -1);
        for (long i = 0; i < source.longSize(); i++)
            target.set(i, source.get(i));
        return target.sample();
    }
}
