#!/bin/bash
# Prints the llvm-config of a supported LLVM that has its headers and clang, or nothing. An active
# conda environment's comes first, since its compiler cannot link the system's.
candidates=(${CONDA_PREFIX:+"$CONDA_PREFIX/bin/llvm-config"} llvm-config-{19,22,21,20} llvm-config)
[[ -z ${LLVM_CONFIG:-} ]] || candidates=("$LLVM_CONFIG")
for name in "${candidates[@]}"; do
    path=$(command -v "$name") || continue
    version=$("$path" --version)
    if [[ ${version%%.*} -ge 19 && -x $("$path" --bindir)/clang && -e $("$path" --includedir)/llvm-c/Core.h ]]; then
        echo "$path"
        break
    fi
done
