#!/bin/bash
# Usage: train.sh OUT, in a workload's build directory.
# Runs OUT/instrumented on each kernel and size for equal time: with equal calls, the compiler
# would take the small sizes for cold code. A run that fails is listed in OUT/training-failures,
# as kernel, size and exit status, so that its cells fail and the others go on.
set -euo pipefail
# shellcheck source=../harness/inputs.bash
source suite/harness/inputs.bash

out=$PWD/$1
duration_ns=15000000
export LLVM_PROFILE_FILE=$out/%m.profraw
unset GCOV_PREFIX GCOV_PREFIX_STRIP

cd "$directory"
for kernel in "${kernels[@]}"; do
    for size in "${train[@]}"; do
        status=0 started=$SECONDS
        : >"$out/report"
        timeout --foreground --kill-after=1 "$TIMEOUT_S" \
            "$out/instrumented" train "$kernel" "$size" "$out/report" $duration_ns &>/dev/null ||
            status=$?
        # timeout says 137, not 124, of a process that ignored SIGTERM.
        ((status != 137 || SECONDS - started <= ${TIMEOUT_S%.*})) || status=124
        [[ $status == 0 && -s $out/report ]] ||
            echo "$kernel $size $status" >>"$out/training-failures"
    done
done
