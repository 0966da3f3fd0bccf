# Plain ahead-of-time builds. A variant sets FLAGS, and perhaps COMPILER.

# Link-time optimisation makes the workload's files one unit; the harness stays outside it.
FAMILY_FLAGS = -flto

$(PROGRAM): $(HARNESS)
	$(COMPILE) together $@ $(COMPILER) $(ALL_FLAGS)
