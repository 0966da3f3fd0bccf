#!/bin/sh
# Two of the libraries, and two of the pictures that come with them.
set -eu
cp stb_image.h stb_image_write.h "$1"
cp data/herringbone/template_simple_caves_2_wide.png "$1/training.png"
cp data/map_01.png "$1/measured.png"
