# docs/peers.md gives the reason for each flag.
JVM_FLAGS := -Xmn16m -XX:-UseCountedLoopSafepoints -XX:-UsePerfData \
    -XX:CompileCommand=quiet -XX:CompileCommand=dontinline,Kernels*::call
# Tells a port not to use what only C2 makes fast.
WITHOUT_C2 := -Daotjit.without-c2=true

ifneq ($(origin TOOL),file)
TOOL = "$${JAVA_HOME:+$$JAVA_HOME/bin/}java"
MISSING = $(call not-installed,a JDK)
endif
LAUNCH = $(RUNTIME) $(JVM_FLAGS) $(FLAGS) @{build}/$(OUT)/{kernel}.options $(ARCHIVE) \
    -cp {build}/$(OUT)/classes.jar Harness
LANGUAGE_DESCRIPTION = java $(JVM_FLAGS)

ifeq ($(origin AOT_CACHE),file)
# A cache is made with the flags that it is used with. AOTMode=on makes one that cannot be used an
# error, and not a cold start.
BUILD_COMMAND = $(JVM_FLAGS) $(FLAGS)
ARCHIVE = -XX:AOTMode=on -XX:AOTCache={build}/$(OUT)/{kernel}.aot
LANGUAGE_DESCRIPTION += -XX:AOTCache
else
ARCHIVE = -XX:SharedArchiveFile={build}/$(OUT)/classes.jsa
endif
