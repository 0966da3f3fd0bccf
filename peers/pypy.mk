SUMMARY = the Python port on PyPy
LANGUAGE = python
TOOL = pypy3
MISSING = $(call not-installed,pypy3)
STEADY_MS = 200
