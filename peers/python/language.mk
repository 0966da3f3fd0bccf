# -I and -S keep the user's and the site's packages from loading at start-up.
PYTHON_FLAGS := -I -S

PROGRAM = $(OUT)/program.pyc
LAUNCH = $(RUNTIME) $(PYTHON_FLAGS) $(FLAGS) {build}/$(PROGRAM)
LANGUAGE_DESCRIPTION = $(notdir $(TOOL)) $(PYTHON_FLAGS)
