# A workload in git: its commit and source in the run, and `bench --against`.
load helpers

commit() {
    git add --all
    git -c user.name=test -c user.email=test@example.invalid commit --quiet --message "$1"
}

# A repository with the workload w, whose kernel does its work as often as ../times.h says.
repository() {
    git init --quiet .
    printf '%s\n' results plots >.gitignore
    echo '#define TIMES 10' >times.h
    workload w 'variants = aot, aot-o3' "$@" <<'END'
#include "../times.h"
uint64_t run(void *state) {
    uint64_t last = 0;
    for (int i = 0; i < TIMES; i++)
        last = work(state);
    return last;
}
END
    commit first
}

recorded() {
    jq -r "$2" "results/$1/run.json"
}

@test "a run records its workload's commit and source" {
    repository
    brief w --name clean
    [[ $(recorded clean '.workloads[0].commit') == "$(git rev-parse --short=12 HEAD)" ]]
    recorded clean '.workloads[0].sources | keys[]' | lines_are main.c workload.ini
    grep -q 'last = work(state);' plots/clean/workload-w.html
    printf '/* %070000d */\n' 0 >>w/main.c
    brief w --name edited
    [[ $(recorded edited '.workloads[0].commit') == "$(git rev-parse --short=12 HEAD)-dirty" ]]
    grep -q 'too long to be kept' plots/edited/workload-w.html
    good untracked 'variants = aot'
    brief untracked --name untracked
    [[ $(recorded untracked '.workloads[0].commit') == null ]]
}

@test "--against measures both revisions in the same rounds, and leaves the repository as it was" {
    repository
    echo '#define TIMES 40' >times.h
    before=$(find .git -type f -exec cksum {} + | sort)
    PROCESS_LOG=$BATS_TEST_TMPDIR/log run -0 aotjit bench w --against HEAD --name new --quick --processes 4
    says 'took turns in the same rounds' 'aotjit compare results/new-against results/new'
    [[ $(find .git -type f -exec cksum {} + | sort) == "$before" ]]
    [[ $(recorded new-against '.workloads[0].commit') == "$(git rev-parse --short=12 HEAD)" ]]
    # The last round has both variants of both revisions.
    (($(tail -4 "$BATS_TEST_TMPDIR/log" | sort -u | wc -l) == 4))
    run --separate-stderr aotjit compare results/new-against results/new --format json
    jq -e '.comparisons[0] | .same_rounds and (.cells | length == 2 and all(.checksum_changed | not))' <<<"$output"
}

@test "--against copes with other sizes and another result, and resumes both runs" {
    repository 'sizes = 1, 2'
    sed -i 's/1, 2/2, 3/' w/workload.ini
    sed -i 's/return last/return last + 1/' w/main.c
    run -0 brief w --against HEAD --name new
    says 'checksum differs' 'w/run/2 aot '
    cells size | uniq | lines_are 2 3
    rm results/new-against/samples/00001.json.gz
    run -2 brief w --name new --resume
    says '"against" has changed'
    run -0 brief w --against HEAD --name new --resume
    says '4 cells are kept, 4 to go'
    run -1 aotjit compare results/new-against results/new --fail-if-slower 1000
    says 'w/run/1 aot is not in new' 'computes another result'
}

@test "--against builds a whole program from the revision's own files" {
    mkdir project && cd project
    git init --quiet .
    echo 'int puts(const char *); int main(void) { return puts("old") < 0; }' >main.c
    commit first
    sed -i s/old/new/ main.c
    run -0 aotjit bench --against HEAD --processes 1 --variants aot --out .. --name new --build 'cc main.c -o main' -- ./main
    says 'project/main/1 aot: its checksum differs'
}

@test "--against refuses what git does not have, before anything is stored" {
    good outside
    GIT_CEILING_DIRECTORIES=$BATS_TEST_TMPDIR run -2 brief outside --against HEAD
    says '--against "HEAD": outside: git rev-parse'
    repository
    for revision in nonesuch --all ''; do
        run -2 brief w "--against=$revision"
        says "--against \"$revision\": w: git"
    done
    good later
    run -2 brief later --against HEAD
    says 'does not have this workload'
    [[ ! -e results ]]
}
