SUMMARY = gcc -O3 for this CPU, with a profile
DEFAULT = 50
FLAGS = -O3 $(NATIVE)
