# Compiles the workload's .java files with the harness. Sourced by ../peer.sh.
# shellcheck disable=SC2034,SC2154

port=Port.java
jdk=${tool%/*}

other_obstacle() {
    [[ -x $jdk/javac ]] || echo '{missing}'
}

# Saves the classes that one call loads, already parsed, for later processes to map. A port that
# fails here fails again when it is checked, and gets its message there.
archive_classes() {
    local out=$PWD
    alone as_workload timeout "$TIMEOUT_S" "$tool" "@$out/${kernels[0]}.options" \
        -XX:ArchiveClassesAtExit="$out/classes.jsa" -cp "$out/classes.jar" \
        Harness calls "${kernels[0]}" "${train[0]}" /dev/null 1 &>/dev/null || true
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
    archive_classes
    ln -s classes.jar "$1"
}
