# Puts port.js beside the harness, once Node has checked its syntax. Sourced by ../peer.sh.
# shellcheck disable=SC2034,SC2154

port=port.js

compile() {
    cp "$ports"/*.js .
    echo "{\"type\": \"commonjs\", \"cases\": \"$has_cases\"}" >package.json
    "$tool" --check port.js
    cp "$language/harness.js" "$1"
}
