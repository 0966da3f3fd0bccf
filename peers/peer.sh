#!/bin/bash
# Usage: peer.sh LANGUAGE TOOL ACTION [ARGUMENT...], in a workload's build directory.
#
#   obstacle [WORD...]        prints why this peer cannot run the workload, or nothing
#   version                   prints the tool's version
#   inputs [WORD...]          prints everything that a build depends on
#   build PROGRAM [WORD...]   builds PROGRAM, and links the tool beside it as `runtime`
#
# LANGUAGE/language.bash sets `port`, the file that a workload must hold (none if the peer runs the
# C), and defines `compile OUTPUT [WORD...]`. It may redefine `tool_version` and `other_obstacle`.
set -euo pipefail
shopt -s nullglob
# shellcheck source=../harness/inputs.bash
source suite/harness/inputs.bash

suite=$PWD/suite
language=$suite/peers/$1
tool=$(realpath -q -- "$(command -v -- "$2")") || tool=''
action=$3
shift 3

tool_version() { "$tool" --version; }
other_obstacle() { :; }

# fill_in TEMPLATE NUMBER: prints it with each line that holds KERNEL repeated for every kernel.
# SIZE becomes NUMBER, the code that parses the variable `size`, unless the workload has cases.
fill_in() {
    local line kernel size=$2
    [[ -z $has_cases ]] || size=size
    while IFS= read -r line; do
        if [[ $line == *KERNEL* ]]; then
            for kernel in "${kernels[@]}"; do echo "${line//KERNEL/$kernel}"; done
        else
            echo "${line//SIZE/$size}"
        fi
    done <"$1"
}

port=''
# shellcheck source=/dev/null
source "$language/language.bash"

# A workload that borrows all its C from another borrows the port too.
ports=$directory
if [[ $port && ! -f $ports/$port && -z $program ]]; then
    ports=$(cd "$directory" && realpath -- "$(dirname -- "${sources[0]}")")
fi

case $action in
obstacle)
    if [[ $port && ! -f $ports/$port ]]; then
        echo "no port: the workload has no $port"
    elif [[ -z $tool ]]; then
        echo '{missing}'
    else
        other_obstacle "$@"
    fi
    ;;
version)
    [[ -z $tool ]] || tool_version | sed -n 1p
    ;;
inputs)
    echo "$@"
    stat -c '%n %s %Y' -- "$tool"
    find "$suite/harness/" "$suite/peers/" -type f -exec cat {} +
    if [[ $port ]]; then
        cat "$ports"/*."${port##*.}"* </dev/null
    else
        suite/harness/compile.sh preprocess - "$@"
    fi
    ;;
build)
    program=$PWD/$1
    shift
    rm -rf "${program%/*}"
    mkdir "${program%/*}"
    cd "${program%/*}"
    ln -s "$tool" runtime
    # Renamed when complete, so that a killed build leaves nothing that looks finished.
    compile "$program.draft" "$@"
    mv "$program.draft" "$program"
    ;;
esac
