SUMMARY = gcc -O2 with a profile, portable
DEFAULT = 20
FLAGS = -O2
