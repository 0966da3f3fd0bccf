#!/usr/bin/env bats

load helpers

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    command -v chromium >/dev/null || skip "chromium is not installed"
}

# open_page DIRECTORY: moves it elsewhere, opens its page, and prints what the console says.
open_page() {
    local moved
    moved=$(mktemp -d "$BATS_TEST_TMPDIR/moved XXXX")
    mv "$1"/* "$moved"
    sed -i "/^<head>/r $BATS_TEST_DIRNAME/probe.html" "$moved/index.html"
    local options=(--headless --disable-gpu --disable-quic --no-first-run --disable-sync
        --disable-background-networking --disable-component-update
        '--host-resolver-rules=MAP * ~NOTFOUND' "--user-data-dir=$moved/profile"
        --enable-logging=stderr --virtual-time-budget=20000 --dump-dom)
    if [ "$EUID" -eq 0 ]; then options+=(--no-sandbox); fi
    timeout 120 chromium "${options[@]}" "file://$moved/index.html" 2>&1 >/dev/null |
        sed -n 's/.*:CONSOLE[^"]*"\(.*\)", source: .*/\1/p'
}

@test "the report opens from anywhere with no error or network, and its tables sort" {
    simulate a --workloads 5 --shift --crash pgo --claims "$CLAIM" --name "<b>&#x '矩\" %41"
    aotjit report results/a
    images=$(find plots/a -name '*.svg' | wc -l)
    run -0 open_page plots/a
    [[ $output =~ ^probe:\ $images\ images\;\ [a-z]+/1\ jit\;\ [a-z]+/100\ jit-nospec$ ]]
}

@test "so does the comparison, and the probe notices what is broken" {
    simulate a
    simulate b --slowdown 8
    aotjit compare results/a results/b
    cp -r plots/compare-a-vs-b broken
    run -0 open_page plots/compare-a-vs-b
    [ "$output" = "probe: 1 images; ; " ]

    rm broken/*.svg
    echo '<script>missing()</script>' >>broken/index.html
    run -0 open_page broken
    says "broken image"
    says "missing is not defined"
}
