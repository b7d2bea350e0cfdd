#!/usr/bin/env python3
"""Packs the glyphs that the arcade draws large into assets/fonts/.

    npm pack galmuri && tar xzf galmuri-*.tgz
    zcat /usr/share/fonts/X11/misc/9x15B.pcf.gz | pcf2bdf -o package/dist/9x15B.bdf    # Debian's xfonts-base
    scripts/fonts.py package/dist

A packed font is its number of glyphs (2 bytes), an index in code order, and the glyphs. An index entry is a code
(2 bytes) and its glyph's place after the index (3 bytes). A glyph is its advance, width, height, left edge and
bottom edge (a signed byte each), then its pixels, row after row, a bit each. Numbers are big-endian.
"""

import struct
import sys
from collections.abc import Iterator
from pathlib import Path

LATIN = [range(0x20, 0x7F), range(0xA1, 0x250), range(0x1E00, 0x1F00), range(0x2010, 0x2027)]
GREEK_AND_CYRILLIC = [range(0x370, 0x530)]
KANA = [range(0x3001, 0x3003), range(0x3041, 0x3100)]
JAMO = [range(0x3131, 0x3164)]
# At seven pixels a syllable cannot be read, so the small font has none.
SYLLABLES = [range(0xAC00, 0xD7A4)]
HEBREW_AND_ARABIC = [range(0x5D0, 0x700), range(0xFB50, 0xFC00), range(0xFE70, 0xFF00)]
FONTS = {
    "small": ("Galmuri7", LATIN + GREEK_AND_CYRILLIC + KANA + JAMO),
    "medium": ("Galmuri9", LATIN + GREEK_AND_CYRILLIC + KANA + JAMO + SYLLABLES),
    "bold": ("Galmuri11-Bold", LATIN + GREEK_AND_CYRILLIC + KANA + JAMO + SYLLABLES),
    "fixed": ("9x15B", LATIN[:1] + LATIN[3:] + HEBREW_AND_ARABIC),
}


def with_zhe(bdf: str) -> str:
    """Adds the Persian letter ژ, which Fixed lacks. It is ز with three dots in place of one."""
    one_dot, three_dots = "0000\n0000\n0400\n0E00\n0400", "0400\n0E00\n1200\n3F00\n1200"
    for zhe, zain in [(0x698, 0x632), (0xFB8A, 0x632), (0xFB8B, 0xFEB0)]:
        rest = bdf.partition(f"ENCODING {zain}\n")[2].partition("ENDCHAR")[0]
        bdf += f"STARTCHAR zhe\nENCODING {zhe}\n{rest.replace(one_dot, three_dots)}ENDCHAR\n"
    return bdf


def glyphs(bdf: str) -> Iterator[tuple[int, bytes]]:
    for record in bdf.split("STARTCHAR")[1:]:
        head, _, bitmap = record.partition("BITMAP")
        fields = {line.split()[0]: line.split()[1:] for line in head.splitlines()[1:] if line.strip()}
        width, height, left, bottom = map(int, fields["BBX"])
        rows = bitmap.split()[:height]
        while rows and not int(rows[-1], 16):
            rows, bottom = rows[:-1], bottom + 1
        while rows and not int(rows[0], 16):
            rows = rows[1:]
        height, bottom = len(rows), bottom if rows else 0
        bits = "".join(f"{int(row, 16):0{len(row) * 4}b}"[:width] for row in rows)
        pixels = bytes(int(bits[at : at + 8].ljust(8, "0"), 2) for at in range(0, len(bits), 8))
        yield int(fields["ENCODING"][0]), struct.pack("5b", int(fields["DWIDTH"][0]), width, height, left, bottom) + pixels


def pack(bdf: str, wanted: list[range]) -> bytes:
    kept = sorted((code, glyph) for code, glyph in glyphs(bdf) if any(code in codes for codes in wanted))
    index = bytearray()
    data = bytearray()
    for code, glyph in kept:
        index += code.to_bytes(2) + len(data).to_bytes(3)
        data += glyph
    return len(kept).to_bytes(2) + index + data


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for name, (source, wanted) in FONTS.items():
        bdf = (Path(sys.argv[1]) / f"{source}.bdf").read_text()
        if name == "fixed":
            bdf = with_zhe(bdf)
        (Path(__file__).parents[1] / f"assets/fonts/{name}.bin").write_bytes(pack(bdf, wanted))


if __name__ == "__main__":
    main()
