# clang-format, clang-tidy, the compiler's warnings as errors, and shellcheck, on tests too.

CLANG_FORMAT ?= clang-format-19
CLANG_TIDY ?= clang-tidy-19
FILES = .ci/run $(shell find $(wildcard driver tests $(DATA_FOLDERS)) -type f)
LINT_C = $(filter %.c %.cpp,$(FILES))
LINT_FORMAT = $(filter %.c %.cpp %.h,$(FILES))
LINT_SHELL = $(filter %.sh %.bash %.bats .ci/run,$(FILES))
LINT_FLAGS = $(if $(filter %.cpp,$*),$(VM_CXXFLAGS), \
    $(if $(filter jit/% tests/vm/optimise/%,$*),-I. $(VM_LINT_FLAGS),$(DRIVER_CPPFLAGS))) \
    $(if $(filter programs/%,$*),-isystem /usr/include/lua5.4 -isystem /usr/include/stb)
# The analyser's default depth would take minutes over the whole tree.
ANALYSER_DEPTH := $(addprefix --extra-arg=,-Xclang -analyzer-config -Xclang max-nodes=10000)

.PHONY: lint lint-files lint-format lint-shell format

lint: ## check format, clang-tidy, warnings and shellcheck; FILES='a.c b.sh' picks files
	@scripts/setup.sh bench lint
	@$(SUBMAKE) --keep-going --output-sync lint-files

ifneq ($(filter lint-files,$(MAKECMDGOALS)),)
lint-files: lint-format lint-shell $(addprefix lint-c/,$(LINT_C))
endif

lint-format:
	@$(if $(LINT_FORMAT),$(CLANG_FORMAT) --dry-run --Werror $(LINT_FORMAT))

lint-shell:
	@$(if $(LINT_SHELL),shellcheck --external-sources --source-path=SCRIPTDIR $(LINT_SHELL))

lint-c/%: FORCE
	@$(if $(filter tests/%,$*),,$(CC) $(LINT_FLAGS) $(WARNINGS) -Werror -O2 -S $* -o /dev/null)
	@$(CLANG_TIDY) --quiet $(ANALYSER_DEPTH) $* -- $(LINT_FLAGS) -fno-caret-diagnostics

format: ## reformat the C files, or FILES
	@$(CLANG_FORMAT) -i $(LINT_FORMAT)
