/* Decodes a PNG picture, saves it as a JPEG, and decodes that. */
#include "job.h"

#include <stb_image.h>
#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

enum { CHANNELS = 3, BYTES_A_ROUND = 3000000, SAMPLE_STRIDE = 61 };

static void append(void *data, void *bytes, int count) {
    Input *file = data;
    memcpy(file->bytes + file->size, bytes, (size_t)count);
    file->size += (size_t)count;
}

static stbi_uc *decode(Input file, int *width, int *height) {
    stbi_uc *pixels =
        stbi_load_from_memory((stbi_uc *)file.bytes, (int)file.size, width, height, NULL, CHANNELS);
    job_require(pixels != NULL, "cannot decode the picture");
    return pixels;
}

static uint64_t convert(Input png, int quality, size_t *bytes_done) {
    int width = 0, height = 0;
    stbi_uc *pixels = decode(png, &width, &height);
    const size_t size = (size_t)width * (size_t)height * CHANNELS;
    Input jpeg = {malloc(size), 0};
    job_require(stbi_write_jpg_to_func(append, &jpeg, width, height, CHANNELS, pixels, quality),
                "cannot encode the picture");
    stbi_uc *decoded = decode(jpeg, &width, &height);
    uint64_t checksum = jpeg.size;
    for (size_t i = 0; i < size; i += SAMPLE_STRIDE)
        checksum = job_mix(checksum, decoded[i]);
    stbi_image_free(decoded);
    stbi_image_free(pixels);
    free(jpeg.bytes);
    *bytes_done += size;
    return checksum;
}

uint64_t job_round(Input input, int round) {
    uint64_t checksum = 0;
    for (size_t bytes_done = 0; bytes_done < BYTES_A_ROUND;)
        checksum = job_mix(checksum, convert(input, 70 + round % 20, &bytes_done));
    return checksum;
}
