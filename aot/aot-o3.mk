SUMMARY = gcc -O3, portable
DEFAULT = 30
FLAGS = -O3
