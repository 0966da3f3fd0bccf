#!/bin/bash
# Prints a script that does what ../compile.sh and pgo/train.sh do.
# shellcheck disable=SC2016,SC2153 # it prints shell code; Make sets the names in capitals
set -euo pipefail
# shellcheck source=recipe.bash
source suite/harness/recipe/recipe.bash

print_harness() {
    cat <<END
suite=$(words "$suite")
cd $(words "$directory")

# The harness has main, which calls the kernels.
for file in "\$suite"/harness/*.c; do
    $GCC -O2 $COMMON_FLAGS -I"\$suite" \\
        $(words "-DKERNELS=$(printf 'KERNEL(%s) ' "${kernels[@]}")" ${has_cases:+-DCASES}) \\
        -c "\$file" -o "\$out/harness-\$(basename "\$file" .c).o"
done
END
}

print_build() {
    local i inputs
    printf '\ncompile() {\n    %s %s "$@"\n}\n' "$(words "${compiler[@]}")" "$ALL_FLAGS${cflags:+ $(words "${cflags[@]}")}"
    echo 'build() {'
    inputs=$(words "${sources[@]}")
    if [[ $HOW == separately ]]; then
        inputs=''
        for i in "${!sources[@]}"; do
            echo "    compile \$profile_flags -c $(words "${sources[i]}") -o \"\$out/$i.o\""
            inputs+="${inputs:+ }\"\$out/$i.o\""
        done
    fi
    echo "    compile $inputs -pie \"\$out\"/harness-*.o \"\$@\" $(words "${libs[@]}" -lm) -o \"\$out/program\""
    echo '}'
}

# Atomic counters are right with threads and without.
print_training() {
    local support='compile -DATOMIC_COUNTERS' generate="$GENERATE -fprofile-update=atomic" saving=''
    case $PROFILER in
    vm) support="$GCC -fPIE -DVM_PROFILE" generate='' saving='AOTJIT_OPTIONS=save-profile="$out/vm.profile" ' ;;
    llvm) saving='LLVM_PROFILE_FILE="$out/%m.profraw" ' ;;
    esac
    cat <<END

# Training. profile.c keeps the set-up out of the profile.
$support -O0 -fno-lto -w -D_GNU_SOURCE -I"\$suite" -c "\$suite/pgo/profile.c" -o "\$out/profile.o"
END
    build_with "$generate" "\"\$out/profile.o\" -lpthread \\"$'\n'"    $PROFILE_WRAPS"
    cat <<END
for kernel in $(words "${kernels[@]}"); do
    for size in $(words "${train[@]}"); do
        $saving"\$out/program" train "\$kernel" "\$size" /dev/null $TRAINING_NS >&2
    done
done
$(in_out "$MERGE") >&2

END
}

# build_with FLAGS [LINK_WORDS]
build_with() {
    if [[ $HOW == separately ]]; then
        echo "profile_flags=$(words "$1")"
        echo "build \$profile_flags${2:+ $2}"
    else
        echo "build${1:+ $1}${2:+ $2}"
    fi
}

begin_recipe
print_harness
print_build
[[ -z $USE ]] || print_training
build_with "$(in_out "$USE")"
echo 'echo "$out/program"'
