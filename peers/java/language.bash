# Compiles the workload's .java files with the harness. Sourced by ../peer.sh.
# Words, if there are any, ask for AOT caches, and are the JVM's flags for them.
# shellcheck disable=SC2034,SC2154

port=Port.java
jdk=${tool%/*}
# Long enough for the top tier to compile the kernel, which is when a cache keeps its profile.
training_steady_ns=120000000

other_obstacle() {
    local version
    if [[ ! -x $jdk/javac ]]; then
        echo '{missing}'
    elif (($#)); then
        version=$(tool_version | grep -m1 -oE '[0-9]+' | sed -n 1p)
        ((version >= 25)) || echo "a cache with profiles needs JDK 25, and this is JDK $version;" \
            "set JAVA_HOME, or give make NEWEST=yes"
    fi
}

# Saves the classes that one call loads, already parsed, for later processes to map. A port that
# fails here fails again when it is checked, and gets its message there.
archive_classes() {
    local out=$PWD
    alone as_workload timeout "$TIMEOUT_S" "$tool" "@$out/${kernels[0]}.options" \
        -XX:ArchiveClassesAtExit="$out/classes.jsa" -cp "$out/classes.jar" \
        Harness calls "${kernels[0]}" "${train[0]}" /dev/null 1 &>/dev/null || true
}

# train_caches FLAG...: makes a cache for each kernel, from the sizes that PGO trains on. Failures are
# listed as by pgo/train.sh, so that only that kernel's cells fail.
train_caches() {
    local out=$PWD kernel size status
    for kernel in "${kernels[@]}"; do
        status=0
        as_workload timeout "$TIMEOUT_S" "$tool" "$@" "@$out/$kernel.options" \
            -XX:AOTMode=record -XX:AOTConfiguration="$out/recorded" -cp "$out/classes.jar" \
            Training "$kernel" $training_steady_ns "${train[@]}" &>/dev/null || status=$?
        if ((status == 0)); then
            "$tool" "$@" "@$kernel.options" -XX:AOTMode=create -XX:AOTConfiguration=recorded \
                -XX:AOTCache="$kernel.aot" -cp "$out/classes.jar" >&2
        else
            for size in "${train[@]}"; do echo "$kernel $size $status"; done >>training-failures
        fi
        rm -f recorded
    done
}

compile() {
    local kernel
    fill_in "$language/Kernels.java.in" 'Long.parseLong(size)' >Kernels.java
    for kernel in "${kernels[@]}"; do
        touch "$kernel.options"
        [[ ! -f $ports/$kernel.java-options ]] || cp "$ports/$kernel.java-options" "$kernel.options"
    done
    sed -n '/^--add-modules/p' "$ports"/*.java-options /dev/null >modules
    "$jdk/javac" -J-XX:TieredStopAtLevel=1 -encoding UTF-8 @modules -d classes \
        Kernels.java "$language"/*.java "$ports"/*.java
    "$jdk/jar" --create --no-compress --no-manifest --file classes.jar -C classes .
    if (($# > 1)); then alone train_caches "${@:2}"; else archive_classes; fi
    ln -s classes.jar "$1"
}
