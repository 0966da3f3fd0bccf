include suite/aot/image.mk
SUMMARY = image, with branch weights that a model predicts from the code
COMPILER = bin/aotjit-cc --image --profile=inferred
USES_MODEL = yes
SKIP = $(or $(WHY_NO_VM),$(if $(wildcard $(MODEL)),,$(NO_MODEL)))
