#!/usr/bin/env bats
# Predicted profiles: the trainer, `aotjit-cc --profile=inferred` and the variant image-inferred.

load helpers

# An installation without a model.
own_prefix() {
    MODEL=$PWD/prefix/lib/aotjit/model
    mkdir -p prefix/{bin,lib/aotjit,share}
    cp "$BUILD"/bin/aotjit{,-cc} prefix/bin
    ln -s "$BUILD"/lib/aotjit/{compiler,libruntime.a,trainer} prefix/lib/aotjit
    ln -s "$BUILD/share/aotjit" prefix/share
    PATH=$PWD/prefix/bin:$PWD/prefix/lib/aotjit:$PATH
}

# program DIR TENTHS [FUNCTION]: its loop's test runs 1,001 times and fails once. Its `if` runs 1,000
# times, and holds in that many tenths of them.
program() {
    mkdir -p "$1"
    cat >"$1/main.c" <<END
#include <stdio.h>
#include <stdlib.h>
volatile int total;
void ${3:-add_up}(int tenths) {
    for (int i = 0; i < 1000; i++)
        if (i % 10 < tenths)
            total += i;
}
int main(int argc, char **argv) {
    ${3:-add_up}(atoi(argv[1]));
    printf("%d\n", total);
}
END
    printf '%s\n' 'program = job' 'build = cc main.c -o job' 'arguments = {case}' "cases = $2, 5" \
        "train = $2" >"$1/workload.ini"
}

# lesson NAME TENTHS: makes the directory NAME for the trainer, as `make model` would.
lesson() {
    program "$1-source" "$2"
    echo 'package = none' >>"$1-source/workload.ini"
    mkdir -p sources/none
    "$ROOT/scripts/profile-program.sh" "$BUILD/bin/aotjit-cc" sources "$1-source" "$1"
}

@test "a way's traits follow from the code's structure, whatever its names" {
    cat >a.c <<'END'
#include <stdio.h>
#include <stdlib.h>
int first(int *item, int limit, int other) {
    if (limit > other)
        puts("large");
    if (item)
        *item += 1;
    if (__builtin_expect(limit == 77, 0))
        puts("hinted");
    if (limit == 78)
        abort();
    return 0;
}
int main(int argc, char **argv) { return first(&argc, argc, 2); }
END
    aotjit-cc --save-branches=a.branches a.c -o a
    cut -d' ' -f3- a.branches | lines_are \
        '0.5000 | comes-next calls-at-once passes-text |' \
        '0.6250 | llvm-leans comes-next uses-subject loads stores |' 0.0005 0.0000
    sed 's/first/error/; s/item/failure/; s/large/fatal/' a.c >b.c
    aotjit-cc --save-branches=b.branches b.c -o b
    diff <(cut -d' ' -f2- a.branches) <(cut -d' ' -f2- b.branches)
}

@test "mispredictions are weighted by counts, and each program is judged by a model that never saw it" {
    own_prefix
    lesson often 9
    lesson seldom 1
    # Of 2,001 tests all miss the loop's exit. The opposite lesson misses 900 more, a coin 500, the
    # first way 100 or 900, and the best 100.
    run -0 trainer train both often seldom
    tail -n 3 <<<"$output" | tr -s ' ' | lines_are 'often 45.0% 25.0% 5.0% 5.0%' \
        'seldom 45.0% 25.0% 45.0% 5.0%' 'mean 45.0% 25.0% 25.0% 5.0%'
    trainer train "$MODEL" often
    trainer judge "$MODEL" often/branches often/profile | jq -c '[.[]]' |
        lines_are '[true,0.0505,0.2504,0.0505,0.0505]'
    lesson again 9
    trainer train same again
    cmp "$MODEL" same
}

@test "the trainer finds the weight at which its loss is least" {
    own_prefix
    lesson often 9
    awk '$3 == 0.5 { print $1, $2, $3, "| only |" }' often/branches >one && mv one often/branches
    trainer train "$MODEL" often
    # There the slope is zero: the predicted chance, less the true 0.9, plus the decay's 0.08 w.
    awk '$2 == "only" { slope = 1 / (1 + exp(-$3)) - 0.9 + 0.08 * $3; found = 1 }
         END { exit !found || slope ^ 2 > 1e-8 }' "$MODEL"
    echo 'add_up 3 likely' >>often/branches
    run -1 trainer train "$MODEL" often
    says 'often/branches:2:'
}

@test "opposite models give opposite weights and other code, and both images are right on any input" {
    own_prefix
    for tenths in 1 9; do
        lesson "lesson$tenths" $tenths
        trainer train "$MODEL" "lesson$tenths"
        aotjit-cc --image --profile=inferred --print-passes --verify-each lesson1-source/main.c -o "image$tenths" 2>said
        awk '/predicts/ { print $1, ($5 > $7 ? "likely" : "unlikely") }' said >"weights$tenths"
        for input in 0 1 10; do "./image$tenths" $input; done | lines_are 0 49500 499500
    done
    lines_are 'add_up: unlikely' <weights1
    lines_are 'add_up: likely' <weights9
    run -1 cmp image1 image9
}

@test "a model that is missing, damaged or of another version is refused with the reason" {
    own_prefix
    lesson often 9
    refused() {
        run -1 aotjit-cc --image --profile=inferred often-source/main.c -o image
        says "$MODEL" "$1" 'make model'
        [[ ! -e image && $output != *$'\n'* ]]
    }
    refused 'has not been trained'
    trainer train good often
    sed '1s/1/2/' good >"$MODEL" && refused 'not of version 1'
    sed '2s/.$/x/' good >"$MODEL" && refused 'the checksum is wrong'
    head -n 3 good >"$MODEL" && refused 'cut short'
    : >"$MODEL" && refused 'no model'
}

@test "image-inferred is skipped without a model, and with one it builds kernels and has a recipe" {
    own_prefix
    good mine 'sizes = 10' 'variants = aot, image-inferred'
    run -0 aotjit check mine
    says skipped 'make model'
    lesson often 9
    trainer train "$MODEL" often
    run -0 aotjit check mine
    says '2 ok'
    program whole 9
    aotjit recipe whole image-inferred >recipe.sh
    grep -qe --profile=inferred recipe.sh
    "$(sh recipe.sh)" 1 | lines_are 49500
}

@test "a run judges the model only on a program that it was not trained on, and says which is which" {
    own_prefix
    lesson often 9
    trainer train "$MODEL" often
    program known 9
    program agrees 9 sum
    program differs 1 sum
    for name in known agrees differs; do
        printf '%s\n' 'claim = It misses less.' 'runtime = image' \
            'test = model_misses(main/5/image-pgo) < llvm_misses(main/5/image-pgo)' >$name/claims.ini
    done
    printf '%s\n' 'test = binary_size(main/5/image-inferred) > 1 bytes' >>known/claims.ini
    run -0 brief known agrees differs --variants image-inferred,image-pgo --filter '/5$'
    says 'known/main/5 image-inferred: the model was trained on this'
    [[ $(grep -c 'image-inferred (trained)' <<<"$output") == 1 ]]
    cells workload variant status | grep -c ' ok$' | lines_are 6
    awk -F, 'NR > 1 && $(NF - 1) != "no" { print $1, $4, $(NF - 1) }' results/latest/summary.csv |
        lines_are 'known image-inferred yes'
    run -0 cat results/latest/findings.csv
    says 'known,image,unclear' 'trained on the code of main/5/image-pgo' \
        'trained on the code of main/5/image-inferred' 'agrees,image,holds' 'differs,image,fails' '0.45'
}

@test "the model that make trains has learnt from no held-out program" {
    [[ -f $BUILD/lib/aotjit/model ]] || skip 'needs make model'
    grep -q '^function ' "$BUILD/lib/aotjit/model"
    run -1 grep -E '^function (duk_|ZSTD_|XML_)' "$BUILD/lib/aotjit/model"
}
