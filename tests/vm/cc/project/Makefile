# An ordinary project, which knows nothing of aotjit.
CPPFLAGS = -Iinclude -MMD -MP
CFLAGS = -O2 -Wall

program: main.o libsums.a
	$(CC) $(CFLAGS) main.o -L. -lsums -lm -o $@

libsums.a: sum.o square.o
	$(AR) rcs $@ $^

-include *.d
