TOOL = node
MISSING = $(call not-installed,Node)
PROGRAM = $(OUT)/program.js
LAUNCH = $(RUNTIME) $(FLAGS) {build}/$(PROGRAM)
LANGUAGE_DESCRIPTION = node
