/** mixer.c in Java. */
final class Port {
    private static final int FRAMES = 2048, MOST_CHANNELS = 8, UNITY_GAIN = 256;

    private static int channels;
    private static final int[] gains = new int[MOST_CHANNELS];

    private final short[] input, output = new short[FRAMES];

    Port(long size) {
        Common.Random random = new Common.Random(1);
        channels = (int) size;
        for (int channel = 0; channel < channels; channel++)
            gains[channel] = UNITY_GAIN / 2 + random.below(UNITY_GAIN);
        input = new short[FRAMES * channels];
        for (int i = 0; i < input.length; i++)
            input[i] = (short) (random.below(65536) - 32768);
    }

    private static short clip(int sample) {
        return (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, sample));
    }

    private static void mixDown(short[] input, short[] output, int frames) {
        for (int frame = 0; frame < frames; frame++) {
            int sum = 0;
            for (int channel = 0; channel < channels; channel++)
                sum += input[frame * channels + channel] * gains[channel];
            output[frame] = clip(sum / channels / UNITY_GAIN);
        }
    }

    long run() {
        mixDown(input, output, FRAMES);
        return Common.checksum(output);
    }
}
