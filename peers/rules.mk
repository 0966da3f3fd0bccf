# Other runtimes, behind the harness's protocol. A variant names its LANGUAGE (a folder here), the
# TOOL that runs or compiles it, as one shell word, and what to say when that is MISSING. Its FLAGS
# go to the tool at launch, so variants that differ in nothing else share one build. It may name one
# more file that it NEEDS in the workload.

not-installed = $1 is not installed; `make peer-setup` installs it
in-graalvm = "$${GRAALVM_HOME:+$$GRAALVM_HOME/$1}"
NO_GRAALVM := GRAALVM_HOME does not name a GraalVM that has it; see docs/peers.md
NODE_TOOL = '$(subst ','\'',$(or $(value NODE),node))'
NO_NODE = $(if $(value NODE),NODE does not name a program by its full path,$(call not-installed,Node))
# Node 20 reads those certificates at start-up, which then takes three times as long.
NODE_ENVIRONMENT := NODE_EXTRA_CA_CERTS=

include suite/peers/$(LANGUAGE)/language.mk

PEER = suite/peers/peer.sh $(LANGUAGE) $(TOOL)
RUNTIME = {build}/$(OUT)/runtime
BUILD_NAME = $(LANGUAGE)
DESCRIPTION = $(strip $(LANGUAGE_DESCRIPTION) $(FLAGS))
LACKING = $(and $(NEEDS),$(if $(wildcard workload/$(NEEDS)),,no port: the workload has no $(NEEDS)))
SKIP = $(or $(LACKING),$(subst {missing},$(MISSING),$(shell $(PEER) obstacle $(BUILD_COMMAND))))
VERSION = $(shell $(PEER) version)
KEY = $(firstword $(shell $(PEER) inputs $(BUILD_COMMAND) 2>&1 | cksum))

ifeq ($(KIND),program)
SKIP = no port: only the variants that compile C can run a whole program
KEY = none
-include suite/peers/$(LANGUAGE)/whole-program.mk
else
$(PROGRAM): $(if $(wildcard $(OUT)/training-failures),FORCE)
	$(PEER) build $@ $(BUILD_COMMAND)
endif
