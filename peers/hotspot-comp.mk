SUMMARY = the Java port on HotSpot, compiled before its first call
LANGUAGE = java
# -Xcomp alone would compile the JDK's start-up too, so the workload says which methods it runs.
NEEDS = compile-first.java-options
FLAGS = -Xcomp @$(NEEDS) -XX:CompileCommand=compileonly,Phase::call \
    -XX:CompileCommand=compileonly,Kernels*::call
STEADY_MS = 40
