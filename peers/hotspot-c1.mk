SUMMARY = the Java port on HotSpot, with its quick compiler alone
LANGUAGE = java
FLAGS = -XX:TieredStopAtLevel=1
STEADY_MS = 40
