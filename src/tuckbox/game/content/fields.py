"""Converts a catalogue's values to the types that the card schema declares."""

import re
from dataclasses import replace

from tuckbox.game.content.catalogue import CatalogueEntry, WrittenCatalogue
from tuckbox.game.content.definition import CellLook, FieldValue, HasFields, compared_value, field_text
from tuckbox.game.schema.card_schema import CardField, CardSchema
from tuckbox.game.text.findings import Findings, suggestion
from tuckbox.sheets.card_sheet import shortened

_NOT_YET_A_NUMBER = ("", "X", "x", "*")
_STRAY_VALUES_REPORTED = 10
_WHOLE = re.compile(r"[-+]?[0-9]{1,15}")
# A comma before exactly three digits could be a decimal point or mark thousands, so it is not accepted.
_DECIMAL = re.compile(r"[-+]?[0-9]{0,15}(\.|,(?![0-9]{3}$))[0-9]{1,20}")


def typed(catalogue: WrittenCatalogue, schema: CardSchema, findings: Findings) -> WrittenCatalogue:
    for field in schema.fields:
        if field.type == "select" and field.options:
            _check_options(catalogue, field, findings)
    numbers = [field.key for field in schema.fields if field.type == "number"]
    entries = tuple(_with_numbers(entry, numbers, catalogue, findings) for entry in catalogue.entries)
    return replace(catalogue, entries=entries)


def _with_numbers(
    entry: CatalogueEntry, keys: list[str], catalogue: WrittenCatalogue, findings: Findings
) -> CatalogueEntry:
    fields, looks = dict(entry.fields), dict(entry.looks)
    for key in filter(fields.__contains__, keys):
        number = as_number(compared_value(entry, key))
        if number is not None:
            if key in looks and looks[key].number is not None:
                looks[key] = CellLook(text=str(fields[key]))
            fields[key] = number
        elif key != catalogue.roles.count:  # A quantity that is a word has had its own warning.
            shown = shortened(str(fields[key]))
            message = f"`{key}` is a number field, so it holds a number, X, * or nothing, not `{shown}`."
            findings.errors.append(catalogue.problem(entry, message))
    return replace(entry, fields=fields, looks=looks)


def number_in(card: HasFields, field: str) -> int | float | None:
    number = as_number(compared_value(card, field))
    return None if isinstance(number, str) else number


def as_number(value: FieldValue) -> FieldValue | None:
    if not isinstance(value, str):
        return None if isinstance(value, bool) else value
    text = value.strip().replace("−", "-")
    if text in _NOT_YET_A_NUMBER:
        return text
    if _WHOLE.fullmatch(text):
        return int(text)
    if not _DECIMAL.fullmatch(text):
        return None
    number = float(text.replace(",", "."))
    return int(number) if number.is_integer() else number


def _check_options(catalogue: WrittenCatalogue, field: CardField, findings: Findings) -> None:
    settled = {"", *(option.strip().casefold() for option in field.options)}
    most_settled = len(settled) + _STRAY_VALUES_REPORTED
    for entry in catalogue.entries:
        value = str(entry.fields.get(field.key, "")).strip()
        spellings = {value.casefold(), field_text(compared_value(entry, field.key))}
        if settled.isdisjoint(spellings) and len(settled) < most_settled:
            settled.add(value.casefold())
            hint = suggestion(value, field.options, otherwise="They are")
            message = f"`{shortened(value)}` is not among the options of `{field.key}`.{hint}"
            findings.warnings.append(catalogue.problem(entry, message))
