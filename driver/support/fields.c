#include "driver/support/fields.h"

const char *field_text(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text != NULL ? text : "";
}

double field_number(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

void field_set(json_t *object, const char *key, const char *text) {
    if (text != NULL)
        json_object_set_new(object, key, json_string(text));
}

void field_printf(json_t *object, const char *key, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    json_object_set_new(object, key, json_vsprintf(format, arguments));
    va_end(arguments);
}
