# What differs for a whole program, which has its own build and no harness. Included by ../build.mk.

COMPILE := suite/harness/project/build.sh
HARNESS := stopwatch
LAUNCH = {program}

stopwatch: suite/harness/project/stopwatch.c
	$(GCC) -O2 -D_GNU_SOURCE $< -o $@.draft
	mv $@.draft $@
