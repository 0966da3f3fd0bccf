/** field_or_local.c in Java. */
final class Port {
    private int count;
    private int[] values;

    Port(long size) {
        count = (int) size;
        values = new int[count];
        for (int i = 0; i < count; i++)
            values[i] = i;
    }

    long field() {
        int sum = 0;
        for (int i = 0; i < count; i++)
            sum += values[i];
        return Integer.toUnsignedLong(sum);
    }

    long local() {
        int count = this.count;
        int[] values = this.values;
        int sum = 0;
        for (int i = 0; i < count; i++)
            sum += values[i];
        return Integer.toUnsignedLong(sum);
    }
}
