/* What do the compiler's passes do for image code that other people wrote? */
#include "common.h"

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#include <stb/stb_image.h>
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#include <stb/stb_image_resize.h>
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb/stb_image_write.h>

enum { CHANNELS = 3, JPEG_QUALITY = 85, HEADER_BYTES = 4096 };

typedef struct {
    unsigned char *bytes;
    int length;
} File;

typedef struct {
    int side;
    unsigned char *pixels, *resized;
    File png, jpeg;
} Images;

static void append(void *context, void *data, int length) {
    File *file = context;
    memcpy(file->bytes + file->length, data, (size_t)length);
    file->length += length;
}

uint64_t write_png(void *state) {
    Images *images = state;
    images->png.length = 0;
    stbi_write_png_to_func(append, &images->png, images->side, images->side, CHANNELS,
                           images->pixels, 0);
    return checksum(images->png.bytes, (size_t)images->png.length);
}

uint64_t write_jpeg(void *state) {
    Images *images = state;
    images->jpeg.length = 0;
    stbi_write_jpg_to_func(append, &images->jpeg, images->side, images->side, CHANNELS,
                           images->pixels, JPEG_QUALITY);
    return checksum(images->jpeg.bytes, (size_t)images->jpeg.length);
}

static uint64_t read_file(const File *file) {
    int width, height, channels;
    unsigned char *pixels =
        stbi_load_from_memory(file->bytes, file->length, &width, &height, &channels, CHANNELS);
    if (!pixels)
        abort();
    uint64_t sum = checksum(pixels, (size_t)width * (size_t)height * CHANNELS);
    stbi_image_free(pixels);
    return sum;
}

uint64_t read_png(void *state) {
    return read_file(&((Images *)state)->png);
}

uint64_t read_jpeg(void *state) {
    return read_file(&((Images *)state)->jpeg);
}

uint64_t resize(void *state) {
    Images *images = state;
    int side = images->side * 2 / 3;
    stbir_resize_uint8(images->pixels, images->side, images->side, 0, images->resized, side, side,
                       0, CHANNELS);
    return checksum(images->resized, (size_t)side * (size_t)side * CHANNELS);
}

/* Gradients with a little noise, so that the coders have something to find. */
void *workload_setup(int64_t size) {
    int64_t bytes = size * size * CHANNELS;
    Images *images = allocate(1, sizeof *images);
    *images = (Images){.side = (int)size,
                       .pixels = allocate(bytes, 1),
                       .resized = allocate(bytes, 1),
                       .png.bytes = allocate(2 * bytes + HEADER_BYTES, 1),
                       .jpeg.bytes = allocate(2 * bytes + HEADER_BYTES, 1)};
    uint64_t seed = 1;
    for (int64_t i = 0; i < bytes; i++) {
        int64_t x = i / CHANNELS % size, y = i / CHANNELS / size;
        images->pixels[i] = (unsigned char)(x * (1 + i % CHANNELS) + y + random_below(&seed, 4));
    }
    write_png(images);
    write_jpeg(images);
    return images;
}
