"""Declares how a step picks spaces and pieces, and the amounts and conditions that measure them.

They are one module because they nest: a pick's clause can hold an amount, which is a pick itself.
"""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Field

from tuckbox.game.schema.clauses import Clause
from tuckbox.game.schema.model import (
    MAX_NUMBER,
    MAX_PIECES,
    MAX_SEATS,
    NUMERIC,
    Count,
    Kind,
    Model,
    SeatNumber,
    Shorthand,
    described_as,
    one_or_more,
    or_keys,
    short_for,
)
from tuckbox.game.schema.name_marks import ComponentName, FieldName, Refers
from tuckbox.game.text.document import Place

HERE = "here"
"""The space whose trigger ran the sequence, unless the game has a space of this name."""

Named = Literal["all", "acting", "others", "left", "right", "team", "partners", "opponents", "here"]
"""Seats, by how they stand to the acting player."""
NAMED_IN_WORDS = ", ".join(get_args(Named))
Owner = Annotated[
    Named | SeatNumber,
    described_as(f"{NAMED_IN_WORDS}, or a seat from 1 to {MAX_SEATS}"),
]
Tags = Annotated[tuple[Annotated[str, Refers("tag")], ...], BeforeValidator(one_or_more)]
# Pieces can be drawn from a bag or a bowl, by the name of its component.
_Sources = Annotated[tuple[Annotated[str, Refers("space", "item", "component")], ...], BeforeValidator(one_or_more)]
Kinds = Annotated[tuple[Kind, ...], BeforeValidator(one_or_more)]
Number = Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER), NUMERIC]


class Spaces(Model):
    """By name, by tag, or both; and of those that have an owner, whose."""

    name: _Sources = ()
    """The spaces by name, or a layout for all of its own. In a sequence, `here` is the space whose trigger fired."""
    tag: Annotated[str, Refers("space tag")] | None = None
    """Every space with this tag."""
    owner: Owner | None = None
    """Whose spaces to pick, among those that have an owner."""


def _names_alone(value: object) -> object:
    return {"name": value} if isinstance(value, list) else short_for("name")(value)


SpaceChoice = Annotated[Spaces, BeforeValidator(_names_alone), Shorthand(_Sources, "name")]


class StepClause(Clause):
    """A step has a table to work an amount out from, which a card's layout has not."""

    takes_amounts = True
    value: "_Compared | None" = None  # type: ignore[assignment]
    """What to compare with, which can be an amount. `empty` and `notEmpty` take none."""


Where = Annotated[tuple[StepClause, ...], BeforeValidator(one_or_more)]


class PieceChoice(Model):
    """Which pieces. With no space, they may be anywhere in play."""

    space: SpaceChoice | None = None
    """Only pieces in these spaces. Without any, anywhere in play."""
    owner: Owner | None = None
    """Whose pieces to pick, in spaces that have an owner."""
    whose: Owner | None = None
    """Only pieces that belong to these seats, wherever they are, by `color: seat` or `perSeat`."""
    component: ComponentName | None = None
    """Only pieces of this component."""
    kinds: Kinds = ()
    """Only pieces of one of these kinds."""
    tags: Tags = ()
    """Only pieces with all of these tags."""
    where: Where = ()
    """Only cards whose fields pass every one of these tests."""
    read_hidden: bool = False
    """Lets it read faces that the acting player cannot see, which can give a secret away."""
    this: bool = False
    """Only the piece that fired the trigger."""

    @property
    def narrows(self) -> bool:
        return bool(self.component or self.kinds or self.tags or self.where or self.this or self.whose)


class Measure(PieceChoice):
    """A number that the table works out. `table/automation/amounts.py` has a function for each `measure`."""

    measure: Literal["count", "total", "position", "players"] = "count"
    """How many pieces there are, what their dice and counters total, the furthest on a track, or the players."""
    field: FieldName | None = None
    """With `total`, the field of the cards to add up instead."""
    times: "Amount" = 1
    """What the measure is multiplied by."""
    divided_by: "Amount" = 1
    """What it is then divided by. The result is rounded down."""
    plus: "Amount" = 0
    """What is then added. Below 0 it takes away."""


_OR_AN_AMOUNT = "`players`, or a measure such as {space: deck}"
Amount = Annotated[Number | Literal["players"] | Measure, or_keys(f"a whole number, {_OR_AN_AMOUNT}", Measure)]
HowMany = Annotated[
    Count | Literal["players"] | Measure, or_keys(f"a whole number from 0 to {MAX_PIECES:,}, {_OR_AN_AMOUNT}", Measure)
]
"""An amount of pieces or of times. A measure that comes to less than 0 counts as 0."""
_Compared = Annotated[bool | str | int | float | Measure, or_keys("text, a number or an amount", Measure)]
for _model in (StepClause, PieceChoice, Measure):
    _model.model_rebuild()


class Condition(Measure):
    """Compares a measure. With no bound: at least 1."""

    equals: Amount | None = None
    """The number must be exactly this. With no comparison, it must be above 0."""
    at_least: Amount | None = None
    """The number must be this or more."""
    at_most: Amount | None = None
    """The number must be this or less."""


def picks_in(part: object, place: Place = ()) -> Iterator[tuple[PieceChoice, Place]]:
    """Every pick of a step, with where it is written: the step itself, its condition, and each amount at any depth."""
    if isinstance(part, PieceChoice):
        yield part, place
    if isinstance(part, Model):
        for key, field in type(part).model_fields.items():
            yield from picks_in(getattr(part, key), (*place, field.alias or key))
    for index, each in enumerate(part) if isinstance(part, tuple) else ():
        yield from picks_in(each, (*place, index))
