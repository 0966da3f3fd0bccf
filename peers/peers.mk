# The top-level targets for other runtimes. rules.mk builds their variants.

PEER_WORKLOADS := $(CORE_WORKLOADS) empty modes warmup-steps loop-forms field-or-local
PEERS := hotspot,hotspot-c1,hotspot-interp,hotspot-comp,v8,javascript,go,cpython,pypy
ifneq ($(value GRAALVM_HOME),)
PEERS := $(PEERS),graal,sulong
endif

.PHONY: peer-setup peer-bench

# A peer that cannot be installed is skipped, so the others still run.
peer-setup: setup ## install Debian's JDK, Node, Go, CPython and PyPy
	@scripts/setup.sh peers || echo "Going on; the peers that need these will be skipped." >&2

peer-bench: peer-setup ## measure beside HotSpot, V8 and other runtimes; takes ARGS='...'
	@$(SUBMAKE) all
	$(AOTJIT) bench $(PEER_WORKLOADS) --variants aot,pgo-native,jit,$(PEERS) $(ARGS)
