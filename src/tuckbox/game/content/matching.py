"""Matches a card by its fields, and finds the layout that it takes."""

import operator
from collections.abc import Sequence

from tuckbox.game.content.definition import (
    CardRow,
    FieldValue,
    HasFields,
    PieceSet,
    compared_value,
    field_text,
    shown_value,
)
from tuckbox.game.content.fields import as_number, number_in
from tuckbox.game.schema.card_schema import CardSchema, Roles
from tuckbox.game.schema.clauses import PLAYERS, Clause
from tuckbox.game.schema.regions import Layout

LAID_OUT_KINDS = ("card", "tile", "token", "die", "sheet")
OWN_FIELDS = ("name", "text", "art", "color", "state")
"""What a layout can read of a piece that is not a card, whether or not it has a row."""

_COMPARISONS = {"lessThan": operator.lt, "atMost": operator.le, "greaterThan": operator.gt, "atLeast": operator.ge}


def layouts_for(schema: CardSchema, component: str, kind: str) -> list[Layout]:
    return [each for each in schema.layouts if (component in each.components if each.components else kind == "card")]


def layout_of(schema: CardSchema, pieces: PieceSet, row: CardRow) -> Layout | None:
    return first_match(layouts_for(schema, pieces.name, pieces.kind), pieces.roles, row)


def first_match(layouts: Sequence[Layout], roles: Roles, card: HasFields) -> Layout | None:
    """The first layout that names the card's type, if it names any, and whose every clause holds."""
    card_type = _spellings(card, roles.type or "")
    for layout in layouts:
        type_fits = not layout.types or not card_type.isdisjoint(map(_comparable, layout.types))
        if type_fits and all(holds(clause, card) for clause in layout.match):
            return layout
    return None


def as_laid_out(pieces: PieceSet, row: CardRow, state: int) -> CardRow:
    """A piece that is not a card also has `OWN_FIELDS`, from its state and its component. Its row's own come first."""
    if pieces.kind == "card":
        return row
    now = pieces.states[state] if pieces.states else None
    art = (now and now.art) or row.art or pieces.art
    own: dict[str, FieldValue] = {
        "name": now.name if now and pieces.kind == "die" else row.name,
        "text": now.text if now and now.text is not None else pieces.text,
        "art": art or "",
        "color": (now and now.color) or pieces.color or "",
        "state": now.name if now else "",
    }
    taken = {key.casefold() for key in row.fields}
    fields = {key: value for key, value in own.items() if key not in taken} | row.fields
    return row.model_copy(update={"fields": fields, "art": art})


def holds(clause: Clause, card: HasFields) -> bool:
    if clause.op in ("empty", "notEmpty") or clause.value is None:
        return bool(_comparable(shown_value(card, clause.field))) == (clause.op == "notEmpty")
    if clause.op == "contains":
        return _comparable(clause.value) in _comparable(shown_value(card, clause.field))
    if compare := _COMPARISONS.get(clause.op):
        number, bound = number_in(card, clause.field), as_number(clause.value)
        return number is not None and isinstance(bound, int | float) and compare(number, bound)
    if isinstance(clause.value, str | bool):
        return (_comparable(clause.value) in _spellings(card, clause.field)) == (clause.op == "equals")
    return (as_number(compared_value(card, clause.field)) == clause.value) == (clause.op == "equals")


def passes(clauses: Sequence[Clause], card: HasFields, players: int) -> bool:
    """For a step. `players` is an amount beside a number, and beside text it is just that word."""
    for clause in clauses:
        is_counted = clause.value == PLAYERS and number_in(card, clause.field) is not None
        if not holds(clause.model_copy(update={"value": players}) if is_counted else clause, card):
            return False
    return True


def could_pass(clauses: Sequence[Clause], card: HasFields) -> bool:
    """Whatever their amounts come to."""
    return all(clause.has_an_amount or holds(clause, card) for clause in clauses)


def _spellings(card: HasFields, field: str) -> set[str]:
    """A formatted cell is known both by what it shows and by its number."""
    return {_comparable(shown_value(card, field)), _comparable(compared_value(card, field))}


def _comparable(value: FieldValue) -> str:
    """The same for 3, 3.0 and "3", and for "Ship" and "ship"."""
    return field_text(value).strip().casefold()
