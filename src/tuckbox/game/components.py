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
    Count,
    Model,
    Name,
    Size,
    described_as,
    short_for,
)
from tuckbox.game.spacesettings import FaceSpaces
from tuckbox.game.steps import Number, Triggers

MAX_STATES = 100
MAX_SIDES = 1_000
MAX_FIELDS = 40
MAX_PAGES = 500
MAX_SECONDS = 86_400

ComponentKind = Literal[
    "card", "tile", "token", "die", "counter", "timer", "button", "sheet", "book", "bag", "bowl", "sleeve"
]
CardSizeName = Literal["poker", "bridge", "tarot", "miniEuropean", "miniUS", "square"]

CARD_SIZES: dict[CardSizeName, tuple[float, float]] = {
    "poker": (63.5, 88.9),
    "bridge": (57, 89),
    "tarot": (70, 120),
    "miniEuropean": (44, 68),
    "miniUS": (41, 63),
    "square": (70, 70),
}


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
    described_as(f"[width, height] in millimetres, one number for both, or one of {', '.join(CARD_SIZES)}"),
]
Writing = Annotated[str, Field(max_length=MAX_WRITING)]


class InlineCard(Model):
    """A card written in `game.yaml`. Its other keys are fields."""

    model_config = ConfigDict(extra="allow")

    key: str | None = None
    name: str | None = None
    count: Count = 1
    art: str | None = None


class Appearance(Model):
    """A state, or a face of a die."""

    name: str = ""
    text: Writing | None = None
    color: Colour | None = None
    art: str | None = None


class BookPage(Model):
    text: Writing = ""
    art: str | None = None


States = Annotated[tuple[Annotated[Appearance, BeforeValidator(short_for("name"))], ...], Field(max_length=MAX_STATES)]


class BaseComponent(Model):
    kind: ComponentKind
    label: Name | None = None
    size: PieceSize | None = None
    color: Colour | None = None
    tags: tuple[str, ...] = ()
    triggers: Triggers = ()

    @property
    def measures(self) -> tuple[float, float] | None:
        return CARD_SIZES[self.size] if isinstance(self.size, str) else self.size


class CatalogueComponent(BaseComponent):
    """One whose pieces can differ from each other, as the rows of `sheet` or `cards` say."""

    sheet: Name | None = None
    cards: tuple[InlineCard, ...] = ()
    back: str | None = None
    states: States = ()
    encoding: str | None = None
    separator: str | None = None
    header_row: Annotated[int, Field(ge=0), NUMERIC] | None = None
    name_column: str | None = None
    count_column: str | None = None
    worksheet: str | None = None

    @property
    def has_catalogue(self) -> bool:
        return self.kind == "card" or bool(self.sheet or self.cards)


class CardComponent(CatalogueComponent):
    kind: Literal["card"]
    corner_rounding: Rounding | None = None
    browsable: bool = False
    """Whether guests may look through its catalogue, and build decks from it."""
    spaces: FaceSpaces = FaceSpaces()


class TileComponent(CatalogueComponent):
    kind: Literal["tile"]
    shape: Literal["rectangle", "disc", "hexagon"] = "rectangle"
    art: str | None = None
    spaces: FaceSpaces = FaceSpaces()


class TokenComponent(CatalogueComponent):
    kind: Literal["token"]
    shape: Literal["disc", "block", "pawn", "ring", "image"] = "disc"
    art: str | None = None
    text: Writing = ""


class DieComponent(BaseComponent):
    kind: Literal["die"]
    sides: Annotated[int, Field(ge=2, le=MAX_SIDES), NUMERIC] | None = None
    faces: (
        Annotated[tuple[Annotated[Appearance, BeforeValidator(short_for("text"))], ...], Field(max_length=MAX_SIDES)]
        | None
    ) = None


class CounterComponent(BaseComponent):
    kind: Literal["counter"]
    start: Number | None = None
    min: Number = -MAX_NUMBER
    max: Number = MAX_NUMBER
    step: Annotated[int, Field(ge=1, le=MAX_NUMBER), NUMERIC] = 1


class TimerComponent(BaseComponent):
    kind: Literal["timer"]
    seconds: Annotated[int, Field(ge=0, le=MAX_SECONDS), NUMERIC] = 60


class ButtonComponent(BaseComponent):
    kind: Literal["button"]
    art: str | None = None


class SheetComponent(BaseComponent):
    kind: Literal["sheet"]
    fields: Annotated[tuple[Name, ...], Field(max_length=MAX_FIELDS)] = ("notes",)


class BookComponent(BaseComponent):
    kind: Literal["book"]
    art: str | None = None
    pages: Annotated[
        tuple[Annotated[BookPage, BeforeValidator(short_for("text"))], ...], Field(max_length=MAX_PAGES)
    ] = ()


class BagComponent(BaseComponent):
    kind: Literal["bag"]


class BowlComponent(BaseComponent):
    kind: Literal["bowl"]
    of: str | None = None
    card: str | None = None


class SleeveComponent(BaseComponent):
    kind: Literal["sleeve"]
    back: str | None = None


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
_MODELS: dict[str, type[BaseComponent]] = dict(zip(get_args(ComponentKind), get_args(AnyComponent), strict=True))


class _OfUnknownKind(Model):
    """Its other keys cannot be judged, so only `kind` is complained of."""

    model_config = ConfigDict(extra="ignore")

    kind: ComponentKind


def _as_its_kind(value: object) -> object:
    """Left to choose, pydantic would put the kind into the place of each error, and the file has no such key."""
    if isinstance(value, BaseComponent):
        return value
    kind = value.get("kind") if isinstance(value, dict) else None
    return _MODELS.get(str(kind), _OfUnknownKind).model_validate(value)


Component = Annotated[AnyComponent, Field(discriminator="kind"), BeforeValidator(_as_its_kind)]
