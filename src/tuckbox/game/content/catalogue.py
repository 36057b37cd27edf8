"""A catalogue holds a set's cards as they were written, in a spreadsheet or in `game.yaml`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from tuckbox.game.content.definition import CellLook, FieldValue, field_text
from tuckbox.game.schema.card_schema import CardSchema, Roles
from tuckbox.game.schema.components import CatalogueComponent
from tuckbox.game.schema.model import MAX_PIECES
from tuckbox.game.text.document import Document, Place
from tuckbox.game.text.findings import Findings
from tuckbox.game.text.problems import Problem
from tuckbox.sheets.card_sheet import CardSheet, Columns, Remark, SheetError, Spreadsheet, shortened
from tuckbox.sheets.options import ReadOptions
from tuckbox.sheets.reading import read_spreadsheet


@dataclass(frozen=True)
class CatalogueEntry:
    line: int
    fields: dict[str, FieldValue]
    count: int
    looks: dict[str, CellLook] = field(default_factory=dict)
    unformatted: dict[str, str] = field(default_factory=dict)
    """Its name and key without their cells' formats, so that a new format does not make it another card."""


@dataclass(frozen=True)
class WrittenCatalogue:
    file: str
    worksheet: str | None
    roles: Roles
    entries: tuple[CatalogueEntry, ...]
    hidden_columns: tuple[str, ...] = ()

    def problem(self, entry: CatalogueEntry, message: str) -> Problem:
        return _problem(self.file, Remark(message, entry.line, self.worksheet))


def sheet_catalogues(
    path: Path, file: str, options: ReadOptions, schema: CardSchema, findings: Findings
) -> list[WrittenCatalogue]:
    """One catalogue for each sheet of cards in a file. There are none only when there is an error."""
    try:
        spreadsheet = read_with_schema(path, options, schema)
    except SheetError as error:
        findings.errors.append(_problem(file, error.remark))
        return []
    findings.warnings.extend(_problem(file, warning) for warning in spreadsheet.warnings)
    findings.guesses.extend(str(_problem(file, guess)) for guess in spreadsheet.guesses)
    return [_from_sheet(sheet, file, schema) for sheet in spreadsheet.sheets]


def read_with_schema(path: Path, options: ReadOptions, schema: CardSchema) -> Spreadsheet:
    header_of = {each.key: each.column or each.key for each in schema.fields}
    declared = {part: header_of.get(key, key) for part, key in schema.roles if key}
    columns = Columns(name=declared.pop("title", None), **declared)
    return read_spreadsheet(path, options, columns, tuple(header_of.values()))


def _problem(file: str, remark: Remark) -> Problem:
    sheet = "" if remark.worksheet is None else f"[{remark.worksheet}] "
    return Problem(file, remark.line, sheet + remark.message)


def _from_sheet(sheet: CardSheet, file: str, schema: CardSchema) -> WrittenCatalogue:
    keys = field_keys(sheet.headers, schema)
    parts = {part: keys[header] for part, header in vars(sheet.columns).items() if header is not None}
    roles = Roles(title=parts.pop("name", None), **parts)
    entries = (
        CatalogueEntry(
            row.line,
            {keys[header]: cell for header, cell in row.cells.items()},
            row.count,
            {keys[header]: CellLook(styled=look.styled, number=look.number) for header, look in row.looks.items()},
            {keys[header]: text for header, text in row.unformatted.items()},
        )
        for row in sheet.rows
    )
    return WrittenCatalogue(file, sheet.worksheet, roles, tuple(entries), tuple(keys[each] for each in sheet.hidden))


def field_keys(headers: Iterable[str], schema: CardSchema) -> dict[str, str]:
    """What each column is called as a field: the schema's key for it, or else its header."""
    wanted = {key: key for _, key in schema.roles if key} | {
        each.key: each.column or each.key for each in schema.fields
    }
    keys = dict.fromkeys(headers, "")
    for key, column in wanted.items():
        alike = [
            header for header, taken in keys.items() if not taken and header.casefold() == column.strip().casefold()
        ]
        if alike:
            keys[column if column in alike else alike[0]] = key
    for header in [header for header, key in keys.items() if not key]:
        key = header
        while key in keys.values():
            key += " (column)"
        keys[header] = key
    return keys


def inline_catalogue(
    name: str, component: CatalogueComponent, document: Document, schema: CardSchema
) -> WrittenCatalogue:
    written = [_inline_fields(name, index, component, document) for index in range(len(component.cards))]
    keys = field_keys(dict.fromkeys(key for fields in written for key in fields), schema)
    usual = {"key": "key", "title": "name", "art": "art", "type": "type", "count": "count"}
    roles = Roles(**{part: key if key in keys.values() else keys.get(usual[part]) for part, key in schema.roles})
    entries = []
    for index, as_written in enumerate(written):
        place = ("components", name, "cards", index)
        fields = {keys[key]: value for key, value in as_written.items()}
        count = fields.get(roles.count or "", component.cards[index].count)
        fields |= {keys[key]: text for key, text in _numbers_as_spelled(as_written, place, document)}
        if type(count) is not int or not 0 <= count <= MAX_PIECES:
            document.error(place, f"`{roles.count}` must be a whole number from 0 to {MAX_PIECES:,}.")
            count = 0
        entries.append(CatalogueEntry(document.line(place), fields, count))
    return WrittenCatalogue(document.file, None, roles, tuple(entries))


def _inline_fields(name: str, index: int, component: CatalogueComponent, document: Document) -> dict[str, FieldValue]:
    place = ("components", name, "cards", index)
    node = document.node(place)
    assert node is not None and isinstance(node.value, dict)
    values = dict(component.cards[index])
    fields: dict[str, FieldValue] = {}
    for key in node.value:
        if isinstance(values[key], list | dict):
            message = f"The field `{shortened(key)}` must be text, a number, true or false."
            document.error((*place, key), f"{message} Text that starts with {{ or [ needs quotes.")
        else:
            fields[key] = "" if values[key] is None else values[key]
    return fields


def _numbers_as_spelled(fields: dict[str, FieldValue], place: Place, document: Document) -> Iterator[tuple[str, str]]:
    """As numbers, `+1`, `007` and `1.50` would not print or match as they were typed. So they stay text."""
    for key, value in fields.items():
        node = document.node((*place, key)) if type(value) in (int, float) else None
        if node and node.text != field_text(value):
            yield key, node.text
