SUMMARY = the Java port on HotSpot, with all its tiers
LANGUAGE = java
STEADY_MS = 120
