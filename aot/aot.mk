SUMMARY = gcc -O2, portable
DEFAULT = 10
FLAGS = -O2
