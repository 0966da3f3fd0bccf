/** convolution.c in Java. */
final class Port {
    private static final int SIDE = 40;

    private record Image(int width, int height, float[] pixels) {}

    private record Filter(int width, float[] weights) {}

    private final Image source, target;
    private final Filter filter;

    Port(long size) {
        int width = (int) size, padded = SIDE + width - 1;
        source = new Image(padded, padded, randomFloats(padded * padded, 1));
        target = new Image(SIDE, SIDE, randomFloats(SIDE * SIDE, 2));
        filter = new Filter(width, randomFloats(width * width, 3));
    }

    private static float[] randomFloats(int count, long seed) {
        Common.Random random = new Common.Random(seed);
        float[] values = new float[count];
        for (int i = 0; i < count; i++)
            values[i] = (float) random.below(256) / 255;
        return values;
    }

    private static void convolve(Image source, Filter filter, Image target) {
        for (int y = 0; y < target.height; y++)
            for (int x = 0; x < target.width; x++) {
                float sum = 0;
                for (int row = 0; row < filter.width; row++)
                    for (int column = 0; column < filter.width; column++)
                        sum += filter.weights[row * filter.width + column]
                                * source.pixels[(y + row) * source.width + x + column];
                target.pixels[y * target.width + x] = sum;
            }
    }

    long run() {
        convolve(source, filter, target);
        return Common.checksum(target.pixels);
    }
}
