/* What a workload is like, found once for a kernel and size in one of its variants. */
#pragma once

#include "driver/measure/runner.h"

typedef struct {
    double least_s;      /* to look for, whatever else */
    double usual_s;      /* the most, while all calls seem alike */
    double most_s;       /* the most, once they do not */
    double reach_s;      /* the most that it may take to pass `reach_calls` */
    int64_t reach_calls; /* the most calls that any variant's processes will make */
} SurveyLimits;

/* Looks at many more calls than a measured process makes, and again if they are not all alike. */
SpanState survey_calls(Trial *trial, SurveyLimits limits, CallSpan *span);

/* Whether two processes can live at once. They cannot if they share a file or a lock, or if one has
 * threads that work while it waits. */
bool survey_allows_company(const Trial *trial);
