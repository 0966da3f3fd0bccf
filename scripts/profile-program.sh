#!/bin/bash
# Usage: profile-program.sh AOTJIT_CC SOURCES DIR OUT
# Builds the bundled program in DIR for the VM, runs its training case, and leaves the files
# `branches` and `profile` in OUT for the trainer. SOURCES has the packages' code.
set -euo pipefail

compiler=$(realpath "$1") sources=$2 directory=$3 out=$(realpath -m "$4")

setting() {
    sed -nE "s/^$1\s*=\s*//p" "$directory/workload.ini"
}

package=$(setting package) build=$(setting build)
command="./$(setting program) $(setting arguments)"
command=${command//'{case}'/$(setting train)}

rm -rf "$out"
mkdir -p "$out"
trap 'rm -rf "$out/tree"' EXIT
cp -RL "$directory" "$out/tree"
cp -R "$sources/$package" "$out/tree/upstream"
cd "$out/tree"

# Lua would seed its hashes and its sort from addresses and the time, and no two profiles would agree.
cc() {
    "$compiler" -w --save-branches=../branches '-Dluai_makeseed(L)=0' '-Dl_randomizePivot()=0' "$@"
}
eval "$build"
# It hashes pointers too, so addresses are fixed where the system allows that.
fixed=(setarch "$(uname -m)" -R)
"${fixed[@]}" true 2>/dev/null || fixed=()
AOTJIT_OPTIONS=save-profile=profile "${fixed[@]}" sh -c "$command" >/dev/null
mv profile "$out"
