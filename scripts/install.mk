# What `aotjit` reads at run time, and how it is installed and packed. $(BUILD) is laid out like
# an installed copy (bin, lib, share), so the programs find their files one way in both.

DATA := $(BUILD)/share/aotjit
DATA_FOLDERS := $(wildcard aot pgo jit peers harness scripts share workloads programs benchmarks)
DATA_FILES := $(addprefix $(DATA)/,$(DATA_FOLDERS) commit llvm-config) $(BUILD)/workload-builds
SOURCES := $(DATA)/sources
DIST := aotjit-$(VERSION)

.PHONY: install uninstall dist

$(addprefix $(DATA)/,$(DATA_FOLDERS)):
	@mkdir -p $(@D)
	@ln -sfnr $(@F) $@

$(BUILD)/workload-builds:
	@mkdir -p $@

# $(call text-file,FILE,TEXT): a rule that rewrites FILE only when it does not hold TEXT.
define text-file
$1: $(if $(subst [$2],,[$(file <$1)]),FORCE)
	@mkdir -p $$(@D)
	@echo '$2' >$$@
endef
COMMIT := $(or $(file <.commit),$(if $(wildcard .git),$(shell \
    git describe --always --dirty --abbrev=12 --exclude='*' 2>/dev/null)),unknown)
$(eval $(call text-file,$(DATA)/commit,$(COMMIT)))
$(eval $(call text-file,$(DATA)/llvm-config,$(LLVM_CONFIG)))

# Through the environment, since these paths may hold spaces and quotes.
install uninstall: export ROOT = $(DESTDIR)$(PREFIX)

install: all ## install under PREFIX (default /usr/local); DESTDIR works
	install -d "$$ROOT/bin" "$$ROOT/share/aotjit/jit" "$$ROOT/share/man/man1"
	tar -C $(BUILD) -c --mode=go=rX $(patsubst $(BUILD)/%,%,$(AOTJIT) $(VM_FILES) $(wildcard $(MODEL))) \
	    share/aotjit/commit share/aotjit/llvm-config | \
	    (umask 022 && tar -C "$$ROOT" -x --no-same-owner)
	tar -c --mode=go=rX $(filter-out jit,$(DATA_FOLDERS)) jit/*.mk | \
	    (umask 022 && tar -C "$$ROOT/share/aotjit" -x --no-same-owner)
	! test -d $(SOURCES) || tar -C $(DATA) -c --mode=go=rX sources | \
	    (umask 022 && tar -C "$$ROOT/share/aotjit" -x --no-same-owner)
	install -m 644 docs/*.1 "$$ROOT/share/man/man1"

uninstall: ## remove what `make install` put under PREFIX
	rm -rf "$$ROOT/share/aotjit" "$$ROOT/lib/aotjit"
	rm -f "$$ROOT/bin/aotjit" "$$ROOT/bin/aotjit-cc" "$$ROOT"/share/man/man1/aotjit*.1

dist: $(DATA)/commit ## pack the sources as build/aotjit-VERSION.tar.gz
	tar -czf $(BUILD)/$(DIST).tar.gz --owner=0 --group=0 --numeric-owner --sort=name \
	    --transform='s,^commit$$,.commit,S;s,^,$(DIST)/,S' \
	    $(wildcard Makefile *.md LICENSE* .ci .clang-format .clang-tidy .gitignore docs \
	    driver tests $(DATA_FOLDERS) results/reference) -C $(DATA) commit
	@echo $(BUILD)/$(DIST).tar.gz
