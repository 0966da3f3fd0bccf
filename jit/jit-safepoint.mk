SUMMARY = the tiered VM, polling for safepoints in uncounted loops
OPTIONS = safepoints=uncounted
