SUMMARY = the VM, optimising each function before its first call
OPTIONS = mode=eager
