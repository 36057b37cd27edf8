"""Declares a card layout and its regions. Lengths are in millimetres, but for the size of text."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from tuckbox.game.schema.clauses import Clause
from tuckbox.game.schema.model import (
    NUMERIC,
    Angle,
    Model,
    Name,
    Shorthand,
    described_as,
    hex_colour,
    one_or_more,
    short_for,
)
from tuckbox.game.schema.name_marks import FieldName, Filled, Printed, Refers

MAX_REGIONS = 200
MAX_REPEAT = 50

CELL = re.compile(r"\{\{([^{}\n]+)\}\}")
"""Where a card's cell is filled in."""

Fraction = Annotated[float, Field(ge=0, le=1), NUMERIC]
Percentage = Annotated[float, Field(ge=0, le=100), NUMERIC]
_Edge = Annotated[float, Field(ge=-2, le=3), NUMERIC]
_Millimetres = Annotated[float, Field(ge=0, le=1_000), NUMERIC]
_Shift = Annotated[float, Field(ge=-50, le=50), NUMERIC]

# Each from the strictest.
VisibleWhen = Literal["faceUp", "countOnly", "always"]
ChangedBy = Literal["scripts", "host", "owner", "anySeat"]

RegionShape = Literal["rectangle", "ellipse", "hexagon", "diamond", "triangle", "star", "shield", "banner"]


def see_through_colour(text: str) -> str:
    """A CSS colour as `#rrggbb`, or as `#rrggbbaa` if it is not solid."""
    colour = text.strip().lower()
    if colour == "transparent":
        return "#00000000"
    if re.fullmatch(r"#[0-9a-f]{4}", colour):
        colour = "#" + "".join(digit * 2 for digit in colour[1:])
    if re.fullmatch(r"#[0-9a-f]{8}", colour):
        return colour[:7] if colour.endswith("ff") else colour
    return hex_colour(text)


def colour_or_cell(text: str) -> str:
    return text.strip() if CELL.search(text) else see_through_colour(text)


def _with_a_cell(text: str) -> str:
    if not CELL.search(text):
        raise ValueError("must name a field")
    return text


def _both_ways(value: object) -> object:
    return (value, value) if isinstance(value, int | float) else value


Paint = Annotated[str, AfterValidator(colour_or_cell), Filled]


class Binding(Model):
    """At most one of `text`, `field`, `image` and `counters`. With none, the region is only its box."""

    text: Annotated[str, Printed, Filled] | None = None
    """Fixed words. `{{Field}}` in them is that card's cell."""
    field: FieldName | None = None
    """The field to show. The art field, and any whose type is `image`, draws its picture."""
    image: Annotated[str, Filled] | None = None
    """The path of a picture. `{{Field}}` in it is that card's cell."""
    live: Literal["delta", "replace"] | None = None
    """Players can change the field: by adding to what is printed, or by writing over it."""
    counters: Annotated[tuple[Annotated[str, Refers("counter", "item")], ...], BeforeValidator(one_or_more)] = ()
    """The counters to show, in order."""
    draw_as: Literal["number", "tokens"] | None = None
    """How counters are drawn. Without it, a number for one, and tokens for several."""
    min_size: Percentage = 0
    """The smallest size of a token, in hundredths of the card's height. 0 means no limit."""
    max_size: Percentage = 0
    """The largest size of a token, in hundredths of the card's height. 0 means no limit."""

    @property
    def is_token_area(self) -> bool:
        return self.draw_as == "tokens" if self.draw_as else len(self.counters) > 1


class Stroke(Model):
    color: Paint = "#000000"
    """The colour of the line."""
    width: Annotated[float, Field(ge=0, le=50), NUMERIC] = 0.3
    """How thick it is, in millimetres."""


class Shadow(Model):
    color: Paint = "#00000099"
    """The colour of the shadow."""
    offset: Annotated[tuple[_Shift, _Shift], described_as("[across, down] in millimetres, from -50 to 50")] = (0.3, 0.3)
    """How far it falls to the right and down, in millimetres."""
    blur: Annotated[float, Field(ge=0, le=5), NUMERIC] = 0
    """How far its edge fades out, in millimetres."""


class Gradient(Model):
    colors: Annotated[tuple[Paint, ...], Field(min_length=2, max_length=8)]
    """From the first to the last, evenly spaced."""
    angle: Angle = 180
    """The way that it runs, in degrees: 0 is up, 90 to the right, and 180 down."""
    radial: bool = False
    """Runs from the middle to the edge instead."""


_Stroke = Annotated[Stroke, BeforeValidator(short_for("color")), Shorthand(str, "color")]
_Shadow = Annotated[Shadow, BeforeValidator(short_for("color")), Shorthand(str, "color")]


class Region(Model):
    name: str = ""
    """What the list of layers and warnings call it."""
    rect: Annotated[
        tuple[_Edge, _Edge, _Edge, _Edge],
        described_as("[left, top, width, height], four fractions of the card, which goes from 0 to 1"),
    ]
    """Its left, top, width and height, as fractions of the card. It may run past the edge, into the bleed."""
    bind: Binding = Binding()
    """What it shows."""
    face: Literal["front", "back", "both"] = "front"
    """Which side of the card it is on."""
    condition: Annotated[tuple[Clause, ...], BeforeValidator(one_or_more), Field(alias="if", max_length=20)] = ()
    """Tests that a card must pass, all of them, for it to be drawn."""
    repeat: Annotated[str, Refers("field", "value")] | None = None
    """A field that says how many times it is drawn, as square pips inside its `rect`."""
    direction: Literal["row", "column"] | None = None
    """Which way the pips run. Without it, along the longer side."""
    gap: _Millimetres = 0.5
    """Between the pips, in millimetres."""

    fit: Literal["cover", "contain", "stretch"] = "cover"
    """Whether a picture is cropped to fill the region, shown whole, or stretched."""
    focus: Annotated[
        tuple[Fraction, Fraction] | Annotated[str, AfterValidator(_with_a_cell), Filled],
        described_as('[across, down], two numbers from 0 to 1, or a field such as "{{Focus}}"'),
    ] = (0.5, 0.5)
    """The point of a cropped picture that is kept as near the middle as it can be, as fractions of the picture."""
    zoom: Annotated[float, Field(ge=1, le=10), NUMERIC] = 1
    """Enlarges a cropped picture about its focus."""
    tint: Paint | None = None
    """Colours a picture: white becomes this colour, and so does a picture that is all black."""

    background: Paint | None = None
    """A colour that fills the region, even when there is no text."""
    gradient: Gradient | None = None
    """Colours that fill the region, over any `background`."""
    shape: RegionShape = "rectangle"
    """The outline of its background, border and picture."""
    radius: _Millimetres = 0
    """Rounds the corners of a rectangle, in millimetres."""
    border: _Stroke | None = None
    """A line along the inside of its outline."""
    padding: Annotated[
        tuple[_Millimetres, _Millimetres] | None,
        BeforeValidator(_both_ways),
        Shorthand(_Millimetres),
        described_as("a number of millimetres, or [across, down]"),
    ] = None
    """The room between its edge and what it shows, in millimetres. Without it, text keeps a small margin."""
    rotation: Angle = 0
    """Turns it clockwise about its middle, in degrees."""
    opacity: Fraction = 1
    """From 0, which is invisible, to 1, which is solid."""

    font: Name = "sans"
    """The typeface: one that is bundled, or a path in `fonts`."""
    size: Annotated[float, Field(ge=2, le=400), NUMERIC] = 10
    """The size of the text, in points. It shrinks from here until it fits."""
    bold: bool = False
    """Sets the text in bold."""
    italic: bool = False
    """Sets the text in italics."""
    capitals: bool = False
    """Sets the text in capital letters."""
    color: Paint | None = None
    """The colour of the text."""
    outline: _Stroke | None = None
    """A line round the outside of each letter."""
    shadow: _Shadow | None = None
    """A shadow under the text."""
    line_height: Annotated[float, Field(ge=0.5, le=4), NUMERIC] = 1.2
    """From one line to the next, as a multiple of the text's size."""
    letter_spacing: Annotated[float, Field(ge=-0.5, le=2), NUMERIC] = 0
    """More room between letters, as a multiple of the text's size."""
    align: Literal["left", "center", "right"] = "left"
    """Where its text or pips sit from left to right."""
    vertical_align: Literal["top", "middle", "bottom"] = "top"
    """Where its text or pips sit from top to bottom."""

    visible_when: VisibleWhen | None = None
    """What is shown of a changed value to someone who cannot see the face. A counter has its own rule."""
    changed_by: ChangedBy | None = None
    """Who may change the value. Without it, the host, or whoever a counter's own rule allows."""

    hidden: bool = False
    """Leaves it off every card, at the table and in print."""
    locked: bool = False
    """Keeps the Studio's canvas from selecting or moving it."""
    group: str = ""
    """Regions with one group's name are selected and moved together in the Studio."""


class Layout(Model):
    name: str = ""
    """What the Studio and warnings call it."""
    components: Annotated[tuple[Annotated[str, Refers("component", "item")], ...], BeforeValidator(one_or_more)] = ()
    """The sets of cards, tiles, tokens, dice or sheets that it draws. With none, every set of cards."""
    types: tuple[str, ...] = ()
    """The types of card that it is for. With none, any type."""
    match: tuple[Clause, ...] = ()
    """Tests that a card must pass, all of them, to get this layout."""
    background: Paint | None = None
    """The colour of the card."""
    landscape: bool = False
    """Whether its cards lie on their side while they are face up."""
    regions: Annotated[tuple[Region, ...], Field(max_length=MAX_REGIONS)] = ()
    """The boxes of text and pictures, drawn in order."""


class Keyword(Model):
    words: Annotated[tuple[Name, ...], BeforeValidator(one_or_more), Field(min_length=1, max_length=200)]
    """Whole words or phrases, in any letter case."""
    bold: bool = True
    """Sets them in bold."""
    italic: bool = False
    """Sets them in italics."""
    capitals: bool = False
    """Sets them in capital letters."""
    color: Annotated[str, AfterValidator(hex_colour)] | None = None
    """Their colour."""
