SUMMARY = the Java port on GraalVM, whose top tier is the Graal compiler
LANGUAGE = java
TOOL = $(call in-graalvm,bin/java)
MISSING = $(NO_GRAALVM)
FLAGS = $(WITHOUT_C2)
STEADY_MS = 200
