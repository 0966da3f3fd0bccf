/* Tells a kernel that does work from one whose call costs no more than an empty kernel's. */
#pragma once

#include "driver/store/run.h"

/* Gives the status `no-work`, with a message, to those of the group's ok cells that earn it. */
void no_work_mark(Group *group);
