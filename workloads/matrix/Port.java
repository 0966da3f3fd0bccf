/** matrix.c in Java. */
final class Port {
    private static final int MIXED_SIZES = 12;

    private final int n;
    private final double[] a, b, c;
    private final int[] mixedSizes = new int[MIXED_SIZES];

    Port(long size) {
        n = (int) size;
        int largest = Math.max(n, n / 2 + MIXED_SIZES);
        a = new double[largest * largest];
        b = new double[largest * largest];
        c = new double[largest * largest];
        for (int at = 0; at < a.length; at++) {
            a[at] = at / n + at % n + 1;
            b[at] = at / n - 2 * (at % n);
        }
        for (int step = 0; step < MIXED_SIZES; step++)
            mixedSizes[step] = n / 2 + 1 + step;
    }

    private static void product(int n, double[] a, double[] b, double[] c) {
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                double sum = 0;
                for (int k = 0; k < n; k++)
                    sum += a[i * n + k] * b[k * n + j];
                c[i * n + j] = sum;
            }
        }
    }

    private static double digest(int n, double[] m) {
        double sum = m[n - 1];
        for (int i = 0; i < n; i++)
            sum += m[i * n + i];
        return sum;
    }

    long multiply() {
        product(n, a, b, c);
        return Double.doubleToRawLongBits(digest(n, c));
    }

    long update() {
        int n = this.n;
        double[] m = a, square = c;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                m[i * n + j] = i + n * j;
        product(n, m, m, square);
        for (int i = 0; i < n * n; i++)
            m[i] = 1 + 0.00005 * (m[i] + square[i]);
        return Double.doubleToRawLongBits(digest(n, m));
    }

    long mixed() {
        double sum = 0;
        for (int part : mixedSizes) {
            product(part, a, b, c);
            sum += digest(part, c);
        }
        return Double.doubleToRawLongBits(sum);
    }
}
