# Builds, tests and runs the suite; `make help` lists the targets. Every path here is relative,
# so the checkout may be anywhere. Workloads are built by harness/build.mk, not by this file.

ifneq ($(shell uname -s),Linux)
$(error aotjit runs on Linux only)
endif

VERSION := 0.1.0
# Not taken from the environment, where conda sets it to something else.
BUILD := build
PREFIX ?= /usr/local
GCC ?= gcc
ifeq ($(origin CC),default)
CC := $(GCC)
endif
ifeq ($(origin LLVM_CONFIG),undefined)
LLVM_CONFIG := $(shell scripts/find-llvm.sh)
endif
ifneq ($(LLVM_CONFIG),)
override LLVM_CONFIG := $(shell command -v '$(LLVM_CONFIG)')
endif
CFLAGS ?= -O2 -g
WARNINGS := -Wall -Wextra -Wconversion

AOTJIT := $(BUILD)/bin/aotjit
# NEWEST=yes measures with conda-forge's gcc, JDK and Node. The suite itself is built as ever.
NEWEST_DIR ?= $(BUILD)/newest
WITH_TOOLS = $(if $(filter yes,$(NEWEST)),scripts/newest.sh '$(NEWEST_DIR)')
BENCH = $(WITH_TOOLS) $(AOTJIT) bench
$(if $(filter-out yes no,$(NEWEST)),$(error NEWEST is yes or no, not "$(NEWEST)"))
CORE_WORKLOADS := leibniz strings loops matrix
# Goals that install packages first build in a second make, which sees what was installed.
SUBMAKE = $(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc))

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.PHONY: all all-bench full-bench quick calibrate setup programs clean help FORCE

include driver/driver.mk
ifneq ($(LLVM_CONFIG),)
-include jit/vm.mk jit/server/server.mk
endif
include peers/peers.mk
include scripts/install.mk
include tests/tests.mk
include tests/report/report.mk
include tests/vm/vm-tests.mk
include scripts/lint.mk

all: $(AOTJIT) $(DATA_FILES) $(VM_FILES) ## build aotjit and aotjit-cc; installs no packages

all-bench: programs ## set up, build, check, measure and plot; takes ARGS='...'
	@$(SUBMAKE) all
	$(BENCH) $(ARGS)

full-bench: programs ## the same with the extended workloads, which are slow to build
	@$(SUBMAKE) all
	$(BENCH) --all $(ARGS)

quick: setup ## the core workloads as aot, pgo and jit, in under a minute
	@$(SUBMAKE) all
	$(BENCH) $(CORE_WORKLOADS) --variants aot,pgo,jit --quick $(ARGS)

calibrate: setup ## test the figures where the truth is known; CHECKS='known suite' picks what
	@$(SUBMAKE) all
	scripts/calibrate.sh $(AOTJIT) $(BUILD)/calibration $(CHECKS)

setup: ## install the missing packages, unless INSTALL_DEPS=no
	@scripts/setup.sh bench

programs: setup ## fetch the real programs' source from the machine's apt sources
	@scripts/setup.sh programs || true
	@scripts/fetch-programs.sh $(SOURCES) $(dir $(wildcard programs/*/workload.ini))

clean: ## remove everything built; results and plots stay
	rm -rf $(BUILD)

help: ## list these targets
	@sed -n 's/^\([a-z0-9-]*\):.*## \(.*\)/\1|\2/p' $(MAKEFILE_LIST) | \
	    awk -F'|' '{ printf "  make %-16s %s\n", $$1, $$2 }'
