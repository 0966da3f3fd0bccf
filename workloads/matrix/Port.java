/** matrix.c in Java. */
final class Port {
    private static final int MIXED_SIZES = 6;

    private final int n;
    private final double[] a, b, c;

    Port(long size) {
        n = (int) size;
        a = new double[n * n];
        b = new double[n * n];
        c = new double[n * n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                a[i * n + j] = i + j + 1;
                b[i * n + j] = i - 2 * j;
            }
        }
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
        for (int step = 1; step <= MIXED_SIZES; step++) {
            int part = (n * step + MIXED_SIZES - 1) / MIXED_SIZES;
            product(part, a, b, c);
            sum += digest(part, c);
        }
        return Double.doubleToRawLongBits(sum);
    }
}
