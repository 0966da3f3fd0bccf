/* The CPU on which timed processes start and take their turns. One that has been idle is slow for
 * tens of milliseconds, and two CPUs are seldom equally disturbed, so all use one that stays busy.
 */
#pragma once

#include <stdbool.h>

int shared_cpu_number(void);

/* Makes it busy, unless it was a moment ago. With `must_be_first` it is the first that we may use,
 * which every variant may use too. */
void shared_cpu_prepare(bool must_be_first);

/* Says that our processes have been running on it until now. */
void shared_cpu_note_busy(void);

/* Keeps this thread to it and lets it go again. Start no child between the two. Another CPU may be
 * chosen afterwards if this one was `contended`. */
void shared_cpu_enter(void);
void shared_cpu_leave(bool contended);
