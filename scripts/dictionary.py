#!/usr/bin/env python3
"""Makes the dictionary, and the further words that reverse hangman knows, from Debian's `scowl` package."""

import codecs
import re
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
ASSETS = Path(__file__).resolve().parents[1] / "assets"
UNFIT = Path(__file__).with_name("unfit.rot13")
ENDINGS = "(s|es|d|ed|ing|ings|er|ers|r|rs|ly|y|ier|iest|st|est|ness|ish|ic|ism|ist|ists|ion|ions)?"


def unfit_pattern() -> re.Pattern[str]:
    """A word matches with any common ending; `*` stands for any letters, and `=` first means exactly."""
    patterns: list[str] = []
    for section in UNFIT.read_text().split("\n# ")[1:]:
        listed = section.partition("\n")[2]
        for word in codecs.decode(listed, "rot13").split():
            if word.startswith("="):
                patterns.append(word[1:])
            elif "*" in word:
                patterns.append(word.replace("*", ".*"))
            else:
                stems = {word, word + word[-1], word.removesuffix("e"), re.sub("y$", "i", word)} - {word}
                patterns += [word + ENDINGS, *(stem + "(es|ed|ing|er|ers|est|ion|ions|ness)" for stem in sorted(stems))]
    return re.compile("|".join(patterns))


def words(*sizes: int) -> set[str]:
    """Small letters only, which leaves out names, abbreviations and possessives."""
    files = [SCOWL / f"{kind}-words.{size}" for size in sizes for kind in ("english", "american", "british")]
    text = "".join(file.read_text(errors="replace") for file in files if file.exists())
    return set(re.findall(r"^[a-z]+$", text, re.MULTILINE))


def write(name: str, chosen: set[str]) -> None:
    (ASSETS / name).write_text("".join(word + "\n" for word in sorted(chosen)))
    print(f"{name}: {len(chosen)} words")


def main() -> None:
    unfit = unfit_pattern()
    dealt = {word for word in words(10, 20, 35) if len(word) >= 4 and not unfit.fullmatch(word)}
    write("words/dictionary.tsv", dealt)
    # These are never dealt or shown. They only steer the letters that the computer asks for.
    write("strategy/spellings.txt", {word for word in words(10, 20, 35, 40, 50) - dealt if not unfit.fullmatch(word)})


if __name__ == "__main__":
    main()
