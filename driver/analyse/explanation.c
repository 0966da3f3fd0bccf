#include "driver/analyse/explanation.h"

void explanation_set_ratio(json_t *object, const char *key, Estimate ratio) {
    if (!isnan(ratio.value))
        json_object_set_new(object, key,
                            json_pack("{so* so* so*}", "value", json_real(ratio.value), "low",
                                      json_real(ratio.low), "high", json_real(ratio.high)));
}

static double part(const json_t *ratio, const char *key) {
    return field_number(ratio, key) > 0 ? field_number(ratio, key) : NAN;
}

Estimate explanation_ratio(const json_t *object, const char *key) {
    const json_t *ratio = json_object_get(object, key);
    return (Estimate){part(ratio, "value"), part(ratio, "low"), part(ratio, "high")};
}
