# Makes the helpers build hybrids.
# shellcheck disable=SC2034 # The variables are for the files that load this one.

export REAL_CC=${REAL_CC:-$AOTJIT_CC}
export AOTJIT_CC=$VM_TESTS/hybrid/hybrid-cc.sh

# No window opens.
NATIVE=window=2000000000
# One opens at every tick, and closes at the next look.
RESTLESS=window=0
