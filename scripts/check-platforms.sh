#!/usr/bin/env bash
# Type-checks the program and its tests for Windows and macOS from any system, with warnings denied. It needs:
#   rustup target add x86_64-pc-windows-gnu aarch64-apple-darwin
#   pip install cargo-zigbuild ziglang
# Zig compiles the C that SQLite and the SSH server's ciphers have, for each system.
set -euo pipefail
cd "$(dirname "$0")/.."

# For MinGW, clippy asks for a `const` that every `thread_local!` already has.
for target in x86_64-pc-windows-gnu aarch64-apple-darwin; do
    cargo-zigbuild clippy --target "$target" --all-targets --locked "$@" -- -D warnings -A clippy::missing_const_for_thread_local
done
