#!/bin/bash
# Usage: count.sh COMMAND...
# Runs a command that prints TAP, and ends with the totals. Fails if it fails, or if no test passed.
set -uo pipefail

"$@" 2>&1 | awk '
    { print; fflush() }
    /^not ok / { failed++ }
    /^ok / { if (tolower($0) ~ /# skip/) skipped++; else passed++ }
    END {
        printf "%d passed, %d failed%s\n", passed, failed, skipped ? ", " skipped " skipped" : ""
        exit failed || !passed
    }'
