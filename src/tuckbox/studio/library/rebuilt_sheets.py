"""Writes a stored set's rows as a spreadsheet: a CSV, which the Studio can edit, unless play would then differ."""

import csv
import posixpath
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from tuckbox.exchange.importers.files.fields import UNPRINTED
from tuckbox.game.content.art_files import ArtFiles
from tuckbox.game.content.catalogue import sheet_catalogues
from tuckbox.game.content.definition import BACK_FIELD, CardRow, PieceSet, compared_value, field_text, shown_value
from tuckbox.game.content.fields import as_number
from tuckbox.game.revisions.written_settings import Written
from tuckbox.game.schema.card_schema import CardSchema
from tuckbox.game.text.findings import Findings
from tuckbox.game.text.paths import GameFolder, slug
from tuckbox.sheets.columns import NO_COLUMN
from tuckbox.sheets.options import ReadOptions
from tuckbox.sheets.workbooks.pictures import workbook_of

Cells = dict[str, str]
"""By field."""


def headers_of(schema: CardSchema) -> dict[str, str]:
    """Of the fields whose columns have other names."""
    return {field.key: field.column for field in schema.fields if field.column}


def new_place_of(picture: str) -> str:
    """One that lay inside a workbook becomes a file."""
    return f"art/{posixpath.basename(picture)}" if workbook_of(picture) else picture


def write_sheet(folder: Path, pieces: PieceSet, schema: CardSchema, settings: list[Written]) -> Written:
    """Gives its component's keys, which say how to read it only if a guess would be wrong.

    `settings` are all of the game's, and tell which fields it relies on.
    """
    rows, headers = list(pieces.cards.values()), headers_of(schema)
    formatted = [key for key in rows[0].fields if any(_hides_a_number(row, key) for row in rows)]
    uses = list(_uses(settings))
    named = {field for field, _ in uses} | {key for _, key in pieces.roles}
    compared = {field for field, is_compared in uses if is_compared}
    needs_a_workbook = bool(named.intersection(pieces.hidden_columns) or compared.intersection(formatted))
    file = _free_name(folder, pieces, ".xlsx" if needs_a_workbook else ".csv")
    (folder / file).parent.mkdir(parents=True, exist_ok=True)
    cells = _cells(folder, pieces, posixpath.dirname(file))
    if needs_a_workbook:
        _write_workbook(folder / file, pieces, cells, headers)
    else:
        # As in an import, what only a workbook can hide goes in columns that are not printed.
        cells = [
            {UNPRINTED + key if key in pieces.hidden_columns else key: text for key, text in each.items()}
            | {f"{UNPRINTED}{key} number": field_text(compared_value(row, key)) for key in formatted}
            for row, each in zip(rows, cells, strict=True)
        ]
        # With its mark, a spreadsheet program knows the encoding too.
        with (folder / file).open("w", encoding="utf-8-sig", newline="") as stream:
            csv.writer(stream).writerows([[headers.get(key, key) for key in cells[0]], *map(dict.values, cells)])
    for read in sheet_catalogues(folder / file, file, ReadOptions(), schema, Findings()):
        if read.roles == pieces.roles and [entry.fields for entry in read.entries] == cells:
            return {"sheet": file}
    title, copies = pieces.roles.title, pieces.roles.count
    names = {"nameColumn": headers.get(title, title)} if title else {}
    counts = {"countColumn": headers.get(copies, copies) if copies else NO_COLUMN}
    return {"sheet": file, **({} if needs_a_workbook else {"separator": "comma"}), "headerRow": 1, **names, **counts}


def _hides_a_number(row: CardRow, key: str) -> bool:
    look, shown = row.looks.get(key), shown_value(row, key)
    return bool(look and (look.text or (look.number is not None and as_number(shown) != look.number)))


def _uses(settings: object) -> Iterator[tuple[str, bool]]:
    """Each field that they name, and whether it is used as a number there."""
    if isinstance(settings, dict):
        is_compared = (
            "op" in settings or "live" in settings or settings.get("type") == "number" or "measure" in settings
        )
        for key in ("field", "key", "by", "pilesBy"):
            if isinstance(field := settings.get(key), str):
                yield field, is_compared or key == "by"
    for part in settings.values() if isinstance(settings, dict) else settings if isinstance(settings, list) else ():
        yield from _uses(part)


def _free_name(folder: Path, pieces: PieceSet, suffix: str) -> str:
    """Beside the original, as its cells may name pictures from there."""
    home, name = posixpath.split(next(iter(pieces.cards.values())).file)
    stem = posixpath.splitext(name)[0] if name.lower().endswith(".csv") else slug(pieces.name, "cards")
    files = (f"{home or 'data'}/{stem}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))
    return next(file for file in files if not GameFolder(folder).find(file))


def _cells(folder: Path, pieces: PieceSet, beside: str) -> list[Cells]:
    """A picture's cell is changed only if it would not lead to that picture. A folder refuses links, for one."""
    findings, rows = Findings(), []
    pictures = ArtFiles(GameFolder(folder), findings, forbidden_is_error=True)
    for row in pieces.cards.values():
        cells = {key: field_text(shown_value(row, key)) for key in row.fields}
        cells |= {key: look.styled for key, look in row.looks.items() if look.styled}
        own_back = pieces.own_backs[row.back - 1] if row.back else None
        for key, art in ((pieces.roles.art, row.art), (BACK_FIELD, own_back)):
            if key is not None and key in cells:
                found, wanted = pictures.add(cells[key], "", None, beside), new_place_of(art or "")
                if findings.errors or (wanted and found != wanted):
                    cells[key] = wanted
                findings.errors.clear()
        rows.append(cells)
    return rows


def _write_workbook(file: Path, pieces: PieceSet, cells: list[Cells], headers: dict[str, str]) -> None:
    """A number's own format is not stored, so it gets one that spells out what it showed."""
    from openpyxl import Workbook

    book = Workbook()
    sheet = book.active
    for column, key in enumerate(cells[0], 1):
        for line, text in enumerate([headers.get(key, key), *(each[key] for each in cells)], 1):
            # Text that starts with = stays text.
            sheet.cell(line, column, text).data_type = "s"
        for line, row in enumerate(pieces.cards.values(), 2):
            if _hides_a_number(row, key):
                shown = '"{}"'.format(field_text(shown_value(row, key)).replace('"', '"\\""'))
                sheet.cell(line, column, compared_value(row, key)).number_format = f"{shown};{shown};{shown}"
        sheet.column_dimensions[sheet.cell(1, column).column_letter].hidden = key in pieces.hidden_columns
    book.save(file)
