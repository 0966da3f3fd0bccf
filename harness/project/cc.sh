#!/bin/bash
# Stands in for cc, gcc and the like in a project's own build, through links that build.sh makes.
# Runs the variant's compiler with the variant's flags in place of the project's choice of
# optimisation and target. The project's other flags come later, and so win.
compiler=() compile_flags=() link_flags=() real_path='' real_directory='' tree=''
# shellcheck source=/dev/null
source "${0%/*}/settings.bash"

# The last guard against a build that finds its way back to the project's own directory.
refuse_original() {
    [[ $1/ != "$real_directory"/* || $1/ == "$tree"/* ]] && return
    echo "error: the build would write to $1, and not to its copy of the project" >&2
    exit 1
}
refuse_original "$PWD"

arguments=() links=yes has_input=''
while (($#)); do
    [[ $1 != -o ]] || refuse_original "${2:-}"
    case $1 in
    -Ofast) arguments+=(-ffast-math) ;;
    -O | -O[0-9sgz] | -march=* | -mcpu=* | -mtune=* | -flto | -flto=* | -fno-lto) ;;
    -fprofile-generate* | -fprofile-use* | -fprofile-instr-*) ;;
    -Xlinker | -Xassembler | -Xclang | -o | -x | -I | -L | -D) arguments+=("${@:1:2}") && (($# > 1)) && shift ;;
    -c | -E | -S | -M | -MM | -r | -fsyntax-only) arguments+=("$1") links='' ;;
    -?*) arguments+=("$1") ;;
    *) arguments+=("$1") has_input=yes ;;
    esac
    shift
done
[[ $links && $has_input ]] || link_flags=()
PATH=$real_path exec "${compiler[@]}" "${compile_flags[@]}" "${arguments[@]}" "${link_flags[@]}"
