#!/usr/bin/env bats
# The experiments' kernels against closed forms, or against the recurrence worked in the shell.

MASK=0xffffffff

# answers WORKLOAD SIZE EXPECTED KERNEL...: each kernel returns EXPECTED on its third call.
answers() {
    local workload=$1 size=$2 expected kernel actual
    printf -v expected %016x "$3"
    for kernel in "${@:4}"; do
        actual=$("$BUILD/bin/aotjit" run "$workload" "$kernel" "$size" --variant aot --calls 3)
        [[ $actual == *"$expected"* ]] || {
            echo "$workload/$kernel/$size gave $actual, not $expected"
            return 1
        }
    done
}

# 0 + 1 + ... + (N - 1)
sum_below() {
    echo $(($1 * ($1 - 1) / 2))
}

@test "modes adds 5% of the limit to every index" {
    local inner=$((50 * 1000 + $(sum_below 1000)))
    answers modes 1000 $((1000 * inner)) run
    answers warmup-steps 1000 $inner inner_sum
}

@test "every loop form adds as many integers" {
    answers loop-forms 100000 $((1000 * $(sum_below 100))) \
        step_one long_index pre_increment post_increment step_in_body
    answers loop-forms 100000 $((2000 * 2 * $(sum_below 50))) step_two
}

@test "the plain sums" {
    answers field-or-local 10000 "$(sum_below 10000)" field local
    answers bounds-checks 4000 "$(sum_below 4000)" unchecked checked checked_prefix
    answers inlining 1000 "$(sum_below 1000)" accessors
    answers null-check 10000 $((3 * $(sum_below 10000))) run
    answers stale-profile 4000 $(($(sum_below 4000) + 2 * $(sum_below 2000))) run
}

@test "the repeated subexpression is a sum of squares" {
    local n=4000
    local squares=$(((n - 1) * n * (2 * n - 1) / 6))
    answers bounds-checks $n $(((9 * squares + 6 * $(sum_below $n) + n) & MASK)) repeated named_once
}

@test "both kinds of reference visit every node once" {
    answers compressed-references 1024 "$(sum_below 1024)" pointers offsets
}

@test "the misaligned array ends one element later" {
    answers alignment 2048 2047 aligned
    answers alignment 2048 2048 misaligned
}

@test "the dot product and the bit count" {
    answers host-cpu 2048 $((2047 * 2048 * 2049 / 3 & MASK)) dot
    answers host-cpu 2048 $((11 * 1024)) count_bits
}

@test "dispatch applies the same operations by pointer and by switch" {
    local total=0 i
    for ((i = 0; i < 1024; i++)); do ((total = (total ^ i) + i % 8 + 1)); done
    answers dispatch 8 $total indirect direct
}

@test "escape analysis folds the same points however they are held" {
    local hash=1 i
    for ((i = 0; i < 100; i++)); do ((hash = ((hash ^ i) * 31 + i + 1) & MASK)); done
    answers escape-analysis 100 $hash no_object local escaping local_locked escaping_locked
}

# mixed SIZE TIMES: the hash of 0 to SIZE - 1, each mixed in TIMES times.
mixed() {
    local hash=0 i
    for ((i = 0; i < $1 * $2; i++)); do : $((hash = ((hash ^ hash >> 5) + i / $2) & MASK)); done
    echo $hash
}

@test "the callees mix once and 256 times" {
    answers inlining 100 "$(mixed 100 1)" small_callee
    answers inlining 3 "$(mixed 3 256)" large_callee
}

@test "the lukewarm function" {
    local value=1 step
    for ((step = 0; step < 16; step++)); do
        ((value = (value ^ (value >> 3 & (1 << 61) - 1)) * 31 + step))
    done
    answers lukewarm 32768 $value run
}

# generated NUMBER SEED: what the generated function of that number returns.
generated() {
    local sum=0 i lane
    for ((i = 0; i < 32; i++)); do
        : $((lane = ($2 + i) * $1 & MASK, sum += lane ^ lane >> 7))
    done
    echo $((sum & MASK))
}

@test "the generated functions are all different and all run" {
    local value=1 number
    for number in {100..129}; do value=$(generated "$number" "$value"); done
    answers one-core 1 "$value" every_function
    answers code-size 10 "$(generated 10 1)" first_function
    answers code-size 100 "$(generated 100 1)" first_function
}
