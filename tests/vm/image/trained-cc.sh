#!/usr/bin/env bash
# Stands in for aotjit-cc in the VM's differential tests, and makes a trained image instead: it
# builds the program for the VM, runs that on its early rounds, and builds it again.
#
# REAL_CC is aotjit-cc. TRAIN_ARGUMENTS and IMAGE_OPTIONS are words for the run and the second build,
# which adds what its passes did to the file PASSES_LOG.
set -euo pipefail

cc=${REAL_CC:-$(dirname "$0")/../../../build/bin/aotjit-cc}
read -ra arguments <<<"${TRAIN_ARGUMENTS:-}"
read -ra options <<<"${IMAGE_OPTIONS:-}"
output=a.out previous=''
for word; do
    [[ $previous != -o ]] || output=$word
    previous=$word
done

"$cc" "$@"
output=$(realpath "$output")
: >"$output.profile"
# A program that fails here leaves an empty profile, and must fail as an image too.
(
    cd "${output%/*}"
    ulimit -c 0
    EARLY_ROUNDS_ONLY=1 AOTJIT_OPTIONS=save-profile=$output.profile \
        timeout 120 "$output" "${arguments[@]}" </dev/null || true
) &>/dev/null
status=0
"$cc" --image --profile="$output.profile" --verify-each --print-passes "${options[@]}" "$@" \
    2>"$output.passes" || status=$?
cat "$output.passes" >>"${PASSES_LOG:-/dev/null}"
((status == 0)) || cat "$output.passes" >&2
exit $status
