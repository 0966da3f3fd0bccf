# Compiles the workload's C with GraalVM's clang, which embeds bitcode. Sourced by ../peer.sh.
# shellcheck disable=SC2034,SC2154
# shellcheck source=../guest/guest.bash
source "$suite/peers/guest/guest.bash"

harness_flags=(-DEMPTY_WARMUP_NS=300000000)

link() {
    "${@:2}" "${cflags[@]}" "${sources[@]}" "${harness[@]}" "${libs[@]}" -lm -o "$1"
}

other_obstacle() {
    "$@" --version &>/dev/null || echo '{missing}'
}
