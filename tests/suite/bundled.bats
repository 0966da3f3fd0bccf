# The bundled workloads: which of them run, and the real programs' source from packages.
load helpers

# own_prefix: puts a copy of aotjit first on PATH that has no packages and no workloads.
own_prefix() {
    SHARE=$PWD/prefix/share/aotjit
    mkdir -p prefix/bin "$SHARE/workloads"
    cp "$BUILD/bin/aotjit" prefix/bin
    ln -s "$BUILD"/share/aotjit/{aot,pgo,harness,scripts,share,commit,llvm-config} "$SHARE"
    PATH=$PWD/prefix/bin:$PATH
}

# archive: makes a directory apt's only source. Its package `answer` has a C file that prints 42.
archive() {
    command -v apt-get || skip 'needs apt'
    mkdir -p archive/answer-1.2 apt/parts
    echo 'int puts(const char *); int main(void) { puts("42"); }' >archive/answer-1.2/answer.c
    local file=answer_1.2.orig.tar.gz
    tar -C archive -czf archive/$file answer-1.2
    printf '%s\n' 'Package: answer' 'Binary: answer' 'Version: 1.2-3' 'Directory: .' 'Checksums-Sha256:' \
        " $(sha256sum <archive/$file | cut -d' ' -f1) $(stat -c %s archive/$file) $file" >archive/Sources
    echo "deb [trusted=yes] copy:$PWD/archive ./" >apt/sources.list
    printf 'Dir::Etc::%s "%s";\n' sourcelist "$PWD/apt/sources.list" sourceparts "$PWD/apt/parts" >apt/conf
    export APT_CONFIG=$PWD/apt/conf
    unset INSTALL_DEPS
}

# packaged DIR PACKAGE: a workload that builds in the package's folder.
packaged() {
    mkdir "$1"
    printf '%s\n' "package = $2" 'build = cd upstream && cc answer.c -o ../answer && touch built' \
        'program = answer' 'variants = aot, pgo' >"$1/workload.ini"
}

fetch() {
    "$ROOT/scripts/fetch-programs.sh" "$SHARE/sources" "$@"
}

@test "a package is fetched once and built in a copy, and the run records its version" {
    own_prefix
    archive
    packaged mine answer
    run -0 fetch mine
    says 'GET   answer'
    run -0 fetch mine
    [[ -z $output ]]
    run -0 aotjit run mine main 1
    says 42
    aotjit bench mine --processes 2
    cells status | lines_are ok ok
    [[ $(jq -r .packages.mine results/latest/machine.json) == 'answer 1.2' ]]
    [[ $(ls "$SHARE/sources/answer") == answer.c ]]
}

@test "a changed prepare.sh makes the package again, and a failed one keeps what there was" {
    own_prefix
    archive
    packaged mine answer
    fetch mine
    # shellcheck disable=SC2016 # the script's own argument
    echo 'sed s/42/43/ answer.c >"$1/answer.c"' >mine/prepare.sh
    touch -d yesterday "$SHARE/sources/answer.version"
    fetch mine
    run -0 aotjit run mine main 1
    says 43
    echo 'echo no tool >&2; exit 1' >mine/prepare.sh
    touch -d yesterday "$SHARE/sources/answer.version"
    run -0 fetch mine
    says 'no tool'
    grep -q 43 "$SHARE/sources/answer/answer.c"
}

@test "a package that cannot be had skips its cells, with the reason" {
    own_prefix
    archive
    packaged mine absent
    run -0 aotjit bench mine
    says 'the source of absent has not been fetched' 'make programs'
    INSTALL_DEPS=no fetch mine
    run -0 aotjit bench mine --name forbidden
    says 'INSTALL_DEPS=no'
    fetch mine
    aotjit bench mine --name unknown
    cells status | lines_are skipped skipped
    grep -q 'could not be had: .*find a source package for absent' results/latest/summary.csv
}

@test "the core workloads come first, and the extended ones only with --all or by name" {
    own_prefix
    good "$SHARE/workloads/a" 'set = extended' 'variants = aot'
    good "$SHARE/workloads/b" 'variants = aot'
    good "$SHARE/workloads/c" 'set = core' 'variants = aot'
    aotjit check | grep -o '^./' | lines_are c/ b/
    aotjit check --all | grep -o '^./' | lines_are c/ a/ b/
    aotjit check a | grep -o '^./' | lines_are a/
    good wrong 'set = large'
    run -2 aotjit check wrong
    says 'workload.ini:1' '"extended"'
}

@test "summary.csv says which cases were trained on, and how far each cell is from the best build" {
    good mine 'sizes = 10, 20' 'train = 20' 'variants = aot, pgo, jit-interp'
    brief mine
    cells size trained | uniq | lines_are '10 no' '20 yes'
    cells size variant steady_ns best_aot_speedup | awk '
        $2 != "jit-interp" && (!($1 in best) || $3 < best[$1]) { best[$1] = $3 }
        { size[NR] = $1; time[NR] = $3; ratio[NR] = $4 }
        END { for (i in size) if ((ratio[i] * time[i] / best[size[i]] - 1) ^ 2 > 1e-6) exit 1; exit NR != 6 }'
}

@test "the real programs of make all-bench build, and the JIT gives gcc's answers" {
    run -0 aotjit check lua zlib stb expat --variants aot,jit --filter '/(1|train)$'
    [[ $output != *skipped* ]] || skip 'needs make programs'
    (($(grep -c ', 2 ok$' <<<"$output") == 8))
}
