SUMMARY = the tiered VM, on a cache that an earlier process filled
OPTIONS = cache={cache}
PRIME = yes
