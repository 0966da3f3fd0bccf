/* What a harness and a VM write about a process. docs/architecture.md describes the first. */
#pragma once

#include "driver/store/run.h"

/* The lowest and highest checksum of a phase's calls. */
typedef struct {
    uint64_t lowest, highest;
} ChecksumRange;

typedef struct {
    int phases; /* 0 when the report is empty, 2 after a shift */
    ChecksumRange ranges[2];
} ReportShape;

/* Reads a harness's report into `process`. Returns 0, or the number of a line that is invalid. */
int protocol_read_report(const char *text, int64_t launched_ns, Process *process,
                         ReportShape *shape);

/* Reads a VM's event log into `process`. A line cut short by the end of the process is left out. */
void protocol_read_events(const char *text, int64_t launched_ns, Process *process);
