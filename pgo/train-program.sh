#!/bin/bash
# Usage: train-program.sh OUT COMPILER [FLAG...], in a workload's build directory.
# Builds a whole program to write profiles to OUT/profile, and runs it once at each size. Failures
# are listed as by train.sh. VM_PROFILE says that COMPILER is aotjit-cc.
set -euo pipefail
# shellcheck source=../harness/inputs.bash
source suite/harness/inputs.bash

out=$PWD/$1 stopwatch=$PWD/stopwatch restore=$PWD/suite/harness/project/restore.sh
rm -rf "$out/training-failures"
suite/harness/project/build.sh together "$1/instrumented" "${@:2}"
# What ran during the build, such as configure's tests, is no part of the profile.
rm -rf "$out/profile" "$out/instrumented"
directory=$out/tree
[[ -z ${VM_PROFILE:-} ]] || mkdir "$out/profile"

# train_one SIZE: prints what went wrong, if anything. Any exit status may be the program's answer.
train_one() {
    local word words=() wait_status=0
    for word in "${input:-/dev/null}" /dev/null "./$program" "${arguments[@]}"; do
        words+=("$(filled_with "$1" "$word")")
    done
    : >"$out/report"
    "$restore" "$out" || true
    as_workload ${VM_PROFILE:+AOTJIT_OPTIONS="save-profile=$out/profile/vm.profile"} \
        timeout --foreground "$TIMEOUT_S" "$stopwatch" "$out/report" "${words[@]}" &>/dev/null || true
    if ! read -r _ wait_status _ <"$out/report"; then
        echo 124
    elif ((wait_status & 127)); then
        echo $((128 + (wait_status & 127)))
    elif [[ -z $(find "$out/profile" -type f -size +0) ]]; then
        echo unsaved
    fi
}

train_all() {
    local size failure
    for size in "${train[@]}"; do
        failure=$(train_one "$size" 2>/dev/null)
        [[ -z $failure ]] || echo "main $size $failure" >>"$out/training-failures"
    done
}

alone train_all
