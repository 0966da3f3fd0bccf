#!/bin/sh
# Stands in for aotjit-cc, which is REAL_CC, in the VM's tests, and makes hybrids instead.
exec "$REAL_CC" --hybrid "$@"
