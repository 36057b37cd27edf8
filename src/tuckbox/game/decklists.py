"""Reading a deck list, as people paste one, against a game's catalogues."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tuckbox.game.definition import PieceSet

MOST_COPIES = 999
_MISSES_WITH_SUGGESTIONS = 20
_MOST_COMPARED = 300

_COUNT_FIRST = re.compile(r"([0-9]{1,6})\s*[x×]?[\s,;]+(.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(.+?)(?:\s+[x×]\s*|\s*[\t,;]\s*)([0-9]{1,6})", re.IGNORECASE)
_PRINTING = re.compile(r"^\[\w*\]\s*|\s+[(\[]\w{2,6}[)\]](\s+\S{1,8})?(\s+\*\w\*)?$")
_HEADING = re.compile(r"(?://|#)?\s*([^\W\d][\w ]{0,38}?)\s*(?:\([0-9]+\))?\s*:?")
_USUAL_HEADINGS = ("deck", "main", "maindeck", "main deck", "mainboard", "sideboard", "commander", "companion", "extra")


class Listed(NamedTuple):
    component: str
    card: str
    copies: int
    section: str
    """As the list calls it, or empty."""


class Miss(NamedTuple):
    line: int
    text: str
    copies: int
    section: str
    nearest: tuple[tuple[str, str], ...]
    """The component and key of cards that may have been meant."""


class CardIndex:
    """Cards by key and by name, whatever the letter case, accents and kind of apostrophe."""

    def __init__(self, sets: Iterable[PieceSet]) -> None:
        rows = [(cards.name, row) for cards in sets for row in cards.cards.values()][::-1]
        self._exact = {row.key: (name, row.key) for name, row in rows} | {
            row.name: (name, row.key) for name, row in rows
        }
        self._loose = {_folded(text): card for text, card in self._exact.items()}
        self._by_ends: dict[str, list[str]] = {}
        for text in self._loose:
            for ends in _ends_of(text):
                self._by_ends.setdefault(ends, []).append(text)

    def find(self, text: str) -> tuple[str, str] | None:
        spellings = (text, _PRINTING.sub("", text))
        found = (self._exact.get(each) or self._loose.get(_folded(each)) for each in spellings)
        return next(filter(None, found), None)

    def nearest(self, text: str) -> tuple[tuple[str, str], ...]:
        """Only names that start or end alike are compared, as a catalogue can have tens of thousands."""
        wanted = _folded(_PRINTING.sub("", text))[:100]
        alike = sorted({name for ends in _ends_of(wanted) for name in self._by_ends.get(ends, ())})
        alike.sort(key=lambda name: len(set(name) ^ set(wanted)) + abs(len(name) - len(wanted)))
        close = difflib.get_close_matches(wanted, alike[:_MOST_COMPARED], n=3, cutoff=0.7)
        return tuple(dict.fromkeys(self._loose[name] for name in close))


def read_deck_list(text: str, index: CardIndex, sections: Iterable[str] = ()) -> tuple[list[Listed], list[Miss]]:
    """`4 Name`, `4x Name`, `Name x4` or just `Name`, under any headings. No line is dropped but comments."""
    headings = {*_USUAL_HEADINGS, *map(str.casefold, sections)}
    listed, misses, section = list[Listed](), list[Miss](), ""
    for number, raw in enumerate(text.splitlines(), 1):
        line = raw.strip("\ufeff").strip()[:300]
        heading = _HEADING.fullmatch(line)
        is_comment = line.startswith(("//", "#"))
        if (
            heading
            and not index.find(line)
            and (heading[1].casefold() in headings or (line[-1] == ":" and not is_comment))
        ):
            section = heading[1]
            continue
        if not line or (is_comment and not index.find(line)):
            continue
        own_section, line = ("Sideboard", line[3:].strip()) if line.upper().startswith("SB:") else (section, line)
        readings = list(_readings(line))
        copies, card = next(((n, card) for n, name in readings if (card := index.find(name))), (0, None))
        if card and copies <= MOST_COPIES:
            listed.append(Listed(*card, copies, own_section))
        else:
            copies, name = readings[-1]
            nearest = index.nearest(name) if not card and len(misses) < _MISSES_WITH_SUGGESTIONS else ()
            misses.append(Miss(number, line, min(copies, MOST_COPIES), own_section, nearest))
    return listed, misses


def _readings(line: str) -> Iterator[tuple[int, str]]:
    """The whole line comes first, as a card can be called `7 Seas`."""
    yield 1, line
    if found := _COUNT_LAST.fullmatch(line):
        yield int(found[2]), found[1].strip('"')
    if found := _COUNT_FIRST.fullmatch(line):
        yield int(found[1]), found[2].strip('"')


def _folded(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return " ".join("".join(each for each in plain if not "\u0300" <= each <= "\u036f").split())


def _ends_of(text: str) -> tuple[str, str]:
    return f"{text[:3]}…", f"…{text[-3:]}"
