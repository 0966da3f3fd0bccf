#!/bin/bash
# Usage: hosts.sh [--shard] [--name NAME] [--installed PROGRAM] HOST,HOST... [BENCH ARGUMENT...]
#
# Runs `aotjit bench` on each host through GNU parallel, and gathers the runs here as
# results/NAME-1, results/NAME-2, ... with their plots.
#
#   HOST         an ssh login as parallel's --sshlogin takes it; ":" is this machine
#   --shard      divide the cells among the hosts, instead of running all on each
#   --name       default: hosts and the time
#   --installed  each host's own aotjit; without it, this checkout is sent, set up and built there
#
# Workload directories among the arguments are sent along. Hosts need bash, perl and rsync.
set -euo pipefail
here=$(dirname "$(realpath "$0")")

usage() { sed -n '2,/^set /s/^# \?//p' "$0"; }
refuse() { echo "hosts.sh: $1" >&2 && exit 2; }

shard='' installed='' name=hosts-$(date -u +%Y%m%d-%H%M%S)
while [[ ${1:-} == -* ]]; do
    case $1 in
    --shard) shard=yes ;;
    --name) name=${2:?--name needs a value} && shift ;;
    --installed) installed=${2:?--installed needs a value} && shift ;;
    --help) usage && exit ;;
    *) refuse "unknown option $1; options of bench follow the hosts" ;;
    esac
    shift
done
[[ ${1:-} ]] || { usage >&2 && exit 2; }
IFS=, read -r -a hosts <<<"$1"
shift
command -v parallel >/dev/null || refuse "GNU parallel is not installed"
[[ $installed || -e $here/../Makefile ]] || refuse "this copy has no sources to send; give --installed"
for i in $(seq ${#hosts[@]}); do
    [[ ! -e results/$name-$i ]] || refuse "results/$name-$i exists already; choose another --name"
done

stage=$(mktemp -d -t aotjit-hosts.XXXXXX)
trap 'rm -rf "$stage"' EXIT
mkdir "$stage/job"
cp "$here/hosts-job.sh" "$stage/job"
if [[ ! $installed ]]; then
    make --silent -C "$here/.." BUILD="$stage/packed" dist >/dev/null
    mv "$stage"/packed/*.tar.gz "$stage/job/sources.tar.gz"
fi

arguments=()
for argument; do
    if [[ -e $argument/workload.ini ]]; then
        sent=workloads/${#arguments[@]}/$(basename "$(realpath -s -- "$argument")")
        mkdir -p "$stage/job/$sent"
        cp -RL -- "$argument/." "$stage/job/$sent"
        argument=$sent
    fi
    arguments+=("$argument")
done

# The arguments travel in a file, so that no shell on the way reads them.
pids=() stem=$(basename "$stage")
for i in $(seq ${#hosts[@]}); do
    printf '%s\0' "$installed" "${arguments[@]}" --name "$name-$i" ${shard:+--shard "$i/${#hosts[@]}"} \
        >"$stage/job/arguments"
    tar -cf "$stage/$stem-$i.tar" -C "$stage/job" .
    env -C "$stage" parallel --plain --sshlogin "1/${hosts[i - 1]}" --line-buffer --tagstring "[$i]" \
        --transferfile {}.tar --return {}.runs --cleanup \
        'tar -xOf {}.tar ./hosts-job.sh | bash -s {}.tar {}.runs' ::: "$stem-$i" &
    pids+=($!)
done

status=0 runs=()
for i in $(seq ${#hosts[@]}); do
    wait "${pids[i - 1]}" || status=1
    if tar -xf "$stage/$stem-$i.runs" --no-same-owner "results/$name-$i" "plots/$name-$i" 2>/dev/null; then
        runs+=("results/$name-$i")
    else
        echo "hosts.sh: host $i (${hosts[i - 1]}) returned no finished run" >&2
        status=1
    fi
done
((${#runs[@]} == 0)) || echo "Gathered:$(printf ' %q' "${runs[@]}")"
[[ $shard || ${#runs[@]} -lt 2 ]] || echo "Next: aotjit compare$(printf ' %q' "${runs[@]}")"
exit $status
