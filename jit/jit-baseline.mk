SUMMARY = the VM, stopping at baseline code
OPTIONS = mode=baseline
