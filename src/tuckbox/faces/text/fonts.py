"""Loads the bundled fonts, and measures the width of text in each."""

import unicodedata
from collections.abc import Mapping
from functools import cache
from pathlib import Path

FONT_FILES: tuple[Path, ...] = tuple(
    Path(__file__).parent / "typefaces" / f"Noto{family}-{style}.ttf"
    for family in ("Sans", "Serif")
    for style in ("Regular", "Bold", "Italic", "BoldItalic")
)
"""Indexed by `Text.font`, which is a sum of the flags below."""

SANS = 0
BOLD = 1
ITALIC = 2
SERIF = 4

# In ems. These hold an accented capital and a descender; the fonts' own figures leave room for stacked accents.
ASCENT = 0.95
DESCENT = 0.25
CAP_HEIGHT = 0.714

_FIRST_EMOJI = "\U0001f000"


Spare = Mapping[str, float]
"""The widths that a game's own fonts give, in ems. They count only where the bundled font lacks a character."""
NO_SPARE: Spare = {}


def text_width(text: str, font: int, spare: Spare = NO_SPARE) -> float:
    """In ems. The bundled fonts have no kerning or ligatures, so this is what every surface draws."""
    advances = _advances(font)
    if not spare:
        return sum(map(advances.__getitem__, text))
    return sum(spare[each] if each in spare and each not in advances else advances[each] for each in text)


def lacking(text: str, font: int, spare: Spare) -> set[str]:
    """The characters that no font has."""
    return {
        each
        for each in set(text)
        if each not in _advances(font) and each not in spare and not (each.isspace() or is_mark(each))
    }


def is_wide(character: str) -> bool:
    """Whether this is one of the square characters (CJK, emoji) that a line may break beside."""
    return unicodedata.east_asian_width(character) in ("W", "F")


def is_mark(character: str) -> bool:
    """Whether this only modifies or joins its neighbours, and takes no room of its own."""
    return unicodedata.category(character) in ("Mn", "Me", "Cf") or "\U0001f3fb" <= character <= "\U0001f3ff"


class _Advances(dict[str, float]):
    def __missing__(self, character: str) -> float:
        """An estimate: the browser takes the character from a system font and squeezes the run if it must."""
        if is_mark(character):
            return 0
        if character >= _FIRST_EMOJI or unicodedata.category(character) == "So":
            return 1.25
        return 1.0 if is_wide(character) else 0.62


@cache
def _advances(font: int) -> _Advances:
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

    with TTFont(FONT_FILES[font]) as file:
        em, metrics = file["head"].unitsPerEm, file["hmtx"]
        return _Advances({chr(code): metrics[glyph][0] / em for code, glyph in file.getBestCmap().items()})
