/* Safepoints: now and then, every thread that comes to a poll is stopped there for a moment. This
 * VM has no collector that needs them; they exist so that their cost can be measured. */
#pragma once

void safepoint_start(void);
