SUMMARY = the Python port on CPython
LANGUAGE = python
# Distributions build theirs with profile feedback; a version manager's usually has none.
TOOL = $(or $(wildcard /usr/bin/python3),python3)
MISSING = $(call not-installed,python3)
