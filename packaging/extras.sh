#!/usr/bin/env bash
# Writes the man pages and shell completions that a release ships, into build/.
set -euo pipefail
cd "$(dirname "$0")/.."

mkdir -p build/man build/completions/{bash,zsh,fish}
for program in toolgate toolgate-mcp toolgate-server; do
  go run -tags manual "./cmd/$program" | gzip -9n >"build/man/$program.1.gz"
  go build -o "build/$program" "./cmd/$program"
  "build/$program" completion bash >"build/completions/bash/$program"
  "build/$program" completion zsh >"build/completions/zsh/_$program"
  "build/$program" completion fish >"build/completions/fish/$program.fish"
done
