#!/bin/bash
# Usage: run.sh PROGRAM [ARGUMENT...]
# Runs PROGRAM on the machine that boot.sh started, with this directory, environment and stack limit,
# and no input. Its output comes when it has ended.
set -euo pipefail
job=$(mktemp -d "$MACHINE/job-XXXXXX")

errors=errors
[[ ! /dev/fd/1 -ef /dev/fd/2 ]] || errors=output
environment=()
for name in $(compgen -e); do
    [[ $name == BATS_* || $name == PATH ]] || environment+=("$name=${!name}")
done

cat >"$job/script" <<END
echo \$\$ >${job@Q}/group
cd ${PWD@Q} && ulimit -S -s $(ulimit -S -s) &&
    (exec env ${environment[*]@Q} ${*@Q} </dev/null >>${job@Q}/output 2>>${job@Q}/$errors)
echo \$? >${job@Q}/status
END
touch "$job"/{output,errors}

# The console's lines are short, so the job goes by its name. Its shell leads a process group.
tell() { echo "cd \"\$shared\"/${MACHINE##*/}/${job##*/} && $*" >"$MACHINE/commands"; }
trap 'tell "kill -KILL -\$(cat group)"; exit 143' TERM
tell "setsid sh script 2>/dev/null &"
until [[ -s $job/status ]]; do
    kill -0 "$QEMU_PID"
    sleep 0.02
done

cat "$job/output"
cat "$job/errors" >&2
status=$(<"$job/status")
rm -r "$job"
exit "$status"
