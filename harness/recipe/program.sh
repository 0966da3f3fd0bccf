#!/bin/bash
# Prints a script that does what ../project/build.sh and pgo/train-program.sh do.
# shellcheck disable=SC2016 # it prints shell code
set -euo pipefail
# shellcheck source=recipe.bash
source suite/harness/recipe/recipe.bash

print_tools() {
    local archiver flags
    archiver=$("${compiler[@]}" -print-prog-name=llvm-ar 2>/dev/null) || true
    flags="$ALL_FLAGS $(words "${cflags[@]}" "${libs[@]}")"
    [[ $archiver != /* ]] || flags+=' -Qunused-arguments'
    cat <<END
export out real_path="\$PATH"

# The project's build finds this compiler by any name. Its flags come last, and so win.
mkdir "\$out/tools"
cat >"\$out/tools/cc" <<'END_OF_CC'
#!/bin/sh
PATH=\$real_path
eval 'set -- "\$@"' "\$profile_flags"
exec $(words "${compiler[@]}") "\$@" $flags
END_OF_CC
chmod +x "\$out/tools/cc"
for name in gcc clang c99; do ln -s cc "\$out/tools/\$name"; done
END
    [[ $archiver != /* ]] ||
        echo "for name in ar ranlib nm; do ln -s $(words "${archiver%ar}")\$name \"\$out/tools/\$name\"; done"
}

# The copy leaves out what an earlier build made, and $out itself if that is inside the project.
print_build() {
    cat <<END

# build FLAGS: in a fresh copy of the project.
build() {
    rm -rf "\$out/tree" && mkdir "\$out/tree" && touch "\$out/.aotjit-recipe"
    tar -C $(words "$directory") -ch --exclude-vcs --exclude-tag-all=.aotjit-recipe --exclude=$(words "./$program") \\
        --exclude='*.[oa]' --exclude='*.l[oa]' --exclude='*.so' --exclude='*.so.*' \\
        --exclude=CMakeCache.txt --exclude=CMakeFiles --exclude=config.cache . | tar -C "\$out/tree" -x
END
    [[ -z $package ]] || echo "    cp -R $(words "$suite/sources/$package") \"\$out/tree/upstream\""
    cat <<END
    cd "\$out/tree"
    profile_flags=\$1 PATH="\$out/tools:\$PATH" CC=cc CCACHE_DISABLE=1 sh -c $(words "$(project_build)") >&2
    cd "\$out"
}

END
}

print_training() {
    local size word command saving=''
    [[ $PROFILER != vm ]] || saving='AOTJIT_OPTIONS=save-profile="$out/profile/vm.profile" '
    build_with "$BOTH $GENERATE"
    echo '# Training. What ran during the build is no part of it, and any exit status may be an answer.'
    echo 'rm -rf "$out/profile" && mkdir "$out/profile" && cd "$out/tree"'
    for size in "${train[@]}"; do
        command=()
        for word in "${input:-/dev/null}" "./$program" "${arguments[@]}"; do
            command+=("$(filled_with "$size" "$word")")
        done
        echo "$saving$(words "${command[@]:1}") <$(words "${command[0]}") >/dev/null || true"
    done
    echo "$(in_out "$MERGE") >&2"
}

build_with() {
    local flags
    read -r flags <<<"$(in_out "$1")"
    echo "build $(words "$flags")"
}

begin_recipe
print_tools
print_build
[[ -z $USE ]] || print_training
build_with "$BOTH $USE"
echo "echo \"\$out/tree/\"$(words "$program")"
