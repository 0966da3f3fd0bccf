#pragma once

#include <stdint.h>

uint64_t crc_of_text(const char *text);
