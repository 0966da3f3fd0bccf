# For scenarios that must hold in every tier.

# in_every_mode COMMAND STEM [ARGUMENT...]: COMMAND is `scenario` or `matches_gcc`.
in_every_mode() {
    local options
    for options in "" mode=interp "$BASELINE" mode=eager "mode=quick,$REPEATABLE,$TINY" "$STEPPED" \
        "$REPEATABLE,$TINY,stress-deopt=13"; do
        "$1" "$2" "$options" "${@:3}" || return
    done
}

# needs COMMAND...: skips the test unless this machine lets it succeed.
needs() {
    "$@" &>/dev/null || skip "cannot run: $*"
}

# fits WHICH: the recursion of that name in $STEM fits in every mode, and gcc's build does not merely crash alike.
fits() {
    [[ $(transcript "$STEM.gcc" "$1") == *"exit status 0" ]] && in_every_mode matches_gcc "$STEM" "$1"
}
