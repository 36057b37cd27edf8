"""Reads a pasted deck list, and matches it against a game's catalogues."""

import difflib
import html
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from itertools import dropwhile, pairwise, takewhile
from typing import NamedTuple

from tuckbox.game.content.printings import spellings_of, without_printing
from tuckbox.sheets.grid import tidied

MOST_COPIES = 999
MISSES_WITH_SUGGESTIONS = 20
_MOST_COMPARED = 300
_MOST_BLANK_LINES = 3
USUAL_DECK_SIZES = (40, 60, 100)
_MOST_IN_A_SIDEBOARD, _MOST_COMMANDERS = 15, 2

_COUNT_FIRST = re.compile(r"[x×]?([0-9]{1,6})\s*(?:[x×][\s,;|]+|×|[\s,;|]+)(.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(.+?)(?:\s+[x×]\s*|\s*[\t,;|]\s*)([0-9]{1,6})", re.IGNORECASE)
_TALLIED = re.compile(r"(.+?)\s*(?::\s*|:?\s*[(\[][x×]?)([0-9]{1,3})(?: cards)?[)\]]?:?")
_ENTITY = re.compile(r"&#?\w{1,30};")
_UNDERLINE = re.compile(r"[-=_~¯‾–—─═]{3,}")
# A bullet before a quantity, and the categories, labels and pips that deck-building sites put after a card.
_ORNAMENT = re.compile(r"^[-*•–]\s+(?=[x×]?[0-9])|\s+\^[^^]*\^$|\s+[•●]+$")
_CATEGORY = re.compile(r"(.+\(\w{2,6}\)[^\[]*?)\s+\[([^\]]*)\]")
_COUNTED_HEADING = re.compile(r"([0-9]{1,3}) ((?:other |non-?\w+ |basic )?\w+s(?: (?:and|&) .*)?)", re.IGNORECASE)
CARD_TYPES = (
    r"(other |non-?\w+ |basic )?(land|spell|creature|enchantment|planeswalker|artifact|instant|sorcer(y|ie)|battle"
    r"|monster|trap|pok[eé]mon|trainer|energ(y|ie)|item|supporter|event|action|character|unit|all(y|ie))s?( .*)?"
)
_HEADING = re.compile(
    r"(?://|#+|!|\[)?\s*([^\W\d][\w /&-]{0,38}?)\]?\s*(?P<tally>:?\s*[(\[][0-9]+(?: cards)?[)\]]|: ?[0-9]+)?\s*:?"
)
_PADDING = " \t\xa0\ufeff,;|"
MAIN_SECTIONS = ("deck", "decklist", "deck list", "main", "maindeck", "main deck", "mainboard", "mazo")
SIDEBOARDS = ("sideboard", "side", "side deck", "réserve", "reserve", "reserva", "banquillo")
OTHER_SECTIONS = (*SIDEBOARDS, "commander", "companion", "extra", "extra deck", "tokens", "maybeboard")


class DeckListLine(NamedTuple):
    number: int
    text: str
    section: str
    """As the list calls it, or empty."""
    group: str
    """The nearest heading, which may only sort a section's cards, as `Lands (22)` does."""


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

    def __init__(self, cards: Iterable[tuple[str, str, str]]) -> None:
        """Each with its component, key and name. Of several with one name, the first is found."""
        rows = list(cards)[::-1]
        self._exact = {key: (within, key) for within, key, _ in rows} | {
            name: (within, key) for within, key, name in rows
        }
        halves = {_folded(name.partition(" // ")[0]): (within, key) for within, key, name in rows if " // " in name}
        self._loose = halves | {_folded(text): card for text, card in self._exact.items()}
        self._by_ends: dict[str, list[str]] = {}
        for text in self._loose:
            for ends in _ends_of(text):
                self._by_ends.setdefault(ends, []).append(text)

    def find(self, text: str) -> tuple[str, str] | None:
        found = (self._exact.get(each) or self._loose.get(_folded(each)) for each in dict.fromkeys(spellings_of(text)))
        return next(filter(None, found), None)

    def reading_of(self, line: str) -> tuple[int, str] | None:
        """The copies and the name by which a line is of a card here. In `Name (12)`, the number is no printing."""
        readings = list(readings_of(line))
        if _tally_of(line) and _folded(line) not in self._loose:
            readings.reverse()
        return next((reading for reading in readings if self.find(reading[1])), None)

    def nearest(self, text: str) -> tuple[tuple[str, str], ...]:
        """Only names that start or end alike are compared, as a catalogue can have tens of thousands."""
        wanted = _folded(without_printing(text)[0])[:100]
        alike = sorted({name for ends in _ends_of(wanted) for name in self._by_ends.get(ends, ())})
        alike.sort(key=lambda name: len(set(name) ^ set(wanted)) + abs(len(name) - len(wanted)))
        close = difflib.get_close_matches(wanted, alike[:_MOST_COMPARED], n=3, cutoff=0.7)
        return tuple(dict.fromkeys(self._loose[name] for name in close))


def lines_of(
    text: str, is_a_card: Callable[[str], object], sections: Iterable[str] | None = None
) -> Iterator[DeckListLine]:
    """All but headings, comments and blank lines. Given a game's `sections`, other headings only sort their cards."""
    lines, group, until = list(_lines_under_headings(text, is_a_card, sections)), "", 0
    for at, line in enumerate(lines):
        if length := _lines_counted_by(lines, at, is_a_card):
            group, until = line.text.partition(" ")[2].capitalize(), at + length
        else:
            yield line._replace(group=group) if group and at <= until else line


def _lines_counted_by(lines: list[DeckListLine], at: int, is_a_card: Callable[[str], object]) -> int:
    """`20 LANDS` is a heading, and not a card, where the lines after it add up to 20."""
    found = _COUNTED_HEADING.fullmatch(lines[at].text)
    if not found or not re.fullmatch(CARD_TYPES, found[2].casefold()) or is_a_card(found[2]):
        return 0

    def has_a_gap_before(index: int) -> bool:
        return index in (0, len(lines)) or lines[index].number > lines[index - 1].number + 1

    left, is_loud = int(found[1]), found[2].isupper()
    for length, line in enumerate(lines[at + 1 : at + 1 + left], 1):
        if not (left := left - list(readings_of(line.text))[-1][0]):
            # In `4 Monsters` over `4 Heroes`, both are cards.
            is_a_block = has_a_gap_before(at) and has_a_gap_before(at + length + 1)
            return length if (is_loud and not line.text.isupper()) or (is_a_block and (is_loud or length > 1)) else 0
    return 0


def _lines_under_headings(
    text: str, is_a_card: Callable[[str], object], sections: Iterable[str] | None
) -> Iterator[DeckListLine]:
    known = {*MAIN_SECTIONS, *OTHER_SECTIONS, *map(str.casefold, sections or ())}
    only_known = sections is not None
    section = group = ""
    written = list(map(_plain, text.splitlines()))
    lines = ["" if _UNDERLINE.fullmatch(line) else line for line in written]
    for number, line in enumerate(lines, 1):
        is_underlined = number < len(lines) and written[number] != lines[number]
        heading, is_comment = _HEADING.fullmatch(line), line.startswith(("//", "#"))
        if heading and not is_a_card(line) and heading[1].casefold() in known:
            section, group = heading[1], ""
        elif heading and not is_a_card(line) and not is_comment and line[-1] == ":" and not heading["tally"]:
            section, group = section if only_known else heading[1], heading[1]
        elif heading and heading["tally"] and (is_comment or _heads_a_group(line, lines, number, is_a_card)):
            group = heading[1]
        elif heading and is_underlined and not is_a_card(line) and len(list(readings_of(line))) == 1:
            group = heading[1].capitalize() if line.isupper() else heading[1]
        elif line.upper().startswith("SB:"):
            yield DeckListLine(number, line[3:].strip(_PADDING), "Sideboard", "")
        elif sorted_into := _CATEGORY.fullmatch(line):
            category = re.split("[,{]", sorted_into[2])[0]
            is_a_section = category.casefold() in known
            yield DeckListLine(
                number, sorted_into[1], category if is_a_section else section, "" if is_a_section else category
            )
        elif line and (not is_comment or is_a_card(line)):
            yield DeckListLine(number, line, section, group)


def _plain(raw: str) -> str:
    # Sites that export their lists from web pages leave `&#039;` for an apostrophe.
    line = tidied(_ENTITY.sub(lambda entity: html.unescape(entity[0]), raw).strip(_PADDING)[:300])
    return _ORNAMENT.sub("", line[1:-1].strip() if line.count('"') == 2 and line[0] == line[-1] == '"' else line)


def _tally_of(line: str) -> tuple[int, str] | None:
    """As in `Name (2)` and `Name: 2`."""
    found = None if _COUNT_FIRST.fullmatch(line) else _TALLIED.fullmatch(line)
    return (int(found[2]), found[1]) if found else None


def _heads_a_group(line: str, lines: list[str], after: int, is_a_card: Callable[[str], object]) -> bool:
    """`Gear (4)` is four of a card, unless it names a usual type of card, or four cards follow in another style."""
    tally, name = _tally_of(line) or (0, "")
    following = dropwhile(lambda each: not each, lines[after : after + tally + _MOST_BLANK_LINES])
    block = list(takewhile(lambda each: each and not _tally_of(each) and each[-1] != ":", following))
    adds_up = tally in (len(block), sum(list(readings_of(each))[-1][0] for each in block))
    is_a_type = re.fullmatch(CARD_TYPES, name.casefold()) is not None
    return (is_a_type and adds_up) if is_a_card(name) else (is_a_type or adds_up)


def parted_at_a_blank_line(text: str, lines: list[DeckListLine]) -> tuple[list[DeckListLine], str]:
    """Some programs mark a sideboard or a commander with nothing else. Also a sentence on what was made of it."""
    if any(line.group or line.section.casefold() not in ("", *MAIN_SECTIONS) for line in lines):
        return lines, ""
    written, ways = list(map(_plain, text.splitlines())), {line: list(readings_of(line.text)) for line in lines}
    # Where the cards have quantities, a line with none is a title or a remark, and so is a year.
    cards = [line for line in lines if len(ways[line]) > 1 and ways[line][-1][0] <= MOST_COPIES] or lines
    starts = [
        after.number
        for before, after in pairwise(cards)
        if any(not each or _UNDERLINE.fullmatch(each) for each in written[before.number : after.number - 1])
    ]
    if not starts:
        return lines, ""
    main, rest = (sum(ways[line][-1][0] for line in cards if (line.number < starts[-1]) == side) for side in (1, 0))
    is_a_whole_deck = main in USUAL_DECK_SIZES or (len(starts) == 1 and main > USUAL_DECK_SIZES[0])
    if len(starts) == 1 and main + rest == USUAL_DECK_SIZES[-1] and min(main, rest) <= _MOST_COMMANDERS:
        section, is_last = "Commander", rest < main
    elif is_a_whole_deck and main + rest not in USUAL_DECK_SIZES and (rest <= _MOST_IN_A_SIDEBOARD or not starts[1:]):
        section, is_last = "Sideboard", True
    else:
        advice = "To set cards apart, write a heading such as Sideboard above them."
        return lines, f"The cards before and after the blank line above line {starts[-1]} are one deck. {advice}"
    parted = [line._replace(section=section) if (line.number >= starts[-1]) == is_last else line for line in lines]
    where = f"The cards {'after' if is_last else 'before'} the blank line were read as the {section.lower()}."
    return parted, f"{where} To have one deck, take that line out."


def read_deck_list(text: str, index: CardIndex, sections: Iterable[str] = ()) -> tuple[list[Listed], list[Miss], str]:
    """`4 Name`, `4x Name`, `Name x4`, `Name (4)` or just `Name`, under any headings. Only comments are dropped.

    Last is a sentence on what was guessed, if anything was.
    """
    listed, misses = list[Listed](), list[Miss]()
    lines, guess = parted_at_a_blank_line(text, list(lines_of(text, index.find, sections)))
    for line in lines:
        copies, name = index.reading_of(line.text) or list(readings_of(line.text))[-1]
        card = index.find(name)
        if card and copies <= MOST_COPIES:
            listed.append(Listed(*card, copies, line.section))
        else:
            nearest = index.nearest(name) if not card and len(misses) < MISSES_WITH_SUGGESTIONS else ()
            misses.append(Miss(line.number, line.text, min(copies, MOST_COPIES), line.section, nearest))
    return listed, misses, guess


def readings_of(line: str) -> Iterator[tuple[int, str]]:
    """The whole line comes first, as a card can be called `7 Seas`."""
    yield 1, line
    if tallied := _tally_of(line):
        yield tallied
    elif found := _COUNT_LAST.fullmatch(line):
        yield int(found[2]), found[1].strip('"')
    if found := _COUNT_FIRST.fullmatch(line):
        yield int(found[1]), found[2].strip('"')


def _folded(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text.casefold().replace("’", "'").replace("•", "").replace("<>", ""))
    return " ".join("".join(each for each in plain if not "\u0300" <= each <= "\u036f").split())


def _ends_of(text: str) -> tuple[str, str]:
    return f"{text[:3]}…", f"…{text[-3:]}"
