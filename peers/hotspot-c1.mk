SUMMARY = the Java port on HotSpot, with its quick compiler alone
LANGUAGE = java
FLAGS = -XX:TieredStopAtLevel=1 $(WITHOUT_C2)
STEADY_MS = 40
