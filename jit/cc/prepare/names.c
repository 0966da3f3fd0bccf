#include "jit/cc/prepare/names.h"

#include <string.h>

static bool include_prefix(const char *names, const char *name, size_t length) {
    while (*names) {
        size_t word_length = strcspn(names, " ");
        if (word_length == length && strncmp(names, name, length) == 0)
            return true;
        names += word_length + (names[word_length] == ' ');
    }
    return false;
}

bool names_include(const char *names, const char *name) {
    return include_prefix(names, name, strlen(name));
}

bool names_include_any_precision(const char *names, const char *name) {
    size_t length = strlen(name);
    return include_prefix(names, name, length) ||
           (length && strchr("fl", name[length - 1]) && include_prefix(names, name, length - 1));
}

bool names_are_used(const Ir *ir, const char *names) {
    EACH_FUNCTION (function, ir->module)
        if (LLVMGetFirstUse(function) && names_include(names, ir_name(function)))
            return true;
    return false;
}
