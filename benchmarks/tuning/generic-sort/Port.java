import java.util.Comparator;

/** table.c and sort.c in Java, where a generic sort moves references and needs no element size. */
final class Port implements Harness.Reset {
    private record Row(int id, int score) {}

    /** An enum, since the first lambda of a process is slow to start. */
    private enum Order implements Comparator<Row> {
        BY_ID {
            @Override
            public int compare(Row a, Row b) {
                return a.id - b.id;
            }
        },
        BY_SCORE {
            @Override
            public int compare(Row a, Row b) {
                int difference = a.score - b.score;
                return difference != 0 ? difference : BY_ID.compare(a, b);
            }
        }
    }

    private final Comparator<Row> order;
    private final Row[] unsorted, rows;

    Port(long size) {
        Common.Random random = new Common.Random(1);
        order = size % 2 == 0 ? Order.BY_SCORE : Order.BY_ID;
        unsorted = new Row[(int) size];
        rows = new Row[(int) size];
        for (int i = 0; i < size; i++)
            unsorted[i] = new Row(i, random.below(1000));
    }

    private static <T> void shellSort(T[] items, Comparator<T> order) {
        int gap = 1;
        while (gap < items.length / 3)
            gap = 3 * gap + 1;
        for (; gap > 0; gap /= 3)
            for (int i = gap; i < items.length; i++)
                for (int j = i; j >= gap; j -= gap) {
                    T left = items[j - gap], right = items[j];
                    if (order.compare(left, right) <= 0)
                        break;
                    items[j - gap] = right;
                    items[j] = left;
                }
    }

    @Override
    public void reset() {
        System.arraycopy(unsorted, 0, rows, 0, rows.length);
    }

    long run() {
        shellSort(rows, order);
        long sum = 0;
        for (int i = 0; i < rows.length; i++)
            sum += (long) i * rows[i].id;
        return sum;
    }
}
