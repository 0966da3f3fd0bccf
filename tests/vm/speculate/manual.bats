#!/usr/bin/env bats
# The worked example in docs/vm.md does what the page says.

load ../helpers

# block LANGUAGE N: the Nth code block of that language on the page.
block() {
    awk -v fence="\`\`\`$1" -v wanted="$2" '
        /^```/ { inside = !inside; shown = inside && $0 == fence && ++seen == wanted; next }
        shown' "$ROOT/docs/vm.md"
}

# Times and sizes vary.
steady_part() {
    sed -E 's/^ +[0-9]+ //; s/[0-9]+ bytes//'
}

@test "the example prints the page's log and guesses" {
    block c 1 >digits.c
    PATH=$(dirname "$AOTJIT_CC"):$PATH bash -e <(block sh 1) >output 2>&1
    diff <(block "" 1 | steady_part) <(steady_part <output)
    diff <(block "" 3) <(bash -e <(block sh 2))
    grep -q 'srem i64 .*, 10' ir/3-digit_sum.before.ll
    grep -q 'call .*@aotjit_deoptimise' ir/3-digit_sum.before.ll
}
