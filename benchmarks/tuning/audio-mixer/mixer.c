/* The channel count of a stream is a loop bound, a stride and a divisor at once, and is known
 * only when the stream is opened. What is knowing it worth? */
#include "common.h"

enum { FRAMES = 2048, MOST_CHANNELS = 8, UNITY_GAIN = 256 };

static struct {
    int channels;
    int gains[MOST_CHANNELS];
} format;

typedef struct {
    int16_t *input;
    int16_t output[FRAMES];
} Stream;

static int16_t clip(int sample) {
    if (sample > INT16_MAX)
        return INT16_MAX;
    return (int16_t)(sample < INT16_MIN ? INT16_MIN : sample);
}

static void mix_down(const int16_t *input, int16_t *output, int frames) {
    for (int frame = 0; frame < frames; frame++) {
        int sum = 0;
        for (int channel = 0; channel < format.channels; channel++)
            sum += input[frame * format.channels + channel] * format.gains[channel];
        output[frame] = clip(sum / format.channels / UNITY_GAIN);
    }
}

void *workload_setup(int64_t size) {
    if (size < 1 || size > MOST_CHANNELS)
        abort();
    Stream *stream = allocate(1, sizeof *stream);
    uint64_t seed = 1;
    format.channels = (int)size;
    for (int channel = 0; channel < format.channels; channel++)
        format.gains[channel] = UNITY_GAIN / 2 + random_below(&seed, UNITY_GAIN);
    stream->input = allocate(FRAMES * size, sizeof(int16_t));
    for (int i = 0; i < FRAMES * size; i++)
        stream->input[i] = (int16_t)(random_below(&seed, 65536) - 32768);
    return stream;
}

uint64_t run(void *state) {
    Stream *stream = state;
    mix_down(stream->input, stream->output, FRAMES);
    return checksum(stream->output, sizeof stream->output);
}
