SUMMARY = aot, doing 2% more work
FLAGS = -O2 -DPASSES=51
