# The driver's dependencies run one way.
load helpers

# layered FOLDER PREFIX: of the includes that start with PREFIX, each folder in FOLDER's table has only
# its own and those of the folders above it.
layered() {
    # shellcheck disable=SC2016
    mapfile -t folders < <(sed -n "\,^| \`$1/\` | job,,/^\$/p" "$ROOT/docs/architecture.md" | tail -n +2 |
        cut -d'|' -f2 | grep -oP '`\K\w+(?=`)')
    cd "$ROOT/$1" || return
    printf './%s/\n' "${folders[@]}" | sort | lines_are ./*/ || return
    local allowed=(-e '"harness/turn_protocol.h' -e '"jit/common/jitdump.h')
    for folder in "${folders[@]}"; do
        allowed+=(-e "\"$1/$folder/")
        upwards=$(grep -rE "#include \"$2" "$folder" | grep -vF "${allowed[@]}") || continue
        echo "$upwards" && return 1
    done
    return 0
}

@test "each of the driver's folders includes only those above it in docs/architecture.md" {
    layered driver ''
}

@test "so does each of the report's folders" {
    layered driver/report driver/report/
}
