SUMMARY = pgo-native, built for each size and trained on that size alone
FLAGS = -O3 $(NATIVE)
PER_SIZE = yes
