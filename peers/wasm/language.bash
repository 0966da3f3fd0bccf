# Compiles the workload's C to WebAssembly for WASI. Sourced by ../peer.sh.
# shellcheck disable=SC2034,SC2154
# shellcheck source=../guest/guest.bash
source "$suite/peers/guest/guest.bash"

harness_flags=(-DEMPTY_WARMUP_NS=8000000 -Dfopen=harness_fopen)

# Link-time optimisation makes the workload's files one unit; the harness stays outside it.
link() {
    "${@:2}" -flto "${cflags[@]}" "${sources[@]}" "$language/host.c" "${harness[@]}" "${libs[@]}" \
        -lm -Wl,--stack-first,-z,stack-size=8388608 -o "$1"
}

# WASI lacks threads, processes, signals, setjmp and native libraries. A trial link finds out.
other_obstacle() {
    local log probe='int main(void) { return 0; }'
    if ! "$@" -O0 -x c - -o /dev/null <<<"$probe" 2>/dev/null; then
        echo "clang cannot build for WASI; \`make peer-setup\` installs what it needs"
    elif ! log=$(cd "$directory" && "$@" -O0 "${cflags[@]}" "${sources[@]}" "${libs[@]}" -lm \
        -Wl,--no-gc-sections -o /dev/null -x c - <<<"$probe" 2>&1); then
        echo "it does not build as WebAssembly: $(grep -m1 -o 'error: .*' <<<"$log")"
    fi
}
