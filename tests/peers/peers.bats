#!/usr/bin/env bats
# Other runtimes: their checksums equal ours, their harnesses keep the protocol, and a peer that
# cannot run says why.

bats_require_minimum_version 1.5.0

# One variant for each harness.
HARNESSES=(hotspot v8 javascript go cpython)

setup_file() {
    export AOTJIT_BUILD_DIR="$BATS_FILE_TMPDIR/it's a build"
    export HOOKS="$BATS_FILE_TMPDIR/with space/hooks"
    mkdir -p "${HOOKS%/*}"
    cp -r "$BATS_TEST_DIRNAME/hooks" "$HOOKS"
}

aotjit() { "$BUILD/bin/aotjit" "$@"; }

# agree COUNT VARIANTS ARGUMENT...: in COUNT kernels and sizes, all of VARIANTS ran and equal aot.
agree() {
    local variants
    IFS=, read -ra variants <<<"aot,$2"
    run -0 aotjit check --variants "aot,$2" "${@:3}"
    [[ $(grep -c ", ${#variants[@]} ok$" <<<"$output") == "$1" ]]
}

# A copy of the fixture's C alone, as $workload.
copy_without_ports() {
    workload=$BATS_TEST_TMPDIR/copy
    mkdir "$workload"
    cp "$HOOKS"/{hooks.c,three.txt,workload.ini} "$workload"
}

@test "every one of Debian's peers sums Leibniz's series to the same bits" {
    agree 2 hotspot,hotspot-c1,hotspot-interp,v8,javascript,go,cpython,pypy leibniz --filter '/1000$'
}

@test "the Java ports agree with the C" {
    agree 22 hotspot strings loops matrix modes loop-forms field-or-local empty \
        --filter '^(strings|loops).*/100$|^matrix.*/7$|^modes.*/1000$|^(loop-forms|field-or-local)/'
}

@test "HotSpot compiles first only where the workload lists the methods" {
    agree 2 hotspot-comp modes
    run -0 aotjit check empty --variants aot,hotspot-comp
    [[ $output == *"skipped: no port: the workload has no compile-first.java-options"* ]]
}

@test "HotSpot's cache is trained on the training sizes, or is skipped before JDK 25" {
    local version
    version=$("${JAVA_HOME:+$JAVA_HOME/bin/}java" --version | grep -oE '[0-9]+' | sed -n 1p)
    if ((version < 25)); then
        run -0 aotjit check empty --variants aot,hotspot-cached
        [[ $output == *"skipped: a cache with profiles needs JDK 25, and this is JDK $version;"* ]]
        return
    fi
    local trained=$BATS_TEST_TMPDIR/trained
    cp -r "$BATS_TEST_DIRNAME/../../workloads/empty" "$trained"
    printf '%s\n' 'sizes = 1, 2, 3' 'train = 1, 3' >"$trained/workload.ini"
    rm "$trained/claims.ini"
    echo 'final class Port { Port(long size) { if (size == 2) throw new Error(); } long run() { return 0; } }' \
        >"$trained/Port.java"
    agree 2 hotspot-cached "$trained" --filter '/[13]$'
    sed -i 's/size == 2/size == 3/' "$trained/Port.java"
    run -1 aotjit check "$trained" --filter '/1$' --variants aot,hotspot-cached
    [[ $output == *"there is no profile: the training process"* ]]
}

@test "NODE chooses the Node, and the run records its version" {
    cd "$BATS_TEST_TMPDIR"
    agree 1 javascript empty
    # shellcheck disable=SC2016 # The stand-in expands these.
    printf '%s\n' '#!/bin/sh' '[ "$1" != --version ] || exec echo v99.0.0' \
        "[ \"\$2\" != time ] || touch '$PWD/timed'" 'exec node "$@"' >"other node"
    chmod +x "other node"
    NODE="$PWD/other node" run -0 aotjit bench empty --variants javascript --quick --processes 2 --name other
    [[ -e timed && $(jq -r '.variants[0].version' results/other/run.json) == v99.0.0 ]]
    NODE=$PWD/none run -0 aotjit check empty --variants aot,v8
    [[ $output == *"v8: skipped: NODE does not name a program"* ]]
}

@test "the benchmarks' Java ports agree with the C" {
    cd "$BATS_TEST_DIRNAME/../../benchmarks"
    local ports=(*/*/Port.java)
    run -0 --separate-stderr aotjit check --variants aot,hotspot "${ports[@]%/*}"
    # Every line but the last is a kernel at a size.
    [[ $(grep -c ', 2 ok$' <<<"$output") == $((${#lines[@]} - 1)) ]]
}

@test "the core workloads agree as WebAssembly" {
    agree 13 v8 strings loops matrix --filter '/(100|7)$'
}

@test "GraalVM's peers agree" {
    [[ ${GRAALVM_HOME:-} ]] || skip "GRAALVM_HOME is not set"
    agree 1 graal,sulong "$HOOKS" --filter /run/
}

@test "every harness reads cases, resets, shifts and reports on the monotonic clock" {
    # The driver refuses a batch that starts before the launch.
    agree 1 "$(IFS=, && echo "${HARNESSES[*]}")" "$HOOKS" --filter /run/
    for variant in "${HARNESSES[@]}"; do
        local command report=$BATS_TEST_TMPDIR/$variant
        command=$(aotjit run "$HOOKS" run three.txt --variant "$variant" --dry-run)
        bash -c "${command%/dev/stdout*} $report 3000000 200000000"
        [[ $(grep '^checksum' "$report" | xargs) == "checksum 0000000000000004 checksum 000000000000001f" ]]
        [[ $(grep -m1 '^batch' "$report") == *" 1" ]]
        [[ $(grep -cE '^(setup|empty|rss)( [0-9]+)? [1-9][0-9]*$' "$report") == 3 ]]
    done
}

@test "every harness notices a checksum that drifts" {
    for variant in "${HARNESSES[@]}"; do
        run -1 aotjit run "$HOOKS" drifting three.txt --variant "$variant" --calls 5
        [[ $output == *"returned 0000000000000007 and a later one ffffffffffffffff"* ]]
    done
}

@test "an edited port is built again, and a wrong one is a mismatch" {
    copy_without_ports
    cp "$HOOKS/port.py" "$workload"
    agree 1 cpython "$workload" --filter /run/
    sed -i 's/value += 1/value += 2/' "$workload/port.py"
    run -1 aotjit check "$workload" --filter /run/ --variants aot,cpython
    [[ $output == *"cpython returned 0000000000000005 but aot returned 0000000000000004"* ]]
}

@test "a port that does not compile is named with its line" {
    copy_without_ports
    printf 'final class Port {\n    oops\n}\n' >"$workload/Port.java"
    run -1 aotjit check "$workload" --filter /run/ --variants aot,hotspot
    [[ $output == *"hotspot: build-failed"*"Port.java:2: error"* ]]
}

@test "a peer with no port is skipped" {
    copy_without_ports
    run -0 aotjit check "$workload" --filter /run/ --variants aot,hotspot,go,pypy,javascript
    for file in Port.java port.go port.py port.js; do
        [[ $output == *"skipped: no port: the workload has no $file"* ]]
    done
}

@test "a peer that is not installed is skipped" {
    JAVA_HOME=$BATS_TEST_TMPDIR GRAALVM_HOME='' \
        run -0 aotjit check "$HOOKS" --filter /run/ --variants aot,hotspot,graal,sulong
    [[ $output == *"hotspot: skipped: a JDK is not installed"* ]]
    [[ $output == *"graal: skipped: GRAALVM_HOME"* && $output == *"sulong: skipped: GRAALVM_HOME"* ]]
}

@test "C that WebAssembly cannot express is skipped" {
    copy_without_ports
    echo 'int fork(void); int split(void) { return fork(); }' >"$workload/split.c"
    run -0 aotjit check "$workload" --filter /run/ --variants aot,v8
    [[ $output == *"v8: skipped: it does not build as WebAssembly: "*fork* ]]
}

@test "WebAssembly may use hundreds of megabytes" {
    agree 2 v8 "$BATS_TEST_DIRNAME/large"
}

@test "WebAssembly notices other threads with a wasi-libc that has no CPU clocks" {
    local root=$BATS_TEST_DIRNAME/../.. clang
    clang=$("$(<"$BUILD/share/aotjit/llvm-config")" --bindir)/clang
    cd "$BATS_TEST_TMPDIR"
    printf '%s\n' '#include_next <time.h>' '#undef CLOCK_'{PROCESS,THREAD}_CPUTIME_ID >time.h
    echo 'unsigned aotjit_vm_changes(void); int main(void) { while (aotjit_vm_changes() < 10); }' >wait.c
    "$clang" --target=wasm32-wasi -I. wait.c "$root/peers/guest/activity.c" -o wait.wasm
    echo 'const { Worker, isMainThread } = require("node:worker_threads");
          if (isMainThread) new Worker("for (;;);", { eval: true }).unref();' >neighbour.js
    timeout 60 node --no-warnings -r ./neighbour.js "$root/peers/wasm/launch.js" wait.wasm - - - /dev/null
}
