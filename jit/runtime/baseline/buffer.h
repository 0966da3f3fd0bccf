/* Machine code as it is written. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* What does not fit is counted in `length` and dropped, so that a second try knows the size. */
typedef struct Buffer {
    uint8_t *bytes;
    uintptr_t address; /* at which they will run */
    uint32_t length, capacity;
} Buffer;

typedef uint32_t __attribute__((aligned(1), may_alias)) BufferWord;

static inline void buffer_put(Buffer *buffer, unsigned byte) {
    if (buffer->length < buffer->capacity)
        buffer->bytes[buffer->length] = (uint8_t)byte;
    buffer->length++;
}

static inline void buffer_set_word(const Buffer *buffer, uint32_t offset, uint32_t word) {
    if (offset + sizeof word <= buffer->capacity)
        *(BufferWord *)(buffer->bytes + offset) = word;
}

static inline void buffer_put_word(Buffer *buffer, uint32_t word) {
    buffer_set_word(buffer, buffer->length, word);
    buffer->length += sizeof word;
}

/* The address that the byte at `target` will have. */
static inline void buffer_set_address(const Buffer *buffer, uint32_t offset, uint32_t target) {
    buffer_set_word(buffer, offset, (uint32_t)(buffer->address + target));
    buffer_set_word(buffer, offset + 4, (uint32_t)((buffer->address + target) >> 32));
}

static inline void buffer_align(Buffer *buffer, uint32_t alignment) {
    while ((buffer->address + buffer->length) % alignment)
        buffer_put(buffer, 0);
}
