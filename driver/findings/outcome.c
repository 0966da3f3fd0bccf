#include "driver/findings/outcome.h"

const char *outcome_name(Outcome outcome) {
    static const char *const names[] = {
        [OUTCOME_HOLDS] = "holds",
        [OUTCOME_FAILS] = "fails",
        [OUTCOME_UNCLEAR] = "unclear",
    };
    return names[outcome];
}
