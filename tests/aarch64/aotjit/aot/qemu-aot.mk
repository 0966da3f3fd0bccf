SUMMARY = aot for aarch64, under qemu-user
FLAGS = -O2
LAUNCH = qemu-aarch64 -L /usr/aarch64-linux-gnu {build}/$(PROGRAM)
