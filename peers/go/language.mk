TOOL = go
MISSING = $(call not-installed,Go)
LAUNCH = {build}/$(PROGRAM)
LANGUAGE_DESCRIPTION = go build
