SUMMARY = the tiered VM, from a portable build
DEFAULT = 80
