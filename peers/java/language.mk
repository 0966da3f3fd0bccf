# docs/peers.md gives the reason for each flag.
JVM_FLAGS := -Xmn16m -XX:-UseCountedLoopSafepoints -XX:-UsePerfData \
    -XX:CompileCommand=quiet -XX:CompileCommand=dontinline,Kernels*::call
# Tells a port not to use what only C2 makes fast.
WITHOUT_C2 := -Daotjit.without-c2=true

ifneq ($(origin TOOL),file)
TOOL = "$${JAVA_HOME:+$$JAVA_HOME/bin/}java"
MISSING = $(call not-installed,a JDK)
endif
LAUNCH = $(RUNTIME) $(JVM_FLAGS) $(FLAGS) @{build}/$(OUT)/{kernel}.options \
    -XX:SharedArchiveFile={build}/$(OUT)/classes.jsa -cp {build}/$(OUT)/classes.jar Harness
LANGUAGE_DESCRIPTION = java $(JVM_FLAGS)
