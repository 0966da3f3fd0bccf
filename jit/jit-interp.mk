SUMMARY = the VM, interpreting only
OPTIONS = mode=interp
