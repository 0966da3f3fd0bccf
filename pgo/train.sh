#!/bin/bash
# Usage: train.sh OUT HOW 'GENERATE_FLAG...' COMPILER [FLAG...], in a workload's build directory.
# Builds OUT/instrumented, and runs it on each kernel and size for equal time: with equal calls, the
# compiler would take the small sizes for cold code. A run that fails is listed in
# OUT/training-failures, as kernel, size and exit status or "missed", so that its cells fail and the
# others go on. VM_SUPPORT_COMPILER says that COMPILER is aotjit-cc, and names a native one.
set -euo pipefail
# shellcheck source=../harness/inputs.bash
source suite/harness/inputs.bash

name=$1 out=$PWD/$1 how=$2
read -ra generate <<<"$3"
compiler=("${@:4}")

# instrument [FLAG...]
instrument() {
    local support=("${compiler[@]}")
    [[ -z ${VM_SUPPORT_COMPILER:-} ]] || support=("$VM_SUPPORT_COMPILER" -fPIE -DVM_PROFILE)
    rm -rf "$out"
    mkdir "$out"
    suite/harness/compile.sh harness "$name/profile.o" "${support[@]}" -O0 -fno-lto -w \
        -D_GNU_SOURCE ${1:+-DATOMIC_COUNTERS} -Isuite suite/pgo/profile.c
    ALSO_LINK="$out/profile.o"$'\n'"$PROFILE_WRAPS"$'\n'-lpthread suite/harness/compile.sh "$how" \
        "$name/instrumented" "${compiler[@]}" "${generate[@]}" "$@"
}

# train_one KERNEL SIZE: prints what went wrong, if anything.
train_one() {
    local status=0 started=$SECONDS
    : >"$out/report"
    rm -f "$out/flaw"
    as_workload LLVM_PROFILE_FILE="$out/%m.profraw" AOTJIT_FLAW="$out/flaw" \
        ${VM_SUPPORT_COMPILER:+AOTJIT_OPTIONS="save-profile=$out/vm.profile"} \
        timeout --foreground --kill-after=1 "$TIMEOUT_S" \
        "$out/instrumented" train "$1" "$2" "$out/report" "$TRAINING_NS" &>/dev/null || status=$?
    # timeout says 137, not 124, of a process that ignored SIGTERM.
    ((status != 137 || SECONDS - started <= ${TIMEOUT_S%.*})) || status=124
    if [[ -L $out/flaw ]]; then
        readlink "$out/flaw"
    elif [[ $status != 0 || ! -s $out/report ]]; then
        echo $status
    fi
}

# Sets `threaded`, and stops, on finding that the counters must be atomic.
train_all() {
    local kernel size failure
    for kernel in "${kernels[@]}"; do
        for size in "${train[@]}"; do
            failure=$(train_one "$kernel" "$size")
            case $failure in
            '') ;;
            threads) threaded=yes && return ;;
            out-of-space) echo "cannot write the profile: No space left on device" >&2 && exit 1 ;;
            153) echo "training: File size limit exceeded" >&2 && exit 1 ;;
            *) echo "$kernel $size $failure" >>"$out/training-failures" ;;
            esac
        done
    done
}

# Threads lose most of each other's counts unless those are atomic, which is several times slower.
threaded=''
instrument
alone train_all
if [[ $threaded ]]; then
    instrument -fprofile-update=atomic
    alone train_all
fi
