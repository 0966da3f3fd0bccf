#!/usr/bin/env bats

load helpers

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    command -v chromium >/dev/null || skip "chromium is not installed"
}

browse() {
    local options=(--headless --disable-gpu --disable-quic --no-first-run --disable-sync
        --disable-background-networking --disable-component-update
        '--host-resolver-rules=MAP * ~NOTFOUND' "--user-data-dir=$BATS_TEST_TMPDIR/profile"
        --enable-logging=stderr --virtual-time-budget=20000)
    if [ "$EUID" -eq 0 ]; then options+=(--no-sandbox); fi
    timeout 120 chromium "${options[@]}" "$@" 2>&1 >/dev/null |
        sed -n 's/.*:CONSOLE[^"]*"\(.*\)", source: .*/\1/p'
}

# open_pages DIRECTORY [OPTION...]: moves it elsewhere, opens each page as wide as a laptop and as a
# phone, and prints what probe.html and the console say.
open_pages() {
    local moved page
    moved=$(mktemp -d "$BATS_TEST_TMPDIR/moved XXXX")
    mv "$1"/* "$moved"
    for page in "$moved"/*.html; do
        sed -i "/^<head>/r $BATS_TEST_DIRNAME/probe.html" "$page"
        printf '<iframe src="%s" width="%s" height="800"></iframe>' "${page##*/}" 1280 "${page##*/}" 390
    done >frames
    mv frames "$moved/frames.html"
    browse --dump-dom "${@:2}" "file://$moved/frames.html"
}

# Nothing but the probe spoke, and it found no fault.
all_is_well() {
    ! grep -qE FAULT <<<"$output" && ! grep -qvE '^[^ ]+\.html@(1280|390): ' <<<"$output"
}

@test "every page opens from anywhere with no error or network, on a phone too, and its tables sort and filter" {
    simulate a --workloads 3 --programs 1 --shift --crash pgo --claims "$CLAIM" --name "<b>&#x '矩\" %41"
    aotjit report results/a
    images=$(find plots/a -maxdepth 1 -name '*.svg' | wc -l)
    run -0 open_pages plots/a
    all_is_well
    for width in 1280 390; do
        [ "$(awk -v at="@$width:" 'index($1, at) && $3 == "images," { n += $2 } END { print n }' <<<"$output")" -eq "$images" ]
        grep -qE "@$width: sorted [a-z]+/1 jit; [a-z]+/100 jit-nospec" <<<"$output"
        says "@$width: filtered 6 3 6"
    done
    says "on rgb(255, 255, 255)"
}

@test "the front page of a large run is short, and dark for a reader who likes that" {
    simulate a --workloads 40 --programs 8 --sizes 2 --processes 2 --claims "$CLAIM"
    PATH=/nonexistent aotjit report results/a >/dev/null 2>&1 || true # its pictures have their sizes anyway
    [ "$(wc -c <plots/a/index.html)" -lt 500000 ]
    rm plots/a/{workload-*,cases}.html
    run -0 open_pages plots/a --blink-settings=preferredColorScheme=0
    read -r _ _ _ height _ < <(grep '^index.html@1280: [0-9]* images' <<<"$output")
    [ "$height" -lt $((5 * 720)) ]
    says "on rgb(20, 20, 20)"
}

@test "print has every row and column, and the headings on every sheet" {
    command -v pdftotext >/dev/null || skip "pdftotext is not installed"
    simulate a --sizes 8 --shift
    aotjit report results/a
    browse --print-to-pdf=page.pdf "file://$PWD/plots/a/workload-sim.html"
    pdftotext -layout page.pdf
    [ "$(grep -cE '^\W*(first|second)/[0-9]+ +[a-z]+.* 120' page.txt)" -eq $((2 * 8 * 8)) ]
    [ "$(grep -c 'kernel/size.* memory' page.txt)" -ge 2 ]
    browse --print-to-pdf=cases.pdf "file://$PWD/plots/a/cases.html"
    [ "$(pdftotext -layout cases.pdf - | grep -cE '^\W*sim/.* 0\.[78][0-9]+× +[34]\.[0-9]+×$')" -eq 16 ]
}

@test "a comparison of three runs opens as well, and the probe notices what is broken" {
    simulate a
    simulate b --slowdown 8 --cpu "Another CPU"
    simulate c --crash jit
    aotjit compare results/{a,b,c}
    cp -r plots/compare-a-vs-b-vs-c broken
    run -0 open_pages plots/compare-a-vs-b-vs-c
    all_is_well
    says "index.html@390: 3 images"

    rm broken/all-trend.svg
    sed -i 's/<source [^>]*>//' broken/index.html
    echo '<p style="width: 500px">wide<script>missing()</script>' >>broken/index.html
    run -0 open_pages broken
    says "@1280: FAULT broken image"
    says "@390: FAULT shrunken text"
    says "@390: FAULT wider than the screen"
    says "missing is not defined"
}
