"""Lists the bundled typefaces. A font's number is four times its family's place here, plus its style."""

from pathlib import Path
from typing import NamedTuple

BOLD = 1
ITALIC = 2
STYLES = ("Regular", "Bold", "Italic", "BoldItalic")

_FOLDER = Path(__file__).parent / "typefaces"


class Family(NamedTuple):
    name: str
    """As a region's `font` gives it."""
    label: str
    stem: str
    styles: int
    """How many of `STYLES` it has files for. The rest are made by thickening and slanting."""
    characters: str = ""
    """What it stands in for, as a CSS `unicode-range`, if it is not one to choose."""
    suffix: str = "ttf"

    @property
    def files(self) -> list[Path]:
        return [_FOLDER / f"{self.stem}-{style}.{self.suffix}" for style in STYLES[: self.styles]]


CHOICES = (
    Family("sans", "Sans", "NotoSans", 4),
    Family("serif", "Serif", "NotoSerif", 4),
    Family("classical", "Classical", "Cinzel", 2),
    Family("medieval", "Medieval", "MedievalSharp", 1),
    Family("condensed", "Condensed", "Oswald", 2),
    Family("scifi", "Sci-fi", "Orbitron", 2),
    Family("comic", "Comic", "ComicNeue", 4),
    Family("handwritten", "Handwritten", "Caveat", 2),
    Family("typewriter", "Typewriter", "SpecialElite", 1),
)
STAND_INS = (
    Family("hebrew", "Hebrew", "NotoSansHebrew", 2, "U+590-5FF,U+20AA,U+FB1D-FB4F"),
    Family("arabic", "Arabic", "NotoSansArabic", 2, "U+600-6FF,U+750-77F,U+870-8FF,U+FB50-FDFF,U+FE70-FEFC"),
    Family("thai", "Thai", "NotoSansThai", 2, "U+E01-E5B"),
    Family("devanagari", "Devanagari", "NotoSansDevanagari", 2, "U+900-97F,U+1CD0-1CF9,U+A8E0-A8FF"),
    Family("emoji", "Emoji", "Twemoji", 1, "U+200D,U+2139-2BFF,U+FE0F,U+1F000-1FAFF,U+E0020-E007F", "woff"),
)
FAMILIES = (*CHOICES, *STAND_INS)

NUMBERS = {family.name: len(STYLES) * place for place, family in enumerate(FAMILIES)}
"""Of each family's regular font."""
FILES = {file.name: file for family in FAMILIES for file in family.files}
