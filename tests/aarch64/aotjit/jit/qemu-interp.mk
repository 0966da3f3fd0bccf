SUMMARY = the VM's interpreter for aarch64, under qemu-user
FLAGS = --target=aarch64-linux-gnu
OPTIONS = mode=interp
LAUNCH = qemu-aarch64 -L /usr/aarch64-linux-gnu {build}/$(PROGRAM)
