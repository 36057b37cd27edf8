"""Matching a card by its fields, and which layout it takes."""

from collections.abc import Mapping

from tuckbox.game.cardschema import CardSchema, Clause, Layout, Roles
from tuckbox.game.definition import FieldValue


def layout_for(schema: CardSchema, roles: Roles, fields: Mapping[str, FieldValue]) -> Layout | None:
    """The first layout that names the card's type, if it names any, and whose every clause holds."""
    card_type = _comparable(fields.get(roles.type or "", ""))
    for layout in schema.layouts:
        type_fits = not layout.types or card_type in map(_comparable, layout.types)
        if type_fits and all(holds(clause, fields) for clause in layout.match):
            return layout
    return None


def holds(clause: Clause, fields: Mapping[str, FieldValue]) -> bool:
    value, wanted = _comparable(fields.get(clause.field, "")), _comparable(clause.value)
    return value == wanted if clause.op == "equals" else wanted in value


def _comparable(value: FieldValue) -> str:
    """The same for 3, 3.0 and "3", and for "Ship" and "ship"."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return str(value).strip().casefold()
