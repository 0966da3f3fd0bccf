# For peers that run the C itself, under the suite's own harness. Sourced by a language.bash, which
# defines `link OUTPUT COMPILER [FLAG...]` to build the program, in the workload's directory, from
# "${sources[@]}" and "${harness[@]}".
# shellcheck disable=SC2034,SC2154

compile() {
    local output=$1 file harness=()
    shift
    for file in harness/{harness,calls,warm_up,train,kernels}.c peers/guest/activity.c; do
        harness+=("${output%/*}/$(basename "$file" .c).o")
        "$@" "${harness_flags[@]}" -I"$suite" -c "$suite/$file" -o "${harness[-1]}" \
            -DKERNELS="$(printf 'KERNEL(%s) ' "${kernels[@]}")" ${has_cases:+-DCASES}
    done
    (cd "$directory" && link "$output" "$@")
}
