SUMMARY = the Java port on HotSpot, with a training run's classes and profiles in its AOT cache
LANGUAGE = java
AOT_CACHE = yes
STEADY_MS = 120
