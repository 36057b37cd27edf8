"""Matches a card by its fields, and finds the layout that it takes."""

from tuckbox.game.content.definition import FieldValue, HasFields, compared_value, field_text, shown_value
from tuckbox.game.content.fields import as_number
from tuckbox.game.schema.card_schema import CardSchema, Clause, Layout, Roles


def layout_for(schema: CardSchema, roles: Roles, card: HasFields) -> Layout | None:
    """The first layout that names the card's type, if it names any, and whose every clause holds."""
    card_type = _spellings(card, roles.type or "")
    for layout in schema.layouts:
        type_fits = not layout.types or not card_type.isdisjoint(map(_comparable, layout.types))
        if type_fits and all(holds(clause, card) for clause in layout.match):
            return layout
    return None


def holds(clause: Clause, card: HasFields) -> bool:
    if clause.op == "equals" and not isinstance(clause.value, str | bool):
        return as_number(compared_value(card, clause.field)) == clause.value
    wanted = _comparable(clause.value)
    if clause.op == "equals":
        return wanted in _spellings(card, clause.field)
    return wanted in _comparable(shown_value(card, clause.field))


def _spellings(card: HasFields, field: str) -> set[str]:
    """A formatted cell is known both by what it shows and by its number."""
    return {_comparable(shown_value(card, field)), _comparable(compared_value(card, field))}


def _comparable(value: FieldValue) -> str:
    """The same for 3, 3.0 and "3", and for "Ship" and "ship"."""
    return field_text(value).strip().casefold()
