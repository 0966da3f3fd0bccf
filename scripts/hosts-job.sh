#!/bin/bash
# Usage: hosts-job.sh JOB.tar RUNS
# One host's part of hosts.sh: unpacks the job, runs it, and packs its results and plots as RUNS.
set -euo pipefail

# A function, since bash reads this script from standard input, which must not be read by others.
run_job() {
    local runs=$PWD/$2 status=0
    folder=$(mktemp -d)
    trap 'rm -rf "$folder"' EXIT
    tar -xf "$1" -C "$folder" --no-same-owner
    cd "$folder"
    mapfile -d '' arguments <arguments
    local aotjit=${arguments[0]}
    if [[ ! $aotjit ]]; then
        mkdir sources
        tar -xf sources.tar.gz -C sources --strip-components=1 --no-same-owner
        make --silent -C sources setup
        make --silent -C sources -j"$(nproc)" >/dev/null
        aotjit=$folder/sources/build/bin/aotjit
    fi
    "$aotjit" bench "${arguments[@]:1}" || status=$?
    mkdir -p results plots
    tar -cf "$runs" results plots
    return $status
}

run_job "$@" </dev/null
