#ifndef GEOMETRY_H
#define GEOMETRY_H

/* The index of the candidate closest to `point`. Candidates lie one after another. */
int nearest(const float *point, const float *candidates, int count, int dimensions);

#endif
