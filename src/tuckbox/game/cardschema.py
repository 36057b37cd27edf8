"""The shape of `data/cardSchema.json`."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from tuckbox.game.labels import readable
from tuckbox.game.model import NUMERIC, Anchor, Colour, Count, Model, Name, described_as, one_or_more

Fraction = Annotated[float, Field(ge=0, le=1), NUMERIC]
Percentage = Annotated[float, Field(ge=0, le=100), NUMERIC]
Rounding = Annotated[float, Field(ge=0, le=50), NUMERIC]
Step = Annotated[float, Field(ge=-2, le=2), NUMERIC]
Steps = Annotated[tuple[Step, Step], described_as("[across, down] in widths and heights of the card, from -2 to 2")]

# Each from the strictest.
VisibleWhen = Literal["faceUp", "countOnly", "always"]
ChangedBy = Literal["scripts", "host", "owner", "anySeat"]

USUAL_ROUNDING = 8
MAX_COUNT = 9_999


class CardField(Model):
    key: Name
    type: Literal["text", "number", "select"] = "text"
    column: str | None = None
    """The catalogue's header for this field, when it is not the key."""
    options: tuple[str, ...] = ()
    label: str | None = None
    """What menus, the log and the deck builder call it."""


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
    """Exactly one of `text`, `field` and `counters`. A region bound to the art field draws the picture."""

    text: str | None = None
    field: str | None = None
    live: Literal["delta", "replace"] | None = None
    """Players can change the field: by adding to what is printed, or by writing over it."""
    counters: Annotated[tuple[str, ...], BeforeValidator(one_or_more)] = ()
    draw_as: Literal["number", "tokens"] | None = None
    """For counters. The default is a number for one, and tokens for several."""
    min_size: Percentage = 0
    max_size: Percentage = 0
    """Of a token, in hundredths of the card's height. 0 is no bound."""

    @property
    def is_token_area(self) -> bool:
        return self.draw_as == "tokens" if self.draw_as else len(self.counters) > 1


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
    color: Colour | None = None
    background: Colour | None = None
    align: Literal["left", "center", "right"] = "left"
    vertical_align: Literal["top", "middle", "bottom"] = "top"
    visible_when: VisibleWhen | None = None
    changed_by: ChangedBy | None = None
    """A live field's defaults are `faceUp` and `host`. A counter's are its own."""


class Layout(Model):
    name: str = ""
    types: tuple[str, ...] = ()
    match: tuple[Clause, ...] = ()
    background: Colour | None = None
    regions: tuple[Region, ...] = ()


class Transfer(Model):
    transfer: str


class Counter(Model):
    key: Name
    label: str | None = None
    art: str | None = None
    """Without it, a built-in chip."""
    color: Colour | None = None
    anchor: Anchor = "topRight"
    offset: Steps = (0, 0)
    max: Annotated[int, Field(ge=1, le=MAX_COUNT), NUMERIC] = 99
    stacking: Literal["number", "row", "column"] = "number"
    visible_when: VisibleWhen = "faceUp"
    changed_by: ChangedBy = "host"
    on_flip: Annotated[Literal["keep", "clear"] | Transfer, described_as('keep, clear, or {"transfer": KEY}')] = "keep"


class Attachment(Model):
    name: str = ""
    match: tuple[Clause, ...] = ()
    host_match: tuple[Clause, ...] = ()
    max_per_host: Annotated[int, Field(ge=1, le=100), NUMERIC] = 4
    overflow: Literal["compress", "hide", "refuse"] = "compress"
    offset: Steps = (0, 0.15)
    on_host_flip: Literal["keep", "detach"] = "keep"


class Filter(Model):
    """A control of the deck builder: a range for a number field, and otherwise the field's words to tick."""

    field: str
    label: str | None = None


class Section(Model):
    name: Name
    min: Count = 0
    max: Count | None = None
    types: tuple[str, ...] = ()
    """The types of card that go here by default. With none, any that no other section takes."""
    space: str | None = None
    """The player's own copy of this space gets it."""


class Format(Model):
    name: Name
    max_copies: Count | None = None
    """Of one card, over all sections."""
    sections: Annotated[tuple[Section, ...], Field(max_length=10)] = ()


class CardSchema(Model):
    format: Literal[1]
    fields: tuple[CardField, ...] = ()
    roles: Roles = Roles()
    corner_rounding: Rounding | None = None
    icons: dict[str, str] = {}
    """`{name}` in a card's text draws the picture at this path."""
    fonts: Annotated[tuple[str, ...], BeforeValidator(one_or_more), Field(max_length=10)] = ()
    """Files in the game's folder, tried in this order for each character that the bundled fonts lack."""
    layouts: tuple[Layout, ...] = ()
    counters: Annotated[tuple[Counter, ...], Field(max_length=100)] = ()
    attachments: Annotated[tuple[Attachment, ...], Field(max_length=100)] = ()
    filters: tuple[Filter, ...] = ()
    formats: tuple[Format, ...] = ()

    def label_of(self, key: str) -> str:
        return next((field.label for field in self.fields if field.key == key), None) or readable(key)
