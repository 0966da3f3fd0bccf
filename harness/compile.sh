#!/bin/bash
# Usage: compile.sh ACTION OUTPUT COMPILER [FLAG...], in a workload's build directory.
# Adds what workload.ini says to a compiler's command line, so that Make never sees it.
#
#   together    builds the program with one command
#   separately  the same by way of numbered objects, which gcc names its profiles after
#   preprocess  prints the preprocessed sources
#   harness     compiles a file of the harness
#
# ALSO_LINK may hold more words for the linker, one a line.
set -euo pipefail
# shellcheck source=inputs.bash
source suite/harness/inputs.bash

# So that __DATE__ and __TIME__ are the same in every variant, and cause no rebuild.
export SOURCE_DATE_EPOCH=0

action=$1 output=$PWD/$2 home=$PWD
shift 2
# Renamed when complete, so that a killed build leaves nothing that looks finished.
draft=$output.draft

if [[ $action == harness ]]; then
    "$@" -DKERNELS="$(printf 'KERNEL(%s) ' "${kernels[@]}")" ${has_cases:+-DCASES} -c -o "$draft"
    exec mv "$draft" "$output"
fi

# The compiler runs in the workload's directory, where relative paths in cflags and libs start.
compile=("$@" "${cflags[@]}")
[[ $1 != bin/* ]] || compile[0]=$home/$1
harness=(suite/harness/*.c)
harness=("${harness[@]/#suite\/harness/"$home"}")
mapfile -t also_link < <(printf %s "${ALSO_LINK:-}")
link=(-pie "${harness[@]/%.c/.o}" "${also_link[@]}" "${libs[@]}" -lm -o "$draft")
cd "$directory"
[[ $action != preprocess ]] || exec "${compile[@]}" -E -dD "${sources[@]}"

mkdir -p "${output%/*}"
if [[ $action == separately ]]; then
    for i in "${!sources[@]}"; do
        "${compile[@]}" -c "${sources[i]}" -o "${output%/*}/$i.o"
        sources[i]=${output%/*}/$i.o
    done
fi
"${compile[@]}" "${sources[@]}" "${link[@]}"
mv "$draft" "$output"
