#!/bin/bash
# Usage: restore.sh OUT [remember]
# Undoes what a program has done to OUT/tree since it was built, so that each run finds the same
# files: it removes what is new, and copies what has changed or gone from OUT/built again. Exits with
# 3 if there was anything to undo. `remember` notes the tree as it is.
set -euo pipefail
export LC_ALL=C
cd "$1/tree"

list() {
    find . -mindepth 1 \( -type d -printf 'folder %p\0' -o -printf '%s,%T@ %p\0' \) | sort -z
}

if (($# > 1)); then
    list >../tree.list
    rm -rf ../built
    cp -a --reflink=auto . ../built
    exit
fi
list >../tree.now
! cmp -s ../tree.list ../tree.now || exit 0

cut -zd' ' -f2- ../tree.list | sort -z | comm -z -13 - <(cut -zd' ' -f2- ../tree.now | sort -z) |
    xargs -0r rm -rf --
while IFS= read -rd '' file; do
    mkdir -p "${file%/*}"
    cp -aT --remove-destination "../built/$file" "$file"
done < <(comm -z -23 ../tree.list ../tree.now | cut -zd' ' -f2-)
exit 3
