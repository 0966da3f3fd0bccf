#!/bin/sh
# The library, without its two commands.
set -eu
rm src/lua.c src/luac.c
cp src/*.c src/*.h "$1"
