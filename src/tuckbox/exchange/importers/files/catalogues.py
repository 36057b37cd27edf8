"""Imports card catalogues: JSON, a folder of JSON files, and Cockatrice's XML."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from tuckbox.exchange.common.game_builder import Builder
from tuckbox.exchange.common.import_report import counted
from tuckbox.exchange.common.options import ImportOptions
from tuckbox.exchange.importers.files import json_records
from tuckbox.exchange.importers.files.decks import check_total
from tuckbox.exchange.importers.files.fields import Row, add_sets, as_cards
from tuckbox.exchange.importers.files.source_files import (
    MAX_NESTING,
    files_in,
    name_of,
    opening_of,
    refusal,
    text_of,
    xml_elements,
)
from tuckbox.game.content.definition import BACK_FIELD
from tuckbox.game.text.characters import storable_json
from tuckbox.game.text.problems import GameError, problems_of
from tuckbox.game.text.syntax import json_advice
from tuckbox.sheets.grid import MAX_ROWS

MAX_CATALOGUE_BYTES = 200_000_000

_MOST_SETS_KEPT_APART = 12
_JSON_START = re.compile(r'\s*(\{\s*["}]|\[\s*[\[{"\]])')


def is_json(source: Path) -> bool:
    if source.is_dir():
        kinds = [file.suffix.lower() for file in files_in(source, most=2_000)]
        return ".json" in kinds and not (source / "data" / "cardSchema.json").exists()
    return source.suffix.lower() in (".json", ".jsonl", ".ndjson") or bool(_JSON_START.match(opening_of(source)))


def is_cockatrice(source: Path) -> bool:
    return "<cockatrice_carddatabase" in opening_of(source)


def read(source: Path, options: ImportOptions, builder: Builder) -> None:
    sets = cards_in(source, options, builder)
    rows = [row for each in sets.values() for row in each]
    check_total(source, max(len(rows), copies := sum(int(row["count"]) for row in rows)))
    builder.report.counts |= {"rows": len(rows), "cards": copies, "names": len({row["name"] for row in rows})}
    if backs := sum(any(key.startswith("back ") or key == BACK_FIELD for key in row) for row in rows):
        builder.report.counts["backs"] = backs
        builder.report.read.append(f"{counted(backs, 'card')} with a second face, whose text is printed on the first.")
    add_sets(source, sets, source, options, builder, browsable=True)


def cards_in(source: Path, options: ImportOptions, builder: Builder) -> dict[str, list[Row]]:
    """By set. Each has a name and a count."""
    try:
        found = _from_cockatrice(source, builder) if is_cockatrice(source) else _from_json(source, options, builder)
    except (json_records.TooDeep, RecursionError):
        raise refusal(source, f"It is nested more than {MAX_NESTING} deep, which is the limit.") from None
    if not any(found.values()):
        raise refusal(source, "No cards were found in it. A card is an object with a name or a title.")
    return as_cards(source, {name: rows for name, rows in found.items() if rows}, options, builder)


def _from_json(source: Path, options: ImportOptions, builder: Builder) -> dict[str, list[Row]]:
    lists: dict[str, list[tuple[str, Any]]] = {}
    for file, document in _documents(source, options, builder):
        for key, members in json_records.lists_in(document, is_one_of_many=file != source):
            where = name_of(file) if file != source else key or "the list"
            lists.setdefault(key, []).extend((f"item {n} of {where}", each) for n, each in enumerate(members, 1))
        if sum(map(len, lists.values())) > MAX_ROWS:
            raise refusal(source, f"It lists more than {MAX_ROWS:,} things, which is the limit.")
    wanted = [key for key in lists if not json_records.holds_other_things(key)] or list(lists)
    for key in [key for key in lists if key not in wanted]:
        builder.report.skip(key, "This is a list of something other than cards.")
    total, done = sum(len(lists[key]) for key in wanted), 0
    are_apart = 1 < len(wanted) <= min(_MOST_SETS_KEPT_APART, total / 2)
    sets: dict[str, list[Row]] = {}
    for key in wanted:
        for where, member in lists[key]:
            builder.progress("Reading cards", done := done + 1, total)
            if isinstance(member, dict) and (row := json_records.flattened(member)):
                sets.setdefault(key if are_apart and key else "cards", []).append(row)
            else:
                builder.report.skip(where, "This is not a card.")
    return sets


def _documents(source: Path, options: ImportOptions, builder: Builder) -> Iterator[tuple[Path, Any]]:
    if not source.is_dir():
        yield source, _parsed(source, options, builder)
        return
    files, size = [file for file in files_in(source) if file.suffix.lower() == ".json"], 0
    for done, file in enumerate(files):
        builder.progress("Reading files", done, len(files))
        with suppress(OSError):
            size += file.stat().st_size
        if size > MAX_CATALOGUE_BYTES:
            raise refusal(source, f"Its JSON files are over the limit of {MAX_CATALOGUE_BYTES // 1_000_000} MB in all.")
        if json_records.holds_other_things(file.stem) and len(files) > 1:
            builder.report.skip(name_of(file), "This is a list of something other than cards.")
            continue
        try:
            yield file, _parsed(file, options, builder)
        except GameError as error:
            problem = problems_of(error)[0]
            builder.report.skip(f"{problem.file}:{problem.line}" if problem.line else problem.file, problem.message)


def _parsed(file: Path, options: ImportOptions, builder: Builder) -> Any:
    text = text_of(file, options.reading, MAX_CATALOGUE_BYTES, builder)
    try:
        return storable_json(text)
    except json.JSONDecodeError as error:
        if error.msg == "Extra data":
            with suppress(ValueError, RecursionError):
                return [storable_json(line) for line in text.split("\n") if line.strip()]
        raise refusal(file, f"This is not valid JSON. {json_advice(error)}", error.lineno) from None
    except RecursionError:
        raise refusal(file, f"It is nested more than {MAX_NESTING} deep, which is the limit.") from None
    except ValueError:
        raise refusal(file, "It holds a number with thousands of digits.") from None


def _from_cockatrice(source: Path, builder: Builder) -> dict[str, list[Row]]:
    """Version 4 has under `prop` what version 3 has directly under `card`."""
    sets: dict[str, list[Row]] = {"cards": [], "tokens": []}
    for number, card in enumerate(xml_elements(source, "card", MAX_CATALOGUE_BYTES), 1):
        builder.progress("Reading cards", number, 0)
        if number > MAX_ROWS:
            raise refusal(source, f"It lists more than {MAX_ROWS:,} things, which is the limit.")
        row: Row = {}
        for field in (*card, *card.iterfind("prop/*")):
            if text := (field.text or "").strip():
                row[field.tag] = f"{row[field.tag]}, {text}" if field.tag in row else text
            for key, value in field.attrib.items() if field.tag == "set" else ():
                row.setdefault({"picurl": "image", "num": "collector number"}.get(key.lower(), key.lower()), value)
        if "name" in row:
            sets["tokens" if row.pop("token", "0").lower() in ("1", "true") else "cards"].append(row)
        else:
            builder.report.skip(f"card {number}", "It has no name.")
        card.clear()
    return sets
