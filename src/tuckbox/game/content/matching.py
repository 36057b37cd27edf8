"""Matches a card by its fields, and finds the layout that it takes."""

from collections.abc import Mapping

from tuckbox.game.content.definition import FieldValue, field_text
from tuckbox.game.content.fields import as_number
from tuckbox.game.schema.card_schema import CardSchema, Clause, Layout, Roles


def layout_for(schema: CardSchema, roles: Roles, fields: Mapping[str, FieldValue]) -> Layout | None:
    """The first layout that names the card's type, if it names any, and whose every clause holds."""
    card_type = _comparable(fields.get(roles.type or "", ""))
    for layout in schema.layouts:
        type_fits = not layout.types or card_type in map(_comparable, layout.types)
        if type_fits and all(holds(clause, fields) for clause in layout.match):
            return layout
    return None


def holds(clause: Clause, fields: Mapping[str, FieldValue]) -> bool:
    cell = fields.get(clause.field, "")
    if clause.op == "equals" and not isinstance(clause.value, str | bool):
        return as_number(cell) == clause.value
    value, wanted = _comparable(cell), _comparable(clause.value)
    return value == wanted if clause.op == "equals" else wanted in value


def _comparable(value: FieldValue) -> str:
    """The same for 3, 3.0 and "3", and for "Ship" and "ship"."""
    return field_text(value).strip().casefold()
