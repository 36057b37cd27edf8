"""The shape of `data/cardSchema.json`."""

from typing import Annotated, Literal

from pydantic import Field

from tuckbox.game.model import NUMERIC, Colour, Model, Name, described_as

Fraction = Annotated[float, Field(ge=0, le=1), NUMERIC]


class CardField(Model):
    key: Name
    type: Literal["text", "number", "select"] = "text"
    column: str | None = None
    """The catalogue's header for this field, when it is not the key."""
    options: tuple[str, ...] = ()


class Roles(Model):
    """The field that plays each part."""

    key: str | None = None
    title: str | None = None
    art: str | None = None
    type: str | None = None
    count: str | None = None


class Clause(Model):
    field: str
    op: Literal["equals", "contains"]
    value: Annotated[bool | str | int | float, described_as("text or a number")]


class Binding(Model):
    """Exactly one of these keys. A region bound to the art field draws the picture."""

    text: str | None = None
    field: str | None = None


class Region(Model):
    name: str = ""
    rect: Annotated[
        tuple[Fraction, Fraction, Fraction, Fraction],
        described_as("[left, top, width, height], four numbers from 0 to 1"),
    ]
    bind: Binding
    face: Literal["front", "back", "both"] = "front"
    font: Literal["sans", "serif"] = "sans"
    size: Annotated[float, Field(ge=2, le=400), NUMERIC] = 10
    """In points. Text shrinks from here until it fits."""
    bold: bool = False
    italic: bool = False
    color: Colour = "#1f2328"
    background: Colour | None = None
    align: Literal["left", "center", "right"] = "left"
    vertical_align: Literal["top", "middle", "bottom"] = "top"


class Layout(Model):
    name: str = ""
    types: tuple[str, ...] = ()
    match: tuple[Clause, ...] = ()
    background: Colour | None = None
    regions: tuple[Region, ...] = ()


class CardSchema(Model):
    format: Literal[1]
    fields: tuple[CardField, ...] = ()
    roles: Roles = Roles()
    corner_rounding: Annotated[float, Field(ge=0, le=50), NUMERIC] = 8
    icons: dict[str, str] = {}
    """`{name}` in a card's text draws the picture at this path."""
    layouts: tuple[Layout, ...] = ()
