"""Finds the font that draws each character: the one asked for, or else the first other that has it."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from tuckbox.faces.text.characters import clusters, is_invisible, is_mark
from tuckbox.faces.text.families import BOLD, CHOICES, FAMILIES, ITALIC, NUMBERS, STAND_INS, STYLES
from tuckbox.faces.text.shaping import FontFile, Typeface
from tuckbox.game.content.definition import Font
from tuckbox.game.content.own_fonts import shaping_tables, unpacked

__all__ = ["BOLD", "ITALIC"]

SANS = NUMBERS["sans"]
SERIF = NUMBERS["serif"]
EMOJI = NUMBERS["emoji"]
FONT_FILES: tuple[Path, ...] = (*CHOICES[0].files, *CHOICES[1].files)
"""Of sans and serif, by their numbers."""

# In ems. These hold an accented capital and a descender; the fonts' own figures leave room for stacked accents.
ASCENT = 0.95
DESCENT = 0.25

_ASKS_FOR_EMOJI = re.compile("[\ufe0f\u20e3\U0001f3fb-\U0001f3ff]")


class Choice(NamedTuple):
    """A font, as a display list names it."""

    font: int
    own: str = ""
    """The path of one of the game's own. `font` is then only the style."""

    @property
    def style(self) -> int:
        return self.font & (BOLD | ITALIC)

    @property
    def imitated(self) -> int:
        """The part of its style that it has no file for."""
        return self.style & ~(0 if self.own else FAMILIES[self.font // len(STYLES)].styles - 1)


@cache
def bundled(font: int) -> FontFile:
    if imitated := Choice(font).imitated:
        return bundled(font - imitated)
    family, style = divmod(font, len(STYLES))
    return FontFile(unpacked(FAMILIES[family].files[style].read_bytes()))


def text_width(text: str, font: int) -> float:
    """In ems, in that one font."""
    return bundled(font).width(text)


class Fonts:
    """The bundled ones, and a game's own."""

    def __init__(self, own: Sequence[Font] = ()) -> None:
        self._own = {font.path: font for font in own}
        self._opened: dict[str, Typeface] = {}

    def named(self, name: str) -> Choice | None:
        """As a region's `font` gives it."""
        if any(name == family.name for family in CHOICES):
            return Choice(NUMBERS[name])
        return next((Choice(SANS, path) for path, font in self._own.items() if name in (path, font.listed_as)), None)

    def typeface(self, choice: Choice) -> Typeface:
        if not choice.own:
            return bundled(choice.font)
        if choice.own not in self._opened:
            font = self._own[choice.own]
            self._opened[choice.own] = (
                _shaping(font.shaping) if font.shaping else _measuring(tuple(font.widths.items()))
            )
        return self._opened[choice.own]

    def lacking(self, text: str, choice: Choice) -> set[str]:
        """The characters that no font has."""
        if self.typeface(choice).has(text):
            return set()
        drawn = (each for each in set(text) if not (each.isspace() or is_mark(each) or is_invisible(each)))
        return {each for each in drawn if not any(self.typeface(it).has(each) for it in self._in_order(choice))}

    def parts(self, text: str, wanted: Choice) -> list[tuple[str, Choice]]:
        """The text, cut wherever its font changes."""
        if self.typeface(wanted).has(text) and (text.isascii() or not _ASKS_FOR_EMOJI.search(text)):
            return [(text, wanted)]
        parts: list[tuple[str, Choice]] = []
        chosen: dict[str, Choice] = {}
        for cluster in clusters(text):
            before = parts[-1][1] if parts else wanted
            # A space stays with the word before it, so that a phrase in another script is one run.
            if cluster.isspace() or is_invisible(cluster[0]):
                can_stay = before.font != EMOJI and self.typeface(before).has(" " + cluster.strip(" "))
                choice = before if can_stay else self._first_with(" " + cluster.strip(" "), wanted)
            else:
                choice = chosen.get(cluster) or chosen.setdefault(cluster, self._first_with(cluster, wanted))
            if parts and choice == before:
                parts[-1] = parts[-1][0] + cluster, choice
            else:
                parts.append((cluster, choice))
        return parts

    def _first_with(self, cluster: str, wanted: Choice) -> Choice:
        if _ASKS_FOR_EMOJI.search(cluster) and bundled(EMOJI).has(cluster):
            return Choice(EMOJI)
        # If none has a letter with all of its accents, the letter alone decides.
        having = (it for part in (cluster, cluster[0]) for it in self._in_order(wanted) if self.typeface(it).has(part))
        return next(having, _plain(wanted))

    def _in_order(self, wanted: Choice) -> Iterator[Choice]:
        yield wanted
        yield _plain(wanted)
        yield from (Choice(wanted.style, path) for path in self._own)
        for number in (NUMBERS[family.name] for family in STAND_INS):
            yield Choice(number if number == EMOJI else number | wanted.style)


BUNDLED_ONLY = Fonts()


def _plain(choice: Choice) -> Choice:
    return Choice(choice.font if choice.font < len(FONT_FILES) else SANS | choice.style)


@lru_cache(maxsize=32)
def _shaping(packed: str) -> Typeface:
    return FontFile(shaping_tables(packed))


@lru_cache(maxsize=32)
def _measuring(widths: tuple[tuple[str, float], ...]) -> Typeface:
    return Typeface(dict(widths))
