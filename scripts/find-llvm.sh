#!/bin/sh
# Prints the llvm-config of a supported LLVM that has its headers and clang, or nothing.
for name in ${LLVM_CONFIG:-llvm-config-19 llvm-config-22 llvm-config-21 llvm-config-20 llvm-config}; do
    path=$(command -v "$name") || continue
    version=$("$path" --version)
    if [ "${version%%.*}" -ge 19 ] && [ -x "$("$path" --bindir)/clang" ] &&
        [ -e "$("$path" --includedir)/llvm-c/Core.h" ]; then
        echo "$path"
        break
    fi
done
