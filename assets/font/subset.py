"""Writes the font's two files from Noto Sans CJK. src/ui/font.rs describes the format."""

import sys
from collections import defaultdict
from pathlib import Path

from fontTools.pens.recordingPen import RecordingPen
from fontTools.ttLib import TTCollection

HERE = Path(__file__).parent
# What the code itself writes. These look the same in every language.
SIGNS = {chr(code) for code in range(0x20, 0x7F)} | set("·×–−±★☆←→↑↓")
# Spaces that the source lacks or would draw, with their widths in thousandths of an em.
BLANKS = {"\u202f": 150, "\u200b": 0, "\u2060": 0}
# The forms for a language that names no `@font`.
WESTERN = ""
# Kana, Han and Hangul are most of the font. On a grid of 250 to the em, most steps take one byte,
# and a letter of 100 pixels is still true to a fifth of a pixel.
EAST_ASIAN, COARSE_GRID = range(0x3041, 0xD7A4), 4
MOVE, LINE, CURVE = 0x40, 0x80, 0xC0


def languages():
    """Each one's drawn texts and its facts, by name."""
    for file in (HERE / "../locale").glob("*.txt"):
        lines = [line for line in file.read_text("utf-8-sig").split("\n") if "=" in line]
        pairs = [line.split("=", 1) for line in lines if not line.startswith(("#", "Spoken"))]
        yield {name.strip(): text.strip(" \t\r") for name, text in pairs}


def letters_by_font():
    letters = defaultdict(set)
    letters[WESTERN] |= SIGNS | set((HERE / "../notices.txt").read_text("utf-8")) - {"\n"}
    for texts in languages():
        letters[texts.get("@font", WESTERN)] |= set("".join(texts.values())) - SIGNS - {"\t"}
    return letters


def glyph_names(collection, font):
    """Each letter's glyph. The faces share their glyphs, and differ only in this choice."""
    family = f"Noto Sans CJK {font or 'JP'}"
    faces = [face for face in collection if face["name"].getDebugName(1) == family]
    if not faces:
        sys.exit(f"the source has no face called {family}")
    names = dict(faces[0].getBestCmap())
    if font == WESTERN:
        # The source's ellipsis is on the middle of the line, as East Asia writes it.
        names[ord("…")] = "ellipsis"
    return names


def strokes_of(glyphs, name):
    """A glyph's width, and its outline as (kind, points)."""
    if name == "ellipsis":
        width, stop = strokes_of(glyphs, "cid00015")
        step = width * 9 // 10
        dots = [(kind, [(x + dot * step, y) for x, y in to]) for dot in range(3) for kind, to in stop]
        return width + 2 * step, dots
    pen = RecordingPen()
    glyphs[name].draw(pen)
    kinds = {"moveTo": MOVE, "lineTo": LINE, "curveTo": CURVE}
    return glyphs[name].width, [(kinds[kind], to) for kind, to in pen.value if kind in kinds]


def number(value):
    """LEB128."""
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + number(value >> 7)


def packed(strokes, grid):
    outline, pen = b"", (0, 0)
    for kind, points in strokes:
        steps = []
        for x, y in points:
            to = (round(x / grid), round(y / grid))
            steps += [to[0] - pen[0], to[1] - pen[1]]
            pen = to
        outline += bytes([kind | sum(1 << place for place, step in enumerate(steps) if step)])
        outline += b"".join(number(2 * abs(step) - (step < 0)) for step in steps if step)
    return outline


def main():
    collection = TTCollection(sys.argv[1], lazy=True).fonts
    glyphs, letters = collection[0].getGlyphSet(), letters_by_font()
    fonts = sorted(letters)
    users = defaultdict(int)
    for place, font in enumerate(fonts):
        names = glyph_names(collection, font)
        for letter in letters[font]:
            if letter not in BLANKS and ord(letter) not in names:
                sys.exit(f"the source has no {letter!r} (U+{ord(letter):04X})")
            users[letter, names.get(ord(letter), "")] |= 1 << place

    # The picker shows these in every language.
    in_names = "".join(texts["@name"] for texts in languages())
    index, outlines, previous = b"", {False: b"", True: b""}, 0
    for (letter, name), used_by in sorted(users.items()):
        width, strokes = (BLANKS[letter], []) if letter in BLANKS else strokes_of(glyphs, name)
        grid = COARSE_GRID if ord(letter) in EAST_ASIAN else 1
        is_apart = ord(letter) in EAST_ASIAN and letter not in in_names
        outline = packed(strokes, grid)
        fields = [ord(letter) - previous, used_by, width, grid, is_apart, len(outline)]
        index += b"".join(map(number, fields))
        outlines[is_apart] += outline
        previous = ord(letter)
    head = ",".join(fonts).encode() + b"\n" + number(len(users))
    (HERE / "SparkstackSans-Bold.glyphs").write_bytes(head + index + outlines[False])
    (HERE / "east-asian.outlines").write_bytes(outlines[True])


main()
