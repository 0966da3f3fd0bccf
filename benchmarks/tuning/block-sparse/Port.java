import java.util.Arrays;

/** product.c and blocks.c in Java. */
final class Port {
    private static final int BLOCK_ROWS = 128, MOST_BLOCKS_IN_A_ROW = 9;

    private final int blockSize;
    private final int[] rowStarts = new int[BLOCK_ROWS + 1];
    private final int[] columns = new int[BLOCK_ROWS * MOST_BLOCKS_IN_A_ROW];
    private final double[] blocks, x, y;

    Port(long size) {
        Common.Random random = new Common.Random(1);
        int count = 0;
        for (int row = 0; row < BLOCK_ROWS; row++) {
            for (int left = 1 + random.below(MOST_BLOCKS_IN_A_ROW); left > 0; left--)
                columns[count++] = random.below(BLOCK_ROWS);
            rowStarts[row + 1] = count;
        }
        blockSize = (int) size;
        blocks = randomDoubles(count * blockSize * blockSize, random);
        x = randomDoubles(BLOCK_ROWS * blockSize, random);
        y = new double[BLOCK_ROWS * blockSize];
    }

    private static double[] randomDoubles(int count, Common.Random random) {
        double[] values = new double[count];
        for (int i = 0; i < count; i++)
            values[i] = random.below(1000) / 999.0;
        return values;
    }

    private void blockMultiplyAdd(int size, int blockStart, int xStart, int yStart) {
        for (int row = 0; row < size; row++) {
            double sum = y[yStart + row];
            for (int column = 0; column < size; column++)
                sum += blocks[blockStart + row * size + column] * x[xStart + column];
            y[yStart + row] = sum;
        }
    }

    long run() {
        int size = blockSize;
        Arrays.fill(y, 0);
        for (int row = 0; row < BLOCK_ROWS; row++)
            for (int i = rowStarts[row]; i < rowStarts[row + 1]; i++)
                blockMultiplyAdd(size, i * size * size, columns[i] * size, row * size);
        return Common.checksum(y, 0, y.length);
    }
}
