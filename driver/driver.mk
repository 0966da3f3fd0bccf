# The `aotjit` program. A new file in a stage's folder needs no edit here.

DRIVER_PACKAGES := gio-2.0 jansson gsl
DRIVER_CPPFLAGS := -std=gnu17 -I. -D_GNU_SOURCE -DAOTJIT_VERSION='"$(VERSION)"' \
    $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(DRIVER_PACKAGES) 2>/dev/null))
DRIVER_LIBS := $(shell pkg-config --libs $(DRIVER_PACKAGES) 2>/dev/null)
DRIVER_SOURCES := $(wildcard driver/*/*.c driver/*/*/*.c)
DRIVER_OBJECTS := $(patsubst %.c,$(BUILD)/obj/%.o,driver/main.c $(DRIVER_SOURCES))

$(AOTJIT): $(DRIVER_OBJECTS)
	@mkdir -p $(@D)
	@echo "  LINK  $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ -o $@ $(DRIVER_LIBS) -lm

# No contraction, so that the same samples give the same report on every CPU.
$(BUILD)/obj/driver/%.o: driver/%.c Makefile driver/driver.mk
	$(if $(DRIVER_LIBS),,$(error a library among $(DRIVER_PACKAGES) is missing; run `make setup`))
	@mkdir -p $(@D)
	@echo "  CC    $<"
	@$(CC) $(DRIVER_CPPFLAGS) $(CPPFLAGS) $(WARNINGS) -ffp-contract=off $(CFLAGS) -MMD -MP -c $< -o $@

-include $(DRIVER_OBJECTS:.o=.d)
