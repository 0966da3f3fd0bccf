#!/bin/sh
# The library. The command's source is the text to train on, and the library's the text to measure.
set -eu
cat programs/*.c programs/*.h doc/*.md tests/*.c >"$1/training.txt"
cat lib/compress/*.c lib/*.h >"$1/measured.txt"
cp -R lib/*.h lib/common lib/compress lib/decompress "$1"
