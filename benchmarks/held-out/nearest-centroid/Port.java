import java.util.Arrays;

/** clusters.c and geometry.c in Java. */
final class Port {
    private final int dimensions, pointCount, clusterCount;
    private final float[] points, centroids;
    private final int[] labels;

    Port(long size) {
        Common.Random random = new Common.Random(1);
        dimensions = (int) size;
        pointCount = 400;
        clusterCount = 6;
        points = new float[pointCount * dimensions];
        for (int i = 0; i < points.length; i++)
            points[i] = (float) random.below(1000) / 10;
        centroids = Arrays.copyOf(points, clusterCount * dimensions);
        labels = new int[pointCount];
    }

    private static float squaredDistance(float[] a, int aStart, float[] b, int bStart,
            int dimensions) {
        float sum = 0;
        for (int i = 0; i < dimensions; i++) {
            float difference = a[aStart + i] - b[bStart + i];
            sum += difference * difference;
        }
        return sum;
    }

    private static int nearest(float[] points, int start, float[] candidates, int count,
            int dimensions) {
        int best = 0;
        float least = Float.MAX_VALUE;
        for (int i = 0; i < count; i++) {
            float distance = squaredDistance(points, start, candidates, i * dimensions, dimensions);
            if (distance < least) {
                least = distance;
                best = i;
            }
        }
        return best;
    }

    long run() {
        for (int i = 0; i < pointCount; i++)
            labels[i] = nearest(points, i * dimensions, centroids, clusterCount, dimensions);
        return Common.checksum(labels);
    }
}
