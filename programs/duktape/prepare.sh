#!/bin/sh
# The library in one file, as it is shipped.
set -eu
cp src/duktape.c src/*.h "$1"
