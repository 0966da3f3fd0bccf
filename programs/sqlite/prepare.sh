#!/bin/sh
# The library in one file, as its makers advise.
set -eu
./configure --disable-tcl
make sqlite3.c
cp sqlite3.c sqlite3.h "$1"
