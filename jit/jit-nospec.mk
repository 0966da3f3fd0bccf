SUMMARY = the tiered VM with speculation off
DEFAULT = 70
OPTIONS = speculate=0
