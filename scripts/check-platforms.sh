#!/usr/bin/env bash
# Type-checks the program and its tests for Windows and macOS from any system, with warnings denied. It needs:
#   rustup target add x86_64-pc-windows-msvc aarch64-apple-darwin
# SQLite itself is not built, since that would need a C compiler for each.
set -euo pipefail
cd "$(dirname "$0")/.."

for target in x86_64-pc-windows-msvc aarch64-apple-darwin; do
    cargo clippy --target "$target" --all-targets --no-default-features --locked -- -D warnings
done
