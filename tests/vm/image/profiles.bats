#!/usr/bin/env bats
# Stored profiles: what training saves, and what an image makes of it.

load ../helpers

PHASES=$BATS_TEST_DIRNAME/scenarios/phases.c

# train NAME [ARGUMENT...]: adds a run of scenarios/NAME.c to the file `profile`.
train() {
    scenario "$1" save-profile=profile "${@:2}"
}

# image SOURCE [OPTION...]: builds ./image, and leaves what aotjit-cc said in $output.
image() {
    run -0 "$AOTJIT_CC" --image --profile=profile --print-passes --verify-each "$@" -o image
}

# image_matches_gcc NAME [ARGUMENT...]
image_matches_gcc() {
    [[ $(transcript ./image "${@:2}") == "$(transcript "$(built "$1").gcc" "${@:2}")" ]]
}

says() {
    [[ $output == *"$1"* ]] || fail "it did not say \"$1\", but: $output"
}

# calls FUNCTION: over all records.
calls() {
    awk -v name="$1/" '$1 == "function" && index($2, name) == 1 { sum += $3 } END { print sum + 0 }' profile
}

guessed_divisors() {
    sed -n 's/^remainders: guesses a value in remainders: //p' <<<"$output" | tr ' ' '\n' | sort -n | xargs
}

@test "the example in docs/image.md prints what the page says" {
    block() {
        awk -v wanted="$1" '/^```/ { inside = !inside; count += inside; next } inside && count == wanted' \
            "$ROOT/docs/image.md"
    }
    block 1 >digits.c
    PATH=${AOTJIT_CC%/*}:$PATH run -0 bash -e <(block 2)
    diff <(block 3) - <<<"$output"
}

@test "a profile counts the whole run, and its late values get versions too" {
    train phases here 3 5 7 11 13
    [[ $(calls remainders) == 5000 ]]
    grep -q '^counts [0-9]* 500000 5000$' profile
    image "$PHASES"
    [[ $(guessed_divisors) == "3 5 7 11 13" ]]
    image_matches_gcc phases here 13 4 3 -1
}

@test "a site with many values gets no guess" {
    train phases here $(seq 3 60)
    image "$PHASES"
    [[ $(guessed_divisors) == "" ]]
}

@test "forked children add their own counts once, however they end" {
    for how in exit _exit exec; do
        rm -f profile
        train phases "$how" 3 5 7
        [[ $(calls remainders) == 3000 && $(calls main) == 1 ]]
    done
}

@test "runs at the same time all add to one profile" {
    local program
    program=$(built phases).vm
    seq 16 | AOTJIT_OPTIONS=save-profile=profile xargs -P 16 -I{} "$program" here 7 >/dev/null
    [[ $(calls remainders) == 16000 ]]
    image "$PHASES" --fresh-profile
    [[ $(guessed_divisors) == 7 ]]
}

@test "a program can keep its profile to one part of the run" {
    AOTJIT_OPTIONS=save-profile=profile "$(built phases).vm" chosen 3 5 7
    [[ $(calls remainders) == 1000 ]]
    image "$PHASES"
    [[ $(guessed_divisors) == 7 ]]
}

@test "several profiles are merged" {
    train phases here 3
    mv profile other
    train phases here 5
    image "$PHASES" --profile=other
    [[ $(guessed_divisors) == "3 5" ]]
}

@test "the version for one run's width guesses that run's stride and target" {
    train strides 3 20 0
    train strides 8 50 1
    image "$BATS_TEST_DIRNAME/scenarios/strides.c"
    says "sum_rows: versions 1"
    says "sum_rows: guess-branches"
    grep -qE '^sum_rows: guesses a value in sum_rows: (3 8|8 3)$' <<<"$output"
    grep -qE '^sum_rows: guesses a value in sum_rows: (20 50|50 20)$' <<<"$output"
    for words in "3 20 0" "8 50 1" "3 50 0" "8 50 0" "3 20 1" "5 9 1" "0 0 0"; do
        # shellcheck disable=SC2086 # They are three arguments.
        image_matches_gcc strides $words
    done
}

@test "a profile survives edits elsewhere, and a new file with a static of the same name" {
    train phases here 7
    { printf '\n\nint unrelated(void) { return 1; }\n' && cat "$PHASES"; } >edited.c
    printf '%s\n' 'static long remainders(long a) { return a % 3; }' \
        '__attribute__((used)) long other(long a) { return remainders(a); }' >other.c
    image other.c edited.c --fresh-profile
    grep -qE '^remainders[.0-9]*: guesses a value in remainders: 7$' <<<"$output"
}

@test "a stale profile names what changed, and the rest is used" {
    train phases here 7
    sed 's/call < 1000/call < 2000/' "$PHASES" >edited.c
    image edited.c
    says "warning: the profile profile is stale: 1 of its"
    says "(phase)"
    [[ $(guessed_divisors) == 7 ]]
    run -1 "$AOTJIT_CC" --image --profile=profile --fresh-profile edited.c -o refused
    says "error: the profile profile is stale"
    [[ ! -e refused ]]
}

@test "another program's profile, or an empty one, is reported and the image still works" {
    train phases here 7
    echo 'int main(void) { return 3; }' >probe.c
    image probe.c
    says "the profile profile is another program's"
    run -3 ./image
    : >profile
    image probe.c
    says "the profile profile is empty"
}

@test "a missing or damaged profile, or one of another version, is an error that names the place" {
    train phases here 7
    mv profile good
    refuses() {
        run -1 "$AOTJIT_CC" --image --profile=profile "$PHASES" -o image
        says "$1"
        [[ ! -e image ]]
    }
    refuses "No such file"
    sed '1s/1$/2/' good >profile
    refuses "profile:1: the profile is not of version 1"
    sed 's/ 100000 / 100001 /' good >profile
    refuses "profile:$(wc -l <good): the profile is damaged: the checksum is wrong"
    head -n 4 good >profile
    refuses "profile:4: the profile is damaged: it ends in the middle"
    cp "$PHASES" profile
    refuses "profile:1: no profile starts here"
    ln -sf /dev/zero profile
    refuses "profile:1: no profile starts here"
}

@test "a profile may have CRLF line ends, and come through a pipe" {
    train phases here 7
    run -0 "$AOTJIT_CC" --image --profile=<(sed 's/$/\r/' profile) --print-passes "$PHASES" -o image
    [[ $(guessed_divisors) == 7 ]]
}

@test "a build waits for a record that is being added" {
    train phases here 7
    mv profile whole
    local lock
    exec {lock}>profile
    flock "$lock"
    head -n 3 whole >&"$lock"
    (sleep 1 && tail -n +4 whole >&"$lock") 3>&- &
    exec {lock}>&-
    image "$PHASES" --fresh-profile
    [[ $(guessed_divisors) == 7 ]]
}

@test "a profile with any byte changed, or cut short anywhere, is refused" {
    train phases here 7
    mv profile good
    "$AOTJIT_CC" -c "$PHASES" -o phases.o
    local size place
    size=$(wc -c <good)
    RANDOM=1
    for _ in $(seq 20); do
        place=$((1 + RANDOM % (size - 2)))
        head -c $place good >short
        { cat short && printf '%b' "\\x$(printf %x $((128 + RANDOM % 128)))" && tail -c +$((place + 2)) good; } >changed
        for file in short changed; do
            run -1 "$AOTJIT_CC" --image --profile=$file phases.o -o image
            says "error: $file:"
        done
    done
}

@test "save-profile refuses a file that is no profile, or cannot be made, before main" {
    cp "$PHASES" precious.c
    AOTJIT_OPTIONS=save-profile=precious.c run -2 "$(built phases).vm" here 7
    says '"save-profile=precious.c": the file holds something other than a profile'
    cmp "$PHASES" precious.c
    AOTJIT_OPTIONS=save-profile=no/such run -2 "$(built phases).vm" here 7
    says "No such file or directory"
}

@test "a record that does not fit leaves the profile as it was" {
    train phases here 7
    cp profile before
    save_with_little_room() {
        trap '' XFSZ
        AOTJIT_OPTIONS=save-profile=profile prlimit --fsize=$(($(wc -c <before) + 40)) \
            "$(built phases).vm" here 7
    }
    run -0 save_with_little_room
    says "cannot add to the profile"
    cmp before profile
}
