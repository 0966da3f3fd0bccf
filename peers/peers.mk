# The top-level targets for other runtimes. rules.mk builds their variants.

PEER_WORKLOADS := $(CORE_WORKLOADS) empty modes warmup-steps loop-forms field-or-local
PEERS := hotspot,hotspot-cached,hotspot-c1,hotspot-interp,hotspot-comp,v8,javascript,go,cpython,pypy
ifneq ($(value GRAALVM_HOME),)
PEERS := $(PEERS),graal,sulong
endif

comma := ,
# The others need what WASI lacks, or, like LZ4, give other output when pointers have 32 bits.
WASI_PROGRAMS := expat stb zlib zstd
REFERENCE_PEERS := $(PEER_WORKLOADS) $(addsuffix =v8,$(WASI_PROGRAMS))

.PHONY: peer-setup peer-bench reference reference-report vm-benchmarks

# A peer that cannot be installed is skipped, so the others still run.
peer-setup: setup ## install Debian's JDK, Node, Go, CPython and PyPy
	@scripts/setup.sh peers || echo "Going on; the peers that need these will be skipped." >&2

peer-bench: peer-setup ## measure beside HotSpot, V8 and other runtimes; takes ARGS='...'
	@$(SUBMAKE) all
	$(BENCH) $(PEER_WORKLOADS) --variants aot,pgo-native,jit,$(PEERS) $(ARGS)

# The run is committed, so its samples are packed harder.
reference: NEWEST = yes
reference: peer-setup programs ## measure results/reference again, against the newest gcc, JDK and Node
	@scripts/setup.sh reference
	@$(WITH_TOOLS) true
	@$(SUBMAKE) all
	rm -rf results/reference plots/reference
	$(BENCH) --all --name reference --also $(PEERS) --also-for $(subst $() ,$(comma),$(REFERENCE_PEERS)) $(ARGS)
	advdef -q -z -3 results/reference/samples/*.gz
	cp $(subst docs/pictures,plots/reference,$(wildcard docs/pictures/*.png)) docs/pictures

reference-report: all ## make the reference run's pages, plots and CSV files from its samples
	$(AOTJIT) report results/reference

vm-benchmarks: peer-setup ## the VM beside AOT, PGO and HotSpot on kernels that it was not tuned to
	@$(SUBMAKE) all
	$(BENCH) benchmarks/held-out/*/ --also hotspot $(ARGS)
