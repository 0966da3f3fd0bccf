SUMMARY = the Java port in HotSpot's interpreter
LANGUAGE = java
FLAGS = -Xint $(WITHOUT_C2)
