#!/usr/bin/env bats
# The VM's dependencies run one way.

load helpers

setup() {
    cd "$ROOT/jit" || return
}

documented_folders() {
    # shellcheck disable=SC2016 # The backquotes are Markdown's.
    sed -n '/^| `jit\/` | job/,/^$/p' "$ROOT/docs/architecture.md" |
        tail -n +3 | cut -d'|' -f2 | grep -oP '`\K[\w/]+(?=`)'
}

sources() {
    find . -name '*.[ch]' -o -name '*.cpp' -o -name '*.def' | cut -c3-
}

# Prints `FILE INCLUDED_FILE` for each of the project's own includes, relative to jit/.
includes() {
    sources | xargs grep -H '^#include "' | sed -E 's|:#include "(jit/)?([^"]*)".*| \2|'
}

@test "docs/architecture.md lists every folder of jit/ that has sources, and no other" {
    diff <(documented_folders | sort) <(sources | xargs dirname | sort -u)
}

@test "each of the VM's folders includes only those above it in docs/architecture.md" {
    local -A rank
    local folder file included upwards=()
    for folder in $(documented_folders); do
        rank[$folder]=${#rank[@]}
    done
    while read -r file included; do
        ((${rank[${included%/*}]:-1000} <= ${rank[${file%/*}]:--1})) ||
            upwards+=("$file includes $included")
    done < <(includes)
    ((${#upwards[@]} == 0)) || fail "$(printf '%s\n' "${upwards[@]}")"
}

@test "no modules include each other in a circle" {
    includes | sed -E 's/\.(c|h|cpp)\b//g' >"$BATS_TEST_TMPDIR/modules"
    [[ -s $BATS_TEST_TMPDIR/modules ]]
    tsort "$BATS_TEST_TMPDIR/modules" >/dev/null
}
