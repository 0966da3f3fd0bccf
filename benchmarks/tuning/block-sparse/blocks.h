#ifndef BLOCKS_H
#define BLOCKS_H

/* y += block * x, for a square block stored by rows. */
void block_multiply_add(int size, const double *block, const double *x, double *y);

#endif
