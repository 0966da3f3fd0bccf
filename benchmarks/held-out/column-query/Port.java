/** plan.c and query.c in Java. Enums stand for functions, as a first lambda is slow to start. */
final class Port {
    private static final int ROWS = 2000;

    private enum Test {
        IS_BELOW {
            @Override
            boolean passes(int value, int operand) {
                return value < operand;
            }
        },
        IS_ABOVE {
            @Override
            boolean passes(int value, int operand) {
                return value > operand;
            }
        };

        abstract boolean passes(int value, int operand);
    }

    private enum Aggregate {
        SUM {
            @Override
            long combine(long total, int value) {
                return total + value;
            }
        },
        SUM_OF_SQUARES {
            @Override
            long combine(long total, int value) {
                return total + (long) value * value;
            }
        };

        abstract long combine(long total, int value);
    }

    private record Table(int rowCount, int columnCount, int[] cells) {}

    private record Query(int testedColumn, int summedColumn, int operand, Test test,
            Aggregate aggregate) {
        long execute(Table table) {
            long total = 0;
            for (int i = 0; i < table.rowCount; i++) {
                int row = i * table.columnCount;
                if (test.passes(table.cells[row + testedColumn], operand))
                    total = aggregate.combine(total, table.cells[row + summedColumn]);
            }
            return total;
        }
    }

    private final Table table;
    private final Query query;

    Port(long size) {
        Common.Random random = new Common.Random(1);
        int columns = (int) size;
        table = new Table(ROWS, columns, new int[ROWS * columns]);
        for (int i = 0; i < ROWS * columns; i++)
            table.cells[i] = random.below(1000);
        query = new Query(0, columns - 1, 600, columns % 2 == 0 ? Test.IS_BELOW : Test.IS_ABOVE,
                columns < 4 ? Aggregate.SUM : Aggregate.SUM_OF_SQUARES);
    }

    long run() {
        return query.execute(table);
    }
}
