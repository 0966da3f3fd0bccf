/* Figures from one process's VM events. Each is NAN when the process has no event log, and when it
 * needs more events of a kind than a run keeps. */
#pragma once

#include "driver/analyse/summary.h"

double vm_log_compiles(const ProcessSummary *summary);
double vm_log_baseline_compiles(const ProcessSummary *summary);
double vm_log_osr_entries(const ProcessSummary *summary);
double vm_log_deopts(const ProcessSummary *summary);
double vm_log_shifted_deopts(const ProcessSummary *summary);
double vm_log_code_cache_full(const ProcessSummary *summary);

/* Summed over all the code that was compiled. */
double vm_log_guarded_values(const ProcessSummary *summary);
double vm_log_guarded_targets(const ProcessSummary *summary);
double vm_log_guarded_branches(const ProcessSummary *summary);

/* In the code that was compiled last, which is what the steady state runs. */
double vm_log_polls(const ProcessSummary *summary);

/* The median, over the safepoints that were reached once the process was at its peak. */
double vm_log_safepoint_reach_ns(const ProcessSummary *summary);

/* The phases of a process. The program is taken to run in a tier from when that tier's first
 * code is installed; the compiler's phases are its CPU time. */
double vm_log_start_ns(const ProcessSummary *summary);
double vm_log_interpreting_ns(const ProcessSummary *summary);
double vm_log_running_baseline_ns(const ProcessSummary *summary);
double vm_log_loading_ns(const ProcessSummary *summary);
double vm_log_compiling_ns(const ProcessSummary *summary);
double vm_log_running_compiled_ns(const ProcessSummary *summary);
double vm_log_exiting_ns(const ProcessSummary *summary);

/* All that the process spent on getting code: its compiler or relay, linking and baseline code. */
double vm_log_compile_cpu_ns(const ProcessSummary *summary);

/* The part of the compiling that ended in the second half of the process's life. */
double vm_log_late_compiling_ns(const ProcessSummary *summary);
