#!/bin/sh
# The library, and two of the documents that its makers time it on.
set -eu
cp expat/lib/*.c expat/lib/*.h "$1"
head -c 2000000 testdata/largefiles/wordnet_glossary-*.rdf >"$1/training.xml"
cp testdata/largefiles/nes96.xml "$1/measured.xml"
