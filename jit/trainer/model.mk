# The model behind `aotjit-cc --profile=inferred`. `make` trains it on those of these programs whose
# source has been fetched. The other programs are held out, to judge it by.

MODEL_PROGRAMS := lua sqlite zlib lz4 stb
MODEL := $(VM_LIB)/model
MODEL_SOURCES := $(BUILD)/share/aotjit/sources

fetched-source = $(wildcard $(MODEL_SOURCES)/$(shell sed -nE 's/^package\s*=\s*//p' programs/$1/workload.ini))
LESSONS := $(strip $(foreach name,$(MODEL_PROGRAMS),$(if $(call fetched-source,$(name)),$(BUILD)/model/$(name))))

.PHONY: model

all: $(if $(LESSONS),$(MODEL))

model: programs ## train the model behind --profile=inferred, and show how well it predicts
	@$(SUBMAKE) all
	@test -f $(MODEL) || { echo 'There is no model: none of $(MODEL_PROGRAMS) could be fetched and run.' >&2; false; }
	@cat $(BUILD)/model/validation.txt

$(VM_LIB)/trainer: $(call vm-objects,obj,trainer) \
    $(addprefix $(BUILD)/obj/jit/,infer/model.o image/stored.o ir/arena.o)
	@mkdir -p $(@D)
	@echo "  LINK  $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ -o $@ $$(pkg-config --libs glib-2.0) -lm

$(MODEL): $(addsuffix .log,$(LESSONS)) $(VM_LIB)/trainer
	@echo "  TRAIN $@"
	@lessons=$$(ls -d $(LESSONS) 2>/dev/null); \
	    test -z "$$lessons" || $(VM_LIB)/trainer train $@ $$lessons >$(BUILD)/model/validation.txt

# A program is profiled again only after a change that could alter its branches' traits. One that
# fails must not stop the rest of the suite.
TRAIT_SOURCES := $(filter jit/infer/%.c jit/cc/prepare/%.c jit/image/keys.c,$(VM_SOURCES))
define lesson-rule
$1.log: $(call fetched-source,$(notdir $1)) $(wildcard programs/$(notdir $1)/*) $(TRAIT_SOURCES) \
    scripts/profile-program.sh $(BUILD)/share/aotjit/llvm-config | $(VM_FILES)
	@mkdir -p $$(@D)
	@echo "  COUNT $(notdir $1)"
	@scripts/profile-program.sh $(BUILD)/bin/aotjit-cc $(MODEL_SOURCES) programs/$(notdir $1) $1 >$$@ 2>&1 || \
	    { rm -rf $1; echo "Training goes on without $(notdir $1). $$@ says why; remove it to try again." >&2; }
endef
$(foreach lesson,$(LESSONS),$(eval $(call lesson-rule,$(lesson))))
