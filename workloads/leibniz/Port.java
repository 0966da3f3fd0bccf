import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/** leibniz.c in Java. */
final class Port {
    /** Only C2 turns the Vector API into vector instructions; elsewhere it allocates objects. */
    private static final boolean WITHOUT_C2 = Boolean.getBoolean("aotjit.without-c2");

    private final long terms;

    Port(long size) {
        terms = size;
    }

    private static double addTerms(double sum, long first, long last) {
        double sign = 1;
        for (long i = first; i <= last; i++) {
            sign = -sign;
            sum += sign / (2 * i - 1);
        }
        return sum;
    }

    long scalar() {
        return Double.doubleToRawLongBits(addTerms(1, 2, terms + 1));
    }

    long vector() {
        long steps = terms / 4;
        double sum = WITHOUT_C2 ? sumOfPlainLanes(steps) : Lanes.sum(steps);
        return Double.doubleToRawLongBits(addTerms(sum, 2 + 4 * steps, terms + 1));
    }

    private static double sumOfPlainLanes(long steps) {
        double sum0 = 0, sum1 = 0, sum2 = 0, sum3 = 0, divisor = 3;
        for (long step = 0; step < steps; step++, divisor += 8) {
            sum0 += -1 / divisor;
            sum1 += 1 / (divisor + 2);
            sum2 += -1 / (divisor + 4);
            sum3 += 1 / (divisor + 6);
        }
        return 1 + sum0 + sum1 + sum2 + sum3;
    }

    /** A class of its own, so that {@code scalar} does not load the Vector API. */
    private static final class Lanes {
        private static final VectorSpecies<Double> FOUR = DoubleVector.SPECIES_256;
        private static final double[] SIGNS = {-1, 1, -1, 1}, FIRST_DIVISORS = {3, 5, 7, 9};

        static double sum(long steps) {
            DoubleVector signs = DoubleVector.fromArray(FOUR, SIGNS, 0);
            DoubleVector divisors = DoubleVector.fromArray(FOUR, FIRST_DIVISORS, 0);
            DoubleVector sums = DoubleVector.zero(FOUR);
            for (long step = 0; step < steps; step++) {
                sums = sums.add(signs.div(divisors));
                divisors = divisors.add(8);
            }
            double[] lanes = sums.toArray();
            return 1 + lanes[0] + lanes[1] + lanes[2] + lanes[3];
        }
    }
}
