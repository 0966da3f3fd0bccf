# Setting up, installing, and running on many machines.
load helpers

# A copy of setup.sh whose packages are `here`, which is present, and `gone`, which the stand-in
# for apt-get installs.
stand_ins() {
    mkdir scripts tools
    cp "$ROOT"/scripts/{setup,find-llvm}.sh scripts
    printf '%s\n' 'bench here here here true' 'bench gone gone-rpm gone-conda test -e installed' >scripts/packages.txt
    printf '%s\n' '#!/bin/sh' 'echo "$*" >>apt.log; touch installed' >tools/apt-get
    printf '%s\n' '#!/bin/sh' 'exec "$@"' >tools/sudo
    chmod +x tools/*
    PATH=$PWD/tools:$PATH
    unset INSTALL_DEPS
}

@test "set-up says what it installs, installs only that, and then does nothing" {
    stand_ins
    run -0 scripts/setup.sh bench
    says 'Installing with apt' ': gone'
    [[ $(tail -n 1 apt.log) == install*' --no-install-recommends gone' ]]
    rm apt.log
    run -0 scripts/setup.sh bench
    [[ -z $output && ! -e apt.log ]]
}

@test "with INSTALL_DEPS=no it says what is missing and how to get it" {
    stand_ins
    INSTALL_DEPS=no run -1 scripts/setup.sh bench
    says 'apt-get install gone' 'dnf install gone-rpm' 'conda-forge gone-conda'
    [[ ! -e apt.log ]]
}

@test "the newest tools are fetched once, from conda-forge alone, and chosen for the command" {
    stand_ins
    # shellcheck disable=SC2016 # The stand-ins expand these.
    printf '%s\n' '#!/bin/bash' 'echo "${*:6}" >>fetches; mkdir -p "$5/bin"' \
        'printf "#!/bin/sh\necho new \$*" >"$5/bin/gcc"; chmod +x "$5/bin/gcc"' >tools/micromamba
    chmod +x tools/micromamba
    INSTALL_DEPS=no run -1 "$ROOT/scripts/newest.sh" "new est" true
    says 'INSTALL_DEPS=no forbids'
    for INSTALL_DEPS in yes no; do
        export INSTALL_DEPS
        # shellcheck disable=SC2016
        run -0 "$ROOT/scripts/newest.sh" "new est" sh -c '$GCC x.c; echo "$JAVA_HOME" "$NODE"'
        says 'new --sysroot=/ x.c' "/new est/openjdk/" "/new est/nodejs/bin/node"
    done
    lines_are '--override-channels --channel conda-forge '{gcc,openjdk,nodejs} <fetches
}

@test "a second make does nothing, and on another system make says so at once" {
    make -C "$ROOT" BUILD="$(realpath --relative-to="$ROOT" "$BUILD")" \
        LLVM_CONFIG="$(<"$BUILD/share/aotjit/llvm-config")" --question
    printf '%s\n' '#!/bin/sh' 'echo Darwin' >./uname
    chmod +x uname
    PATH=$PWD:$PATH run -2 make -C "$ROOT" help
    says 'Linux only'
}

@test "the tarball builds without LLVM in a path with spaces, and installs a copy that stands alone" {
    make -C "$ROOT" BUILD="$PWD/packed" dist
    mkdir 'my sources'
    tar -xf packed/aotjit-*.tar.gz -C 'my sources' --strip-components=1
    make -C 'my sources' -j"$(nproc)" install CFLAGS=-O0 LLVM_CONFIG= DESTDIR="$PWD/stage" PREFIX='/my prefix'
    rm -r 'my sources'
    unset LLVM_CONFIG
    run -0 'stage/my prefix/bin/aotjit' bench leibniz --filter 'scalar/1000$' --variants aot,pgo,jit --quick
    cells status | lines_are ok ok skipped
    [[ $(jq -r .commit results/latest/machine.json) == "$(<packed/share/aotjit/commit)" ]]
}

@test "an ordinary user runs an installed copy, JIT included, and writes nothing under the prefix" {
    # bats' own directories are closed to other users.
    place=$(mktemp -d -p /tmp 'aotjit test.XXXXXX')
    chmod 755 "$place"
    (umask 077 && make -C "$ROOT" BUILD="$(realpath --relative-to="$ROOT" "$BUILD")" install PREFIX="$place/prefix")
    install -d -m 777 "$place/home"
    find "$place/prefix" -printf '%p %T@\n' >before
    user=()
    ((EUID != 0)) || user=(setpriv --reuid=65534 --regid=65534 --clear-groups)
    run "${user[@]}" env -i -C "$place/home" HOME="$place/home" PATH="$place/prefix/bin:/usr/bin:/bin" \
        sh -c 'aotjit new mine && aotjit bench mine --variants aot,pgo,clang-pgo,jit --quick --processes 1'
    find "$place/prefix" -printf '%p %T@\n' >after
    mv "$place" moved
    ((status == 0))
    diff before after
    [[ -s moved/prefix/share/man/man1/aotjit.1 && -d moved/home/.cache/aotjit ]]
    cd moved/home
    cells status | uniq -c | lines_are '      8 ok'
}

@test "hosts.sh shards a workload over hosts, and gathers the runs" {
    good 'my plain' 'sizes = 1 2 3'
    run -0 "$ROOT/scripts/hosts.sh" --installed aotjit --shard --name split :,: \
        'my plain' --variants aot,aot-o3 --quick --processes 1
    ln -s split-1 results/latest
    cells size variant | lines_are '1 aot' '1 aot-o3' '3 aot' '3 aot-o3'
    ln -sfn split-2 results/latest
    cells size variant | lines_are '2 aot' '2 aot-o3'
    ls plots/split-{1,2}/index.html
}

@test "hosts.sh runs the whole on each host for compare, and keeps a run with failures" {
    workload half 'sizes = 1 2' <<<'uint64_t run(void *state) { if (work(state) == 200) abort(); return 1; }'
    run -1 "$ROOT/scripts/hosts.sh" --installed aotjit --name whole :,: half --variants aot --quick --processes 1
    says 'aotjit compare results/whole-1 results/whole-2'
    run -0 aotjit compare results/whole-1 results/whole-2
    run -2 "$ROOT/scripts/hosts.sh" --installed aotjit --name whole : half
    says 'exists already'
}
