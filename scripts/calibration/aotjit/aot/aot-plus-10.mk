SUMMARY = aot, doing 10% more work
FLAGS = -O2 -DPASSES=55
