SUMMARY = the VM, stopping at quick code
OPTIONS = mode=quick
