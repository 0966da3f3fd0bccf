#ifndef SUMS_H
#define SUMS_H

#ifndef SCALE
#define SCALE 1
#endif

long square(long value);
long sum_of_squares(long count);

#endif
