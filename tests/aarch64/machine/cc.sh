#!/bin/bash
# Stands in for gcc and aotjit-cc, through links that boot.sh makes. It builds for aarch64, and puts
# in each executable's place a script that runs it on the emulated machine.
set -euo pipefail

case ${0##*/} in
gcc) aarch64-linux-gnu-gcc "$@" ;;
*) "$MACHINE/../bin/aotjit-cc" --target=aarch64-linux-gnu "$@" ;;
esac

output=a.out previous=''
for word; do
    [[ $word != -[cESr] && $word != -shared ]] || exit 0
    [[ $previous != -o ]] || output=$word
    previous=$word
done
[[ -f $output ]] || exit 0

output=$(realpath "$output")
mv "$output" "$output.aarch64"
printf '#!/bin/bash\nexec %q %q "$@"\n' "$(dirname "$(realpath "$0")")/run.sh" "$output.aarch64" >"$output"
chmod +x "$output"
