# Compiles port.py and the harness to bytecode. Sourced by ../peer.sh.
# shellcheck disable=SC2034,SC2154

port=port.py

tool_version() { "$tool" --version | paste -s -d ' '; }

compile() {
    cp "$ports"/*.py .
    cp "$language/harness.py" .
    echo "PARSE_SIZE = $([[ $has_cases ]] && echo str || echo int)" >settings.py
    "$tool" -I -m compileall -q -b . >&2
    rm ./*.py
    mv harness.pyc "$1"
}
