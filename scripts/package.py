#!/usr/bin/env python3
"""Builds the archive for this system in target/archives/: the program, completions, a man page, the manual and the licences."""

import json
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


def crate_notices(host: str) -> str:
    """The licence of every crate that goes into the program."""
    tree = output("cargo", "tree", "--locked", "--edges", "normal", "--prefix", "none", "--format", "{p}")
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(output("cargo", "metadata", "--locked", "--format-version", "1", "--filter-platform", host))
    notices: list[str] = []
    for crate in metadata["packages"]:
        if crate["source"] and (crate["name"], f"v{crate['version']}") in used:
            notices.append(f"===== {crate['name']} {crate['version']}: {crate['license']} =====")
            for file in sorted(Path(crate["manifest_path"]).parent.iterdir()):
                if file.is_file() and file.name.upper().startswith(("LICEN", "COPY", "NOTICE")):
                    notices.append(file.read_text(encoding="utf-8", errors="replace"))
    return "\n\n".join(notices)


def fill(folder: Path, program: Path, version: str, host: str) -> None:
    for part in ["completions", "licences", "man"]:
        (folder / part).mkdir(parents=True)
    shutil.copy(program, folder)
    shutil.copy(ROOT / "README.md", folder)
    shutil.copy(ROOT / "CHANGELOG.md", folder)
    shutil.copytree(ROOT / "docs", folder / "docs")
    for licence in LICENCES:
        shutil.copy(ROOT / licence, folder / "licences")
    (folder / "licences/CRATES").write_bytes(crate_notices(host).encode())
    (folder / "man/arcade.6").write_bytes(man_page(program, version).encode())
    for shell, name in COMPLETIONS.items():
        (folder / "completions" / name).write_bytes(output(program, "--lang", "en", "completions", shell).encode())


def main() -> None:
    is_windows = sys.platform == "win32"
    output("cargo", "build", "--profile", "dist", "--locked")
    target = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")
    program = target / "dist" / ("arcade.exe" if is_windows else "arcade")
    version = output(program, "--version").split()[-1]
    host = output("rustc", "--print", "host-tuple").strip()
    name = f"arcade-{version}-{host}"
    with tempfile.TemporaryDirectory() as scratch:
        fill(Path(scratch, name), program, version, host)
        print(shutil.make_archive(str(target / "archives" / name), "zip" if is_windows else "gztar", scratch, name))


if __name__ == "__main__":
    main()
