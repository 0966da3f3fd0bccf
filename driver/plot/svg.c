#include "driver/plot/svg.h"

bool svg_compact_file(const char *directory, const char *name, GError **error) {
    return true;
}
