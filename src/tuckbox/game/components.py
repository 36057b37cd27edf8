"""The components of `game.yaml`: one model for each kind, so that a key of another kind is an unknown key."""

import re
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, ConfigDict, Field

from tuckbox.game.cardschema import Rounding
from tuckbox.game.model import (
    MAX_NUMBER,
    MAX_WRITING,
    NUMERIC,
    Colour,
    ComponentKind,
    Count,
    Length,
    Model,
    Name,
    Shorthand,
    Size,
    described_as,
    short_for,
)
from tuckbox.game.names import Declares, Printed, Refers
from tuckbox.game.spacesettings import FaceSpaces
from tuckbox.game.steps import Number, Triggers

MAX_STATES = 100
MAX_SIDES = 1_000
MAX_FIELDS = 40
MAX_PAGES = 500
MAX_SECONDS = 86_400

CardSizeName = Literal["poker", "bridge", "tarot", "miniEuropean", "miniUS", "square"]

CARD_SIZES: dict[CardSizeName, tuple[float, float]] = {
    "poker": (63.5, 88.9),
    "bridge": (57, 89),
    "tarot": (70, 120),
    "miniEuropean": (44, 68),
    "miniUS": (41, 63),
    "square": (70, 70),
}
_ANY_SPELLING = "^[-_ ]*({})$".format(
    "|".join("".join(f"[{letter.lower()}{letter.upper()}][-_ ]*" for letter in name) for name in CARD_SIZES)
)


def _usual_size(value: object) -> object:
    if isinstance(value, int | float) or (isinstance(value, str) and value[:1].isdigit()):
        return value, value
    if not isinstance(value, str):
        return value
    letters = re.sub(r"[-_ ]", "", value).lower()
    return next((name for name in CARD_SIZES if name.lower() == letters), value)


PieceSize = Annotated[
    CardSizeName | Size,
    BeforeValidator(_usual_size),
    Shorthand(Length),
    Shorthand(Annotated[str, Field(pattern=_ANY_SPELLING)]),
    described_as(f"[width, height] in millimetres, one number for both, or one of {', '.join(CARD_SIZES)}"),
]
Writing = Annotated[str, Field(max_length=MAX_WRITING), Printed]


class InlineCard(Model):
    """A card written in `game.yaml`. Its other keys are fields."""

    model_config = ConfigDict(extra="allow")

    key: Annotated[str, Declares("card")] | None = None
    """What steps and deck lists know it by. Without one, it is made from the name."""
    name: Annotated[str, Declares("card")] | None = None
    """What players call it."""
    count: Count = 1
    """How many copies there are."""
    art: str | None = None
    """Its picture."""


class Appearance(Model):
    """A state, or a face of a die."""

    name: Annotated[str, Declares("state")] = ""
    """What menus, steps and landing rows call it."""
    text: Writing | None = None
    """The words or number that it shows."""
    color: Colour | None = None
    """The piece's colour meanwhile."""
    art: str | None = None
    """The picture that it shows."""


class BookPage(Model):
    text: Writing = ""
    """The words on the page, which can have markup."""
    art: str | None = None
    """A picture on the page."""


_State = Annotated[Appearance, BeforeValidator(short_for("name")), Shorthand(str, "name")]
_Face = Annotated[Appearance, BeforeValidator(short_for("text")), Shorthand(str | None, "text")]
_Page = Annotated[BookPage, BeforeValidator(short_for("text")), Shorthand(str | None, "text")]
States = Annotated[tuple[_State, ...], Field(max_length=MAX_STATES)]


class BaseComponent(Model):
    kind: ComponentKind
    """What sort of piece it is."""
    label: Annotated[Name, Printed] | None = None
    """What the log and menus call a piece with no name of its own. Most kinds also show it."""
    size: PieceSize | None = None
    """Its width and height in millimetres, or a usual size of card. Without it, the kind or the art decides."""
    color: Colour | None = None
    """The colour of the piece, which a space can ask for."""
    tags: tuple[Annotated[str, Declares("tag")], ...] = ()
    """Words by which a space or a step can pick its pieces."""
    triggers: Triggers = ()
    """What runs a sequence when something happens to one of its pieces."""

    @property
    def measures(self) -> tuple[float, float] | None:
        return CARD_SIZES[self.size] if isinstance(self.size, str) else self.size


class CatalogueComponent(BaseComponent):
    """One whose pieces can differ from each other, as the rows of `sheet` or `cards` say."""

    sheet: Name | None = None
    """A spreadsheet with a row for each different piece."""
    cards: tuple[InlineCard, ...] = ()
    """The different pieces, listed here instead of in a spreadsheet."""
    back: str | None = None
    """The picture on the back."""
    back_art_in_stacks: bool = False
    """Whether a piece with a back of its own shows it in a face-down stack or pile too, which tells it apart."""
    states: States = ()
    """The ways that a piece can look, such as plain and crowned. It starts in the first."""
    encoding: str | None = None
    """The spreadsheet's text encoding, such as utf-8 or windows-1252. Without it, it is guessed."""
    separator: str | None = None
    """What parts the spreadsheet's columns: one character, or comma, semicolon, tab, pipe or none."""
    header_row: Annotated[int, Field(ge=0), NUMERIC] | None = None
    """The spreadsheet's row of headings, from 1. 0 means that it has none."""
    name_column: str | None = None
    """The heading or letter of the column that holds the names."""
    count_column: str | None = None
    """The heading or letter of the column that holds the quantities, or `none` for one of each."""
    worksheet: str | None = None
    """Which sheet of a workbook to read."""

    @property
    def has_catalogue(self) -> bool:
        return self.kind == "card" or bool(self.sheet or self.cards)


class CardComponent(CatalogueComponent):
    kind: Literal["card"]
    corner_rounding: Rounding | None = None
    """How round the corners are, as a percentage of the short edge."""
    illustrated: bool = False
    """Whether its pictures are illustrations. One is then the whole face only if card-shaped, on a row with no text."""
    browsable: bool = False
    """Whether guests may look through all its cards, and build decks from them."""
    spaces: FaceSpaces = FaceSpaces()
    """Spaces that each card carries on its faces."""


class TileComponent(CatalogueComponent):
    kind: Literal["tile"]
    shape: Literal["rectangle", "disc", "hexagon"] = "rectangle"
    """The tile's outline."""
    art: str | None = None
    """The picture on the front."""
    spaces: FaceSpaces = FaceSpaces()
    """Spaces that each tile carries on its faces, as a player's mat does."""


class TokenComponent(CatalogueComponent):
    kind: Literal["token"]
    shape: Literal["disc", "block", "pawn", "ring", "image"] = "disc"
    """The token's form. An image is its picture alone."""
    art: str | None = None
    """The picture on the front."""
    text: Writing = ""
    """A few characters on the front."""


class DieComponent(BaseComponent):
    kind: Literal["die"]
    sides: Annotated[int, Field(ge=2, le=MAX_SIDES), NUMERIC] | None = None
    """How many sides it has, numbered from 1. Without it or faces, 6."""
    faces: Annotated[tuple[_Face, ...], Field(max_length=MAX_SIDES)] | None = None
    """What each side shows, in place of numbers. Faces can repeat, or be blank."""


class CounterComponent(BaseComponent):
    kind: Literal["counter"]
    start: Number | None = None
    """The number that it starts at. Without it, 0 or the bound nearest to 0."""
    min: Number = -MAX_NUMBER
    """The lowest that it goes."""
    max: Number = MAX_NUMBER
    """The highest that it goes."""
    step: Annotated[int, Field(ge=1, le=MAX_NUMBER), NUMERIC] = 1
    """How much one press adds or takes away."""


class TimerComponent(BaseComponent):
    kind: Literal["timer"]
    seconds: Annotated[int, Field(ge=0, le=MAX_SECONDS), NUMERIC] = 60
    """What it counts down from. With 0 it counts up."""


class ButtonComponent(BaseComponent):
    kind: Literal["button"]
    art: str | None = None
    """The picture on the button."""


class SheetComponent(BaseComponent):
    kind: Literal["sheet"]
    fields: Annotated[tuple[Annotated[Name, Declares("box")], ...], Field(max_length=MAX_FIELDS)] = ("notes",)
    """The names of the boxes that players write in."""


class BookComponent(BaseComponent):
    kind: Literal["book"]
    art: str | None = None
    """The picture on the cover."""
    pages: Annotated[tuple[_Page, ...], Field(max_length=MAX_PAGES)] = ()
    """The pages in order. Without any, it has two blank ones."""


class BagComponent(BaseComponent):
    kind: Literal["bag"]


class BowlComponent(BaseComponent):
    kind: Literal["bowl"]
    of: Annotated[str, Refers("component", "value")] | None = None
    """The card, tile, token or die that it supplies without end. Without it, plain tokens."""
    card: Annotated[str, Refers("card", "value")] | None = None
    """Which one of that component, when its pieces differ."""


class SleeveComponent(BaseComponent):
    kind: Literal["sleeve"]
    back: str | None = None
    """The picture on the back."""


AnyComponent = (
    CardComponent
    | TileComponent
    | TokenComponent
    | DieComponent
    | CounterComponent
    | TimerComponent
    | ButtonComponent
    | SheetComponent
    | BookComponent
    | BagComponent
    | BowlComponent
    | SleeveComponent
)
MODEL_OF_KIND: dict[str, type[BaseComponent]] = dict(zip(get_args(ComponentKind), get_args(AnyComponent), strict=True))


class _OfUnknownKind(Model):
    """Its other keys cannot be judged, so only `kind` is complained of."""

    model_config = ConfigDict(extra="ignore")

    kind: ComponentKind


def _as_its_kind(value: object) -> object:
    """Left to choose, pydantic would put the kind into the place of each error, and the file has no such key."""
    if isinstance(value, BaseComponent):
        return value
    kind = value.get("kind") if isinstance(value, dict) else None
    return MODEL_OF_KIND.get(str(kind), _OfUnknownKind).model_validate(value)


Component = Annotated[AnyComponent, Field(discriminator="kind"), BeforeValidator(_as_its_kind)]
