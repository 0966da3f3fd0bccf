/* Needs most kinds of relocation: near and far calls, and data of every width, its own and not. */
#include <stdint.h>
#include <stdio.h>

extern int host_counter;
extern int host_twice(int value);
extern int host_absent(void) __attribute__((weak));

static const volatile uint8_t BYTES[] = {1, 2};
static const volatile uint16_t HALVES[] = {30, 40};
static const volatile uint32_t WORDS[] = {500, 600};
static const char *const NAMES[] = {"zero", "one", "two"};
static volatile uint64_t calls, seven = 7;

typedef float Floats __attribute__((vector_size(16)));

static int by_case(int value) {
    switch (value) {
    case 0:
        return host_twice(11);
    case 1:
        return host_twice(host_counter) + 1;
    case 2:
        return host_counter * 3;
    case 3:
        return host_twice(host_twice(5));
    case 4:
        return host_counter << 4;
    default:
        return -1;
    }
}

int entry(int value) __asm__("aotjit.entry.linked");

int entry(int value) {
    volatile Floats floats = (Floats){0.5F, 1.5F, 2.5F, 3.5F} * (float)value;
    calls += seven;
    host_counter++;
    return printf("%s %d %u %d %.2f %.1f %d\n", NAMES[value], by_case(value),
                  BYTES[1] + HALVES[1] + WORDS[1], (int)calls, value * 0.37, (double)floats[3],
                  !host_absent);
}
