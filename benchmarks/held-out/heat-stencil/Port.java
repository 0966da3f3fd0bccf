/** heat.c in Java. */
final class Port {
    private static final int POINTS = 512, STEPS = 4;

    private static int radius;
    private static double[] coefficients;

    private final double[] initial, even, odd;

    Port(long size) {
        Common.Random random = new Common.Random(1);
        radius = (int) size;
        coefficients = new double[radius + 1];
        for (int distance = 1; distance <= radius; distance++) {
            coefficients[distance] = 0.1 / (distance * distance);
            coefficients[0] -= 2 * coefficients[distance];
        }
        int padded = POINTS + 2 * radius;
        initial = new double[padded];
        even = new double[padded];
        odd = new double[padded];
        for (int i = 0; i < POINTS; i++)
            initial[radius + i] = random.below(100);
    }

    private static void step(double[] now, double[] next, int points) {
        for (int i = radius; i < points + radius; i++) {
            double change = coefficients[0] * now[i];
            for (int distance = 1; distance <= radius; distance++)
                change += coefficients[distance] * (now[i - distance] + now[i + distance]);
            next[i] = now[i] + change;
        }
    }

    long run() {
        double[] now = initial;
        for (int time = 0; time < STEPS; time++) {
            double[] next = time % 2 == 0 ? even : odd;
            step(now, next, POINTS);
            now = next;
        }
        return Common.checksum(now, radius, POINTS);
    }
}
