# Plain ahead-of-time builds. A variant sets FLAGS, and perhaps COMPILER.

# Link-time optimisation makes the workload's files one unit; the harness stays outside it.
FAMILY_FLAGS = -flto

$(PROGRAM): $(HARNESS)
	$(if $(USES_MODEL),rm -f $(OUT)/branches)
	$(COMPILE) together $@ $(COMPILER) $(ALL_FLAGS) $(if $(USES_MODEL),$(LIST_BRANCHES))
