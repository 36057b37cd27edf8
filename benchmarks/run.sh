#!/usr/bin/env bash
# Installs the pinned peers if need be, then runs the benchmark. `--help` lists the options.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)

for program in node npm python tuckbox; do
  command -v "$program" >/dev/null || { echo "$program is not on PATH. Use \`make bench\`." >&2; exit 1; }
done
if [ ! "$here/node_modules/.package-lock.json" -nt "$here/package-lock.json" ]; then
  (cd "$here" && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >&2)
fi
exec node "$here/bench.mjs" "$@"
