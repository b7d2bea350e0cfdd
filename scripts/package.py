#!/usr/bin/env python3
"""Builds the archive for this system in target/archives/: the program, completions, a man page, the manual and the licences.

It needs cargo-about. On Linux it also needs Rust's musl target and musl-gcc: see docs/architecture.md.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COMPLETIONS = {"bash": "arcade.bash", "zsh": "_arcade", "fish": "arcade.fish", "powershell": "_arcade.ps1"}
LICENCES = ["LICENSE", "assets/words/SCOWL-LICENSE", "assets/fonts/GALMURI-LICENSE"]


def output(*command: str | Path) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def as_roff(text: str) -> str:
    escaped = text.replace("\\", r"\e").replace("-", r"\-").replace("…", "...")
    return "\n".join(r"\&" + line for line in escaped.splitlines())


def man_page(program: Path, version: str) -> str:
    """Made of the program's own help, so that the two cannot differ."""
    overview = output(program, "--lang", "en", "--help")
    listed = overview.split("Commands:")[1].split("\n\n")[0]
    commands = [name for name in re.findall(r"^  (\w+)", listed, re.MULTILINE) if name != "help"]
    lines = [f'.TH ARCADE 6 "" "tui-arcade {version}"', ".SH NAME", r"arcade \- hangman, number baseball and tennis"]
    lines += [".SH DESCRIPTION", ".nf", as_roff(overview), ".fi", ".SH COMMANDS"]
    for name in commands:
        lines += [f".SS {name}", ".nf", as_roff(output(program, "--lang", "en", name, "--help")), ".fi"]
    lines += [".SH SEE ALSO", "? explains any screen. The manual is in docs/, beside the program."]
    return "\n".join(lines) + "\n"


def write_notices(path: Path, triple: str) -> None:
    """The licence of every crate that goes into the program. It fails on one that about.toml does not accept."""
    output("cargo", "about", "generate", "--locked", "--fail", "--target", triple, "--output-file", path, "scripts/notices.hbs")


def fill(folder: Path, program: Path, version: str, notices: Path) -> None:
    for part in ["completions", "licences", "man"]:
        (folder / part).mkdir(parents=True)
    shutil.copy(program, folder)
    shutil.copy(ROOT / "README.md", folder)
    shutil.copy(ROOT / "CHANGELOG.md", folder)
    shutil.copytree(ROOT / "docs", folder / "docs")
    for licence in LICENCES:
        shutil.copy(ROOT / licence, folder / "licences")
    shutil.copy(notices, folder / "licences")
    (folder / "man/arcade.6").write_bytes(man_page(program, version).encode())
    for shell, name in COMPLETIONS.items():
        (folder / "completions" / name).write_bytes(output(program, "--lang", "en", "completions", shell).encode())


def main() -> None:
    is_windows = sys.platform == "win32"
    host = output("rustc", "--print", "host-tuple").strip()
    # With musl the program is static, and runs on any Linux whatever its C library.
    triple = host.replace("-linux-gnu", "-linux-musl")
    target = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")
    program = target / triple / "dist" / ("arcade.exe" if is_windows else "arcade")
    with tempfile.TemporaryDirectory() as scratch:
        notices = Path(scratch, "CRATES")
        write_notices(notices, triple)
        output("cargo", "build", "--profile", "dist", "--locked", "--target", triple)
        version = output(program, "--version").split()[-1]
        name = f"arcade-{version}-{triple}"
        fill(Path(scratch, name), program, version, notices)
        if triple.endswith("musl"):
            shutil.copy("/usr/share/doc/musl/copyright", Path(scratch, name, "licences/MUSL"))
        print(shutil.make_archive(str(target / "archives" / name), "zip" if is_windows else "gztar", scratch, name))


if __name__ == "__main__":
    main()
