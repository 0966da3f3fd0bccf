/* What a run says of a claim, or of one of its tests. */
#pragma once

typedef enum { OUTCOME_HOLDS, OUTCOME_FAILS, OUTCOME_UNCLEAR } Outcome;

/* As in findings.csv. */
const char *outcome_name(Outcome outcome);
