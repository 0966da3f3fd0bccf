#!/bin/sh
# The library. Its examples and manual are the text to train on, and its own source the text to measure.
set -eu
cat examples/gz*.c examples/zran.c doc/*.txt ChangeLog zlib.h >"$1/training.txt"
cat deflate.c inflate.c trees.c gzread.c zlib.h >"$1/measured.txt"
rm gz*.c
cp ./*.c ./*.h "$1"
