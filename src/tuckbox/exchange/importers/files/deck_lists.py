"""Imports deck lists. Without a catalogue to match them against, the cards have only names."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from tuckbox.exchange.common.game_builder import Builder
from tuckbox.exchange.common.import_report import Guess, counted
from tuckbox.exchange.common.options import ImportOptions
from tuckbox.exchange.importers.files import catalogues, spreadsheets
from tuckbox.exchange.importers.files.fields import UNPRINTED, Row, add_sets
from tuckbox.exchange.importers.files.source_files import name_of, opening_of, refusal, text_of, xml_elements
from tuckbox.game.content import deck_lists
from tuckbox.game.content.deck_lists import (
    MOST_COPIES,
    CardIndex,
    DeckListLine,
    lines_of,
    parted_at_a_blank_line,
    readings_of,
)
from tuckbox.game.content.printings import whole_names, without_printing
from tuckbox.game.text.labels import readable
from tuckbox.sheets.card_sheet import shortened
from tuckbox.sheets.columns import NO_COLUMN
from tuckbox.sheets.grid import MAX_ROWS
from tuckbox.sheets.vocabulary import part_of

MAX_LIST_BYTES = 10_000_000

_SUFFIXES = (".dec", ".deck", ".dek", ".dck", ".mwdeck", ".ydk", ".cod")
_MAIN = "Deck"
_LONGEST_CODE = 16
_OTHER_NAMES = dict.fromkeys(deck_lists.SIDEBOARDS, "Sideboard") | {"extra deck": "Extra"}
_TALLY = re.compile(r"(?i)(total|cards?( total| in all)?|total cards|(cards|influence spent|agenda points)( \(.*)?)")
_SETTING = re.compile(r"(?i)(name|layout \w+|author)[:=].*")
_XML_LIST = re.compile(r"<cockatrice_deck|<Deck[\s>]")
_LEAST_IN_A_TITLE, _MOST_OF_ONE = 20, 4


class ListedCard(NamedTuple):
    line: DeckListLine
    name: str
    copies: int


def recognises(source: Path) -> bool:
    """A sheet with a header, or whose first column numbers its rows, is left to be read as a spreadsheet."""
    opening, suffix = opening_of(source), source.suffix.lower()
    if not opening:
        return False
    if suffix in _SUFFIXES or _XML_LIST.search(opening) or re.search(r"(?im)^#main\s+[0-9]+\s", opening):
        return True
    listed = list(lines_of(opening, lambda _: False))
    lines = [line.text for line in listed]
    if any(sum(part_of(cell) in ("name", "count") for cell in re.split(r"[,;\t|]", line)[:50]) for line in lines[:10]):
        return False
    spaced = r"[x×]?[0-9]{1,3}(?:[x×]\s+| +\t*)(?!of )[^\s,;|0-9].*|[^,;\t]+ [x×] ?[0-9]{1,3}"
    in_two_cells = r"[0-9]{1,3}[x×]? *[\t,;|]+[^\t;|0-9][^\t;|]*(?:\t+\(.*)?"
    pattern = re.compile(spaced if suffix in (".csv", ".tsv") else f"{spaced}|{in_two_cells}", re.IGNORECASE)
    counts = [list(readings_of(line))[-1][0] for line in lines if pattern.fullmatch(line)]
    counts_up = len(counts) > 2 and all(after == before + 1 for before, after in pairwise(counts))
    # What stands above the first heading is a title and remarks, of any length.
    if any(line.group or line.section for line in listed):
        lines = [line.text for line in listed if line.group or line.section or pattern.fullmatch(line.text)]
    # A card that a deck has only one of may have its printing and no quantity.
    lines = [line for line in lines if pattern.fullmatch(line) or not without_printing(line)[1]] if counts else lines
    return len(counts) * 2 > len(lines) - min(len(counts) - 1, 3) and not counts_up


def read(source: Path, options: ImportOptions, builder: Builder) -> None:
    catalogue = None if options.catalogue is None else _catalogue(options.catalogue, options, builder)
    by_key: dict[str, Row] = {}
    for number, row in enumerate(catalogue or ()):
        # Each sheet of a workbook may number its own cards.
        key = "" if row.get("key") in by_key else row.get("key", "")
        by_key[key or f"\0{number}"] = row | {"key": key}
    index = CardIndex(("", key, row["name"]) for key, row in by_key.items())
    is_xml = _XML_LIST.search(opening_of(source))
    entries = list(_from_xml(source, builder) if is_xml else _from_text(source, index, options, builder))
    sections: dict[str, dict[object, Row]] = {_MAIN: {}}
    missed: set[str] = set()
    # A set's code fits along the edge of a face. Its full name would take the place of the card's.
    edition = UNPRINTED * any(len(without_printing(entry.name)[1]) > _LONGEST_CODE for entry in entries) + "printing"
    whole = whole_names(entry.name for entry in entries if not index.find(entry.name))
    if whole:
        examples = " and ".join(f"`{shortened(name)}`" for name in list(dict.fromkeys(whole.values()))[:2])
        builder.report.guessed.append(Guess(f"What tells two cards apart was kept in their names, as in {examples}."))
    for done, (line, text, copies) in enumerate(entries):
        builder.progress("Matching cards", done, len(entries))
        name, printing = (whole[text], "") if text in whole else without_printing(text)
        found = index.find(text)
        if catalogue is not None and not found and name not in missed:
            missed.add(name)
            nearest = index.nearest(name) if len(missed) <= deck_lists.MISSES_WITH_SUGGESTIONS else ()
            offer = " or ".join(f"`{shortened(by_key[key]['name'])}`" for _, key in nearest)
            sentence = f"`{shortened(name)}` is not in the catalogue, so it has only its name."
            builder.report.guessed.append(Guess(sentence + f" Did you mean {offer}?" * bool(offer)))
        alone = {"name": name or text, "type": line.group, edition: re.sub(r"[][()]", "", printing)}
        row = {**(by_key[found[1]] if found else {key: value for key, value in alone.items() if value}), "count": "0"}
        row = sections.setdefault(_section(line.section), {}).setdefault(found or (name.casefold(), printing), row)
        row["count"] = str(int(row["count"]) + copies)
    sets = {name: list(rows.values()) for name, rows in sections.items() if rows}
    if not any(entry.copies for entry in entries):
        raise refusal(source, "No line names a card. Write each as in `4 Lightning Bolt`.")
    if catalogue is None:
        sentence = "Each card has only its name. For its text, import the list together with a catalogue."
        builder.report.guessed.append(Guess(sentence))
        builder.report.options = tuple(each for each in builder.report.options if each != "name_column")
    builder.report.counts |= {"rows": sum(map(len, sets.values())), "cards": sum(entry.copies for entry in entries)}
    add_sets(source, sets, options.catalogue or source, options, builder, browsable=False)


def _catalogue(source: Path, options: ImportOptions, builder: Builder) -> list[Row]:
    """The list alone says how many there are of each."""
    reading = replace(options.reading, encoding=None, count_column=NO_COLUMN)
    if catalogues.is_json(source) or catalogues.is_cockatrice(source):
        sets = catalogues.cards_in(source, replace(options, reading=reading), builder)
    else:
        sets = spreadsheets.cards_in(source, reading)
    rows = [row for each in sets.values() for row in each]
    builder.report.read.append(f"{name_of(source)}: a catalogue of {counted(len(rows), 'card')}.")
    return rows


def _section(heading: str) -> str:
    """`Lands:` only sorts the deck."""
    word = heading.casefold()
    is_apart = word and word not in deck_lists.MAIN_SECTIONS and not re.fullmatch(deck_lists.CARD_TYPES, word)
    return _OTHER_NAMES.get(word, readable(word)) if is_apart else _MAIN


def _from_text(source: Path, index: CardIndex, options: ImportOptions, builder: Builder) -> Iterator[ListedCard]:
    text = text_of(source, options.reading, MAX_LIST_BYTES, builder)
    if text.count("\n") > 2 * MAX_ROWS:
        raise refusal(source, f"It has more than {2 * MAX_ROWS:,} lines, which is the limit.")
    lines = list(lines_of(text, index.find))
    readings = [list(readings_of(line.text)) for line in lines]
    are_ids = sum(line.text.isdigit() for line in lines) * 2 > len(lines)
    has_counts = sum(len(each) > 1 for each in readings) > (sum(bool(line.group) for line in lines) or len(lines)) / 3
    if any(re.match(r"[0-9]+[\t,;|]", line.text) for line in lines) and source.suffix.lower() not in _SUFFIXES:
        otherwise = options.reading.spell("header_row", 0)
        sentence = f"The first column was read as quantities. To read the file as a spreadsheet, use {otherwise}."
        builder.report.guessed.append(Guess(sentence, "header_row"))
    after_a_card = None
    # A title can start with a number, as `60 card burn` does.
    if lines[1:] and len(readings[0]) > 1 and not index.find(readings[0][-1][1]):
        (copies, name), stands_apart = readings[0][-1], lines[1].number > lines[0].number + 1
        if copies >= _LEAST_IN_A_TITLE and re.match(r"(?i)(cards?|cartes|karten|cartas)\b", name):
            builder.report.skip(lines[0].text, "This line is a title.")
            lines, readings = lines[1:], readings[1:]
        elif stands_apart and _MOST_OF_ONE < copies <= MOST_COPIES and not (lines[0].section or lines[0].group):
            sentence = f"`{shortened(lines[0].text)}` was read as {copies} cards. If it is a title, put // before it."
            builder.report.guessed.append(Guess(sentence))
    lines, guess = parted_at_a_blank_line(text, lines)
    if guess:
        builder.report.guessed.append(Guess(guess))
    first_of_a_group = {line.group: line.number for line in lines[::-1] if line.group}
    for line, ways in zip(lines, readings, strict=True):
        matched = index.reading_of(line.text)
        copies, name = matched or ways[-1]
        is_bare = not matched and len(ways) == 1 and has_counts
        is_among_cards = after_a_card == line.number - 1 or first_of_a_group.get(line.group) == line.number
        is_prose = (is_bare and not is_among_cards) or (are_ids and not matched and not name.isdigit())
        if is_prose or (not matched and (_TALLY.fullmatch(name) or _SETTING.fullmatch(line.text))) or not name.strip():
            builder.report.skip(line.text, "This line does not name a card with a quantity.")
        elif copies > MOST_COPIES:
            builder.report.skip(line.text, f"No deck has more than {MOST_COPIES} of a card.")
        else:
            if is_bare:
                builder.report.guessed.append(Guess(f"`{shortened(name)}` has no quantity, so there is one."))
            after_a_card = line.number
            yield ListedCard(line, " ".join(name.split()), copies)


def _from_xml(source: Path, builder: Builder) -> Iterator[ListedCard]:
    """Cockatrice's .cod, or Magic Online's .dek."""
    if "<cockatrice_deck" in opening_of(source):
        cards = (
            (zone.get("name", ""), card.get("name", ""), card.get("number", "1"))
            for zone in xml_elements(source, "zone", MAX_LIST_BYTES)
            for card in zone.iterfind("card")
        )
    else:
        cards = (
            ("side" * (card.get("Sideboard", "").lower() == "true"), card.get("Name", ""), card.get("Quantity", "1"))
            for card in xml_elements(source, "Cards", MAX_LIST_BYTES)
        )
    for section, written, copies in cards:
        name = " ".join(written.split())[:300]
        if name and re.fullmatch("[0-9]{1,3}", copies.strip()):
            yield ListedCard(DeckListLine(0, name, section[:80], ""), name, int(copies))
        else:
            builder.report.skip(name or "a card", "It lacks a name, or a quantity below 1,000.")
