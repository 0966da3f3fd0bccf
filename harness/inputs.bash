# What workload.ini says, for the scripts that build and train a workload. The driver writes the
# values to inputs.sh. With AOTJIT_SIZE set, the build is for that one size.
# shellcheck disable=SC2034

directory='' has_cases='' size_macro=''
sources=() cflags=() libs=() kernels=() train=()
# shellcheck source=/dev/null
source ./inputs.sh

if [[ ${AOTJIT_SIZE:-} ]]; then
    train=("$AOTJIT_SIZE")
    [[ -z $size_macro ]] || cflags+=("-D$size_macro=$AOTJIT_SIZE")
fi
