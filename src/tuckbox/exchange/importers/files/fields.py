"""Makes cards from an imported catalogue's rows: it chooses each field's role, and which fields to print."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate
from pathlib import Path

from tuckbox.exchange.common.game_builder import Builder
from tuckbox.exchange.common.import_report import Guess, counted
from tuckbox.exchange.common.options import ImportOptions
from tuckbox.exchange.importers.files.art import ArtFinder
from tuckbox.exchange.importers.files.bleed import given_bleed
from tuckbox.exchange.importers.files.decks import check_total, given_back, given_size, lay_out, set_name
from tuckbox.exchange.importers.files.json_records import kind_of
from tuckbox.exchange.importers.files.source_files import refusal
from tuckbox.game.content.card_sets import card_size, most_common
from tuckbox.game.content.definition import BACK_FIELD
from tuckbox.game.text.findings import no_such
from tuckbox.sheets.columns import NO_COLUMN
from tuckbox.sheets.grid import MAX_CELLS, MAX_FILE_BYTES, tidied
from tuckbox.sheets.vocabulary import is_picture, ranked_part

Row = dict[str, str]

_PARTS = ("key", "name", "count", "art", "type")
UNPRINTED = "@"
"""Starts the heading of a column that the plain face leaves out."""
_MOST_FIELDS, _FEW_FIELDS, _MOST_STATS = 200, 6, 5
_RULES = re.compile(r"(?i)(back )?(game|oracle|rules?|card)?[ _]?(text|desc(ription)?|effects?|abilit(y|ies)|attacks)")
_BOOKKEEPING = re.compile(
    r"(?i).*(ids?|ur[il]s?|code|number|index|date|row|related|printings|position|limit)"
    r"|(set|back |price|legal|format).*"
)
_COST = re.compile(r"(?i)mana[ _]?cost")


def as_cards(
    source: Path, sets: Mapping[str, list[Row]], options: ImportOptions, builder: Builder
) -> dict[str, list[Row]]:
    """The fields that play a part are renamed for it. Every card gets a name and a count."""
    rows = [row for each in sets.values() for row in each]
    uses = Counter(key for row in rows for key in row)
    name, count = _name_field(source, uses, options, builder), _count_field(source, rows, uses, options, builder)
    art = next((key for key in uses if _is_art(key, rows)), None)
    keys = (key for key in uses if kind_of(key) == "key" or key == "code")
    key = next((key for key in keys if uses[key] == len(rows) == len({tidied(row[key]) for row in rows})), None)
    kind = next((key for key in uses if kind_of(key) == "type" or key in ("type_line", "type_code")), None)
    parts = {field: part for part, field in zip(_PARTS, (key, name, count, art, kind), strict=True) if field}
    if art and (own_back := f"back {art}") in uses:
        parts[own_back] = BACK_FIELD
    taken = (*_PARTS, BACK_FIELD.casefold())
    renamed = {each: parts.get(each) or (f"{each} (given)" if each.casefold() in taken else each) for each in uses}
    for field, _ in uses.most_common()[_MOST_FIELDS:]:
        if field not in parts:
            builder.report.skip(field, f"A card keeps only the {_MOST_FIELDS} most common fields.")
            del renamed[field]
    cards: dict[str, list[Row]] = {}
    for within, own in sets.items():
        for number, row in enumerate(own, 1):
            card = {renamed[field]: text for field, text in row.items() if field in renamed}
            card["name"] = card.get("name") or next(
                (row[each] for each in row if kind_of(each) in ("name", "text")), f"Card {number}"
            )
            if not re.fullmatch("[0-9]{1,6}", card.setdefault("count", "1")):
                builder.report.skip(card["name"], "Its quantity is not a whole number, so there is one.")
                card["count"] = "1"
            cards.setdefault(within, []).append(card)
    return cards


def _chosen(source: Path, given: str, uses: Counter[str]) -> str:
    field = given if given in uses else next((each for each in uses if each.casefold() == given.casefold()), None)
    if field is None:
        raise refusal(source, no_such("field", given, list(uses)))
    return field


def _name_field(source: Path, uses: Counter[str], options: ImportOptions, builder: Builder) -> str:
    if options.reading.name_column:
        return _chosen(source, options.reading.name_column, uses)
    field = min(uses, key=lambda key: (kind_of(key) != "name", kind_of(key) != "text", -uses[key], ranked_part(key)[1]))
    builder.report.guessed.append(Guess(f"Names come from `{field}`.", "name_column", field, tuple(uses)[:100]))
    return field


def _count_field(
    source: Path, rows: list[Row], uses: Counter[str], options: ImportOptions, builder: Builder
) -> str | None:
    if given := options.reading.count_column:
        return None if given.lower() == NO_COLUMN else _chosen(source, given, uses)
    named = (key for key in uses if kind_of(key) == "count")
    field = next((key for key in named if any(row.get(key, "").isdigit() for row in rows)), None)
    sentence = (
        f"Quantities come from `{field}`." if field else "No field gives quantities, so there is one of each card."
    )
    builder.report.guessed.append(Guess(sentence, "count_column", field or NO_COLUMN, (NO_COLUMN, *list(uses)[:100])))
    return field


def _is_art(key: str, rows: list[Row]) -> bool:
    is_named = kind_of(key) == "art" or re.match(r"(?i)(card_)?images?(_uris)?\b", key)
    return bool(is_named) and any(is_picture(text) or "://" in text for row in rows if (text := row.get(key)))


def add_sets(
    source: Path, sets: Mapping[str, list[Row]], art_by: Path, options: ImportOptions, builder: Builder, browsable: bool
) -> None:
    """The first is the deck. Pictures are looked for in the folder of `art_by`."""
    size, back = given_size(source, options), given_back(source, options, builder)
    finder = ArtFinder(art_by if art_by.is_dir() else art_by.parent, options.art, builder)
    rows = [row for each in sets.values() for row in each]
    check_total(source, sum(int(row["count"]) for row in rows))
    for done, row in enumerate(rows):
        builder.progress("Finding pictures", done, len(rows))
        row["art"] = finder.add(row.get("art", ""), (row.get("key", ""), row["name"]), row["name"])
        if BACK_FIELD in row:
            row[BACK_FIELD] = finder.add(row[BACK_FIELD])
    headings, laid = _headings(rows, builder), {}
    for name, own in sets.items():
        settings = builder.add_catalogue(name, ({to: row.get(key, "") for key, to in headings.items()} for row in own))
        outline = most_common(card_size(size, builder.pictures.get(row["art"])) for row in own)
        laid[set_name(name)] = (
            outline,
            {
                "size": size,
                "bleed": given_bleed(source, options) or None,
                **settings,
                "back": back,
                "browsable": browsable or None,
            },
        )
        copies = counted(sum(int(row["count"]) for row in own), "card")
        builder.report.read.append(f"{f'{name}: ' * (len(sets) > 1)}{copies}, {len(own):,} different.")
    # Declared, so that no field of links or of repeating ids is taken for them when the game loads.
    builder.card_schema["roles"] = {"key": "key", "art": "art"}
    lay_out(source, builder, laid)


def _headings(rows: Sequence[Row], builder: Builder) -> dict[str, str]:
    """A face has room for the rules and a few numbers. The other fields are kept, and not printed."""
    values: dict[str, list[str]] = {}
    for row in rows:
        for key, text in row.items():
            values.setdefault(key, []).append(text)
    others = [key for key in values if key not in (*_PARTS, BACK_FIELD)]
    printed = others
    if len(others) > _FEW_FIELDS:
        stats = [key for key in others if not _BOOKKEEPING.fullmatch(key) and _is_a_stat(key, values[key])]
        stats.sort(key=lambda key: -len(values[key]))
        rules = [key for key in others if _RULES.fullmatch(key) and not _is_a_stat(key, values[key])]
        printed = [*stats[:_MOST_STATS], *rules] or others[:_FEW_FIELDS]
    printed = [key for key in printed if not any("://" in text for text in values[key])]
    unprinted = [key for key in others if key not in printed]
    unprinted.sort(key=lambda key: ("://" in values[key][0], -len(values[key])))
    kept = _that_fit(unprinted, [*_PARTS, *printed], values, len(rows))
    for key in unprinted[len(kept) :]:
        builder.report.skip(key, "With this field, the cards would be past the limits of a spreadsheet.")
    if kept:
        sentence = f"Faces leave out {counted(len(kept), 'field')}, whose headings start with {UNPRINTED}."
        builder.report.guessed.append(Guess(f"{sentence} To print one, remove that from its heading in the CSV file."))
    parts = [part for part in _PARTS if part in values or part == "key"]
    parts += [BACK_FIELD] * any(values.get(BACK_FIELD, ()))
    return {key: key for key in (*parts, *printed)} | {key: UNPRINTED + key for key in kept}


def _that_fit(spare: list[str], needed: list[str], values: Mapping[str, list[str]], rows: int) -> list[str]:
    def size(key: str) -> int:
        return sum(len(text.encode()) + 3 for text in values.get(key, ())) + rows

    most = max(MAX_CELLS // (rows + 1) - len(needed), 0)
    room = 0.9 * MAX_FILE_BYTES - sum(map(size, needed))
    return [key for key, total in zip(spare[:most], accumulate(map(size, spare)), strict=False) if total < room]


def _is_a_stat(key: str, texts: list[str]) -> bool:
    return (
        bool(_COST.fullmatch(key))
        or sum(len(text) <= 5 and any(map(str.isdigit, text)) for text in texts) > len(texts) / 2
    )
