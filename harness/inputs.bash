# What workload.ini says, for the scripts that build and train a workload. The driver writes the
# values to inputs.sh. With AOTJIT_SIZE set, the build is for that one size.
# shellcheck disable=SC2034

directory='' has_cases='' size_macro='' program='' build='' input='' package=''
sources=() cflags=() libs=() kernels=() train=() arguments=()
# shellcheck source=/dev/null
source ./inputs.sh

if [[ ${AOTJIT_SIZE:-} ]]; then
    train=("$AOTJIT_SIZE")
    [[ -z $size_macro ]] || cflags+=("-D$size_macro=$AOTJIT_SIZE")
fi

# filled_with SIZE WORD: prints a word of a whole program's command for that size.
filled_with() {
    local word=${2//'{case}'/'{size}'}
    printf %s "${word//'{size}'/"$1"}"
}

# Prints the command that builds a whole program.
project_build() {
    local files=("${sources[@]/#..\//"$directory/../"}")
    printf %s "${build:-cc ${files[*]@Q} -lm -o ${program@Q}}"
}

# alone COMMAND...: runs it while no other build runs a workload, since they may share files. It
# prints how long it waited, which is no part of the build's cost.
training_lock=$PWD/../training.lock
alone() {
    local asked_us=${EPOCHREALTIME/./}
    {
        flock 9
        echo "waited_us $((${EPOCHREALTIME/./} - asked_us))"
        "$@" 9>&-
    } 9>>"$training_lock"
}

# as_workload [NAME=VALUE...] COMMAND...: runs it where a workload runs, and with the environment
# that aotjit was given, less what would redirect a profile.
as_workload() {
    local name given=()
    for name in "${!AOTJIT_CALLER_@}"; do
        [[ ${!name} != *=* || ${!name} =~ ^(GCOV_|LLVM_PROFILE_|LLVM_VP_) ]] || given+=("${!name}")
    done
    env -i -C "$directory" -- "${given[@]}" PWD="$directory" "$@"
}
