"""Declares the models of `data/cardSchema.json`."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator

from tuckbox.game.schema.clauses import Clause
from tuckbox.game.schema.model import NUMERIC, Anchor, Colour, Count, Model, Name, described_as, one_or_more
from tuckbox.game.schema.name_marks import Declares, FieldName, Refers
from tuckbox.game.schema.regions import ChangedBy, Keyword, Layout, VisibleWhen
from tuckbox.game.text.labels import readable

Rounding = Annotated[float, Field(ge=0, le=50), NUMERIC]
Step = Annotated[float, Field(ge=-2, le=2), NUMERIC]
Steps = Annotated[tuple[Step, Step], described_as("[across, down] in widths and heights of the card, from -2 to 2")]

_Role = Annotated[str, Refers("field", "value")] | None

USUAL_ROUNDING = 8
MAX_COUNT = 9_999


class CardField(Model):
    key: Annotated[Name, Declares("field")]
    """What layouts, steps and filters know the field by."""
    type: Literal["text", "number", "select", "image"] = "text"
    """Whether it holds any text, a number, one of a list of options, or the path of a picture."""
    column: str | None = None
    """The spreadsheet's heading for this field, when it is not the key."""
    options: tuple[str, ...] = ()
    """The values that it may have."""
    label: str | None = None
    """What menus, the log and the deck builder call it."""
    private: bool = False
    """It is for the designer alone: no card prints it, and no player is sent it."""


class Roles(Model):
    """The field that plays each part."""

    key: _Role = None
    """The field that tells cards apart."""
    title: _Role = None
    """The field that holds a card's name."""
    art: _Role = None
    """The field that holds a card's picture."""
    type: _Role = None
    """The field that holds a card's type."""
    count: _Role = None
    """The field that holds how many copies there are."""


class Transfer(Model):
    transfer: Annotated[str, Refers("counter")]
    """The counter that gets the count."""


class Counter(Model):
    key: Annotated[Name, Declares("counter")]
    """What regions and steps know the counter by."""
    label: str | None = None
    """What players read."""
    art: str | None = None
    """Its picture. Without one, a plain chip."""
    color: Colour | None = None
    """The colour of the chip."""
    anchor: Anchor = "topRight"
    """The point of the card where it sits."""
    offset: Steps = (0, 0)
    """How far it is from that point, in widths and heights of the card."""
    max: Annotated[int, Field(ge=1, le=MAX_COUNT), NUMERIC] = 99
    """The highest that the count goes."""
    stacking: Literal["number", "row", "column"] = "number"
    """Whether it is one badge with a number, or a row or column of them."""
    visible_when: VisibleWhen = "faceUp"
    """What is shown of it to someone who cannot see the face."""
    changed_by: ChangedBy = "host"
    """Who may change it."""
    on_flip: Annotated[Literal["keep", "clear"] | Transfer, described_as('keep, clear, or {"transfer": KEY}')] = "keep"
    """What happens to the count when the card turns over."""


class Attachment(Model):
    name: str = ""
    """What messages call the rule."""
    match: tuple[Clause, ...] = ()
    """Tests for the card that is dropped. With none, any card."""
    host_match: tuple[Clause, ...] = ()
    """Tests for the card that it is dropped on. With none, any card."""
    max_per_host: Annotated[int, Field(ge=1, le=100), NUMERIC] = 4
    """How many attachments a card has room for."""
    overflow: Literal["compress", "hide", "refuse"] = "compress"
    """What happens when there are more: they move closer together, the rest are hidden, or the drop is refused."""
    offset: Steps = (0, 0.15)
    """The distance between attachments, in widths and heights of their host."""
    on_host_flip: Literal["keep", "detach"] = "keep"
    """Whether attachments stay on when their host turns over."""


class Filter(Model):
    """A control of the deck builder: a range for a number field, and otherwise the field's words to tick."""

    field: FieldName
    """The field to filter by."""
    label: str | None = None
    """What the deck builder calls the filter."""


class Section(Model):
    name: Name
    """What the section is called, in the deck builder and in deck lists."""
    min: Count = 0
    """The fewest cards in it."""
    max: Count | None = None
    """The most cards in it."""
    types: tuple[str, ...] = ()
    """The types of card that go here by default. With none, any that no other section takes."""
    space: Annotated[str, Refers("space", "value")] | None = None
    """The space that it is brought to: the player's own copy."""


class Format(Model):
    name: Name
    """What the format is called."""
    max_copies: Count | None = None
    """The most copies of one card, over all sections."""
    sections: Annotated[tuple[Section, ...], Field(max_length=10)] = ()
    """The parts of a deck."""


class CardSchema(Model):
    format: Literal[1]
    """The version of the file's format."""
    fields: tuple[CardField, ...] = ()
    """The columns of the cards. One that is not listed is text."""
    roles: Roles = Roles()
    """The field that plays each part."""
    corner_rounding: Rounding | None = None
    """How round the corners of cards are, as a percentage of the short edge."""
    icons: dict[Annotated[str, Declares("icon")], str] = {}
    """Pictures by name. `{name}` in a card's text draws one."""
    fonts: Annotated[tuple[str, ...], BeforeValidator(one_or_more), Field(max_length=10)] = ()
    """Files in the game's folder. A region's `font` can name one, and they stand in for characters that it lacks."""
    keywords: Annotated[tuple[Keyword, ...], Field(max_length=100)] = ()
    """Words that are styled wherever they appear in a card's text."""
    layouts: tuple[Layout, ...] = ()
    """The designs of card faces. A card gets the first that matches."""
    counters: Annotated[tuple[Counter, ...], Field(max_length=100)] = ()
    """The counters that any card can have."""
    attachments: Annotated[tuple[Attachment, ...], Field(max_length=100)] = ()
    """Rules for which cards attach to which. The first that fits wins."""
    filters: tuple[Filter, ...] = ()
    """The deck builder's filters."""
    formats: tuple[Format, ...] = ()
    """The rules that a deck can be built to."""

    @field_validator("roles", "layouts", "filters")
    @classmethod
    def _keeps_private_fields_private(cls, section: Any, so_far: ValidationInfo) -> Any:
        if so_far.field_name == "roles":
            use, used = "a card's title", {section.title}
        elif so_far.field_name == "layouts":
            use, used = "a live value", {it.bind.field for layout in section for it in layout.regions if it.bind.live}
        else:
            use, used = "a filter", {each.field for each in section}
        for field in (each for each in so_far.data.get("fields", ()) if each.private and each.key in used):
            raise ValueError(f"The field `{field.key}` is private, so it cannot be {use}, which players see.")
        return section

    @property
    def private_fields(self) -> frozenset[str]:
        return frozenset(field.key for field in self.fields if field.private)

    def label_of(self, key: str) -> str:
        return next((field.label for field in self.fields if field.key == key), None) or readable(key)
