#!/usr/bin/env bats
# A run names neither the home directory nor the user, and its names still lead to the files.

load helpers

# reader DIR [INI LINE...]: a workload that opens its case, and aborts if the file starts with "!".
reader() {
    mkdir -p "$1"
    printf '%s\n' "${@:2}" >"$1/workload.ini"
    cat >"$1/main.c" <<'END'
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
void *workload_setup_case(const char *label) {
    static int first;
    first = getc(fopen(label, "r"));
    if (first == '!') { fprintf(stderr, "bad %s, in %s", label, getenv("HOME")); abort(); }
    return &first;
}
uint64_t run(void *state) {
    volatile int rounds = 200;
    while (rounds > 0) rounds--;
    return (uint64_t)*(int *)state;
}
END
}

# names_nobody TEXT...: no file of the runs holds any TEXT, and no file's name does.
names_nobody() {
    { find results plots; find results plots -type f ! -name '*.png' -exec zcat -f {} +; } >"$BATS_TEST_TMPDIR/all"
    ! grep -F "${@/#/-e}" "$BATS_TEST_TMPDIR/all"
}

@test "paths under the home directory are shown with ~, and work in that form" {
    export HOME=$BATS_TEST_TMPDIR/home/alice
    reader "$HOME/code/reader" "summary = Reads $HOME/a.txt" "cases = $HOME/a.txt, $HOME/bad.txt" \
        "cflags = -I$HOME/include" "libs = -L$HOME/lib -lm"
    printf a >"$HOME/a.txt" && printf '!' >"$HOME/bad.txt"
    printf '%s\n' 'claim = It is small.' 'runtime = aot' "test = binary_size(run/$HOME/a.txt/aot) < 100 MB" \
        'test = binary_size(run/~/a.txt/aot) < 100 MB' >"$HOME/code/reader/claims.ini"
    bench=(aotjit bench "$HOME/code/reader" --quick --min-time 0.001 --processes 2 --name first
        --variants "jit:cache=$HOME/cache,aot" --filter "$HOME/")
    run -1 "${bench[@]}"
    [[ $output != *"has no case"* ]]
    # shellcheck disable=SC2088
    cells size variant | lines_are {'~/a.txt','~/bad.txt'}' '{'jit:cache=~/cache',aot}
    grep -q '^reader,aot,holds,' results/first/findings.csv

    rm results/first/samples/00001.json.gz
    run -1 "${bench[@]}" --resume
    says '2 cells are kept'
    run -0 aotjit compare results/first results/first
    names_nobody alice "$BATS_TEST_TMPDIR"

    command=$(grep -o -m1 'aotjit run [^<]*' plots/first/index.html | sed "s/&apos;\|&#39;\|&#x27;/'/g")
    run -1 bash -c "$command"
    says "bad $HOME/bad.txt"
    run -0 bash -c "${command/bad/a} --dry-run"
    says "cache=$HOME/cache" " $HOME/a.txt "
    run -0 aotjit check "$HOME/code/reader" --variants aot --filter 'run/~/a'
}

@test "the user's name is hidden in a path outside the home directory, and is no harm as a name" {
    user=$(id -un)
    folder=$BATS_TEST_TMPDIR/scratch/$user
    reader "$folder/reader" "cases = $folder/a.txt, $user"
    printf a | tee "$folder/a.txt" >"$folder/reader/$user"
    printf '%s\n' 'claim = It is small.' 'runtime = aot' "test = binary_size(run/$user/aot) < 100 MB" \
        "test = binary_size(run/$folder/a.txt/aot) < 100 MB" >"$folder/reader/claims.ini"
    run -0 aotjit bench "$folder/reader" --quick --min-time 0.001 --processes 2 --variants aot
    names_nobody "scratch/$user"
    grep -q '^reader,aot,holds,' results/latest/findings.csv
    run -0 aotjit run "$(jq -r '.workloads[0].location' results/latest/run.json)" run \
        "$(cells size | head -1)" --calls 1
    says 0000000000000061
}
