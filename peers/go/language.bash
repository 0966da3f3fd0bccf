# Compiles the workload's .go files with the harness. Sourced by ../peer.sh.
# shellcheck disable=SC2034,SC2154

port=port.go

tool_version() { "$tool" version; }

compile() {
    fill_in "$language/kernels.go.in" 'integer(size)' >kernels.go
    cp "$ports"/*.go "$language/harness.go" .
    # Its own cache, since a build must work without a home directory.
    GOCACHE=$PWD/../go-cache GO111MODULE=off "$tool" build -o "$1" ./*.go
}
