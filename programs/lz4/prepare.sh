#!/bin/sh
# The library. The command's source is the text to train on, and the library's the text to measure.
set -eu
cat programs/*.c programs/*.h doc/*.md >"$1/training.txt"
cat lib/*.c lib/*.h >"$1/measured.txt"
cp lib/lz4.c lib/lz4hc.c lib/*.h "$1"
