SUMMARY = aot, with an unused function that moves the kernels
FLAGS = -O2 -DPADDED
