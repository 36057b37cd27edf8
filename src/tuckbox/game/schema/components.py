"""Declares the `game.yaml` keys that several kinds of component share. `kinds.py` has each kind."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field

from tuckbox.game.schema.clauses import Clause
from tuckbox.game.schema.model import (
    MAX_WRITING,
    NUMERIC,
    Colour,
    ComponentKind,
    Count,
    Length,
    Model,
    Name,
    RotationStep,
    Shorthand,
    Size,
    colour_or_seat,
    described_as,
    one_or_more,
    short_for,
)
from tuckbox.game.schema.name_marks import Declares, Printed
from tuckbox.game.schema.set_parts import FindArt, State
from tuckbox.game.schema.steps import Triggers
from tuckbox.game.schema.traits import Traits, UsualLook

MAX_STATES = 100
MAX_BLEED = 10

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
SetFields = dict[str, Any]
"""Fields of a `PieceSet`."""
Faults = Iterator[tuple[str, str]]
"""Each is a key, and what is wrong with it."""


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
    """The piece's colour while it is in this state."""
    art: str | None = None
    """The picture that it shows."""


_State = Annotated[Appearance, BeforeValidator(short_for("name")), Shorthand(str, "name")]
States = Annotated[tuple[_State, ...], Field(max_length=MAX_STATES)]


class BaseComponent(Model):
    traits: ClassVar[Traits]

    kind: ComponentKind
    """What sort of piece it is."""
    label: Annotated[Name, Printed] | None = None
    """What the log and menus call a piece with no name of its own. Most kinds also show it."""
    size: PieceSize | None = None
    """Its width and height in millimetres, or a usual size of card. Without it, the kind or the art decides."""
    color: Annotated[str, AfterValidator(colour_or_seat)] | None = None
    """The colour of the piece, which a space can ask for. With `seat`, that of the seat that it was placed for."""
    tags: tuple[Annotated[str, Declares("tag")], ...] = ()
    """Words by which a space or a step can pick its pieces."""
    rotation_step: RotationStep | None = None
    """Its pieces turn by this many degrees at a time, and land at a multiple of it."""
    triggers: Triggers = ()
    """What runs a sequence when something happens to one of its pieces."""

    @property
    def measures(self) -> tuple[float, float] | None:
        return CARD_SIZES[self.size] if isinstance(self.size, str) else self.size

    def usual_look(self) -> UsualLook:
        return self.traits.look

    def set_fields(self, size: tuple[float, float], find: FindArt) -> SetFields:
        """What its keys make of its set of pieces. One that the set has by the same name gets there without this."""
        return {}

    def faults(self) -> Faults:
        """Keys that make no sense together."""
        yield from ()


class CatalogueComponent(BaseComponent):
    """One whose pieces can differ from each other, as the rows of `sheet` or `cards` say."""

    sheet: Name | None = None
    """A spreadsheet with a row for each different piece."""
    source: Annotated[str, Field(max_length=2_000)] | None = None
    """The link that `sheet` is a copy of: a Google Sheets link, or a link to a CSV file or a workbook."""
    cards: tuple[InlineCard, ...] = ()
    """The different pieces, listed here instead of in a spreadsheet."""
    where: Annotated[tuple[Clause, ...], BeforeValidator(one_or_more)] = ()
    """Only the rows of `sheet` that pass every one of these tests, so that one spreadsheet can hold several sets."""
    back: str | None = None
    """The picture on the back."""
    back_art_in_stacks: bool = False
    """Whether a piece with a back of its own shows it in a face-down stack or pile too, which tells it apart."""
    backs_show_fields: Annotated[bool, Field(alias="ownBacks")] = False
    """Whether a layout's back regions show each piece's own fields. Everyone can read them, on top of a stack too."""
    bleed: Annotated[float, Field(ge=0, le=MAX_BLEED), NUMERIC] = 0
    """The millimetres of bleed that its art has on each side. It is trimmed at the table, and used in print."""
    states: States = ()
    """The ways that a piece can look, such as plain and crowned. It starts in the first."""
    encoding: str | None = None
    """The spreadsheet's text encoding, such as utf-8 or windows-1252. Without it, it is guessed."""
    separator: str | None = None
    """What separates the spreadsheet's columns: one character, or comma, semicolon, tab, pipe or none."""
    header_row: Annotated[int, Field(ge=0), NUMERIC] | None = None
    """The spreadsheet's row of headings, from 1. 0 means that it has none."""
    name_column: str | None = None
    """The heading or letter of the column that holds the names."""
    count_column: str | None = None
    """The heading or letter of the column that holds the quantities, or `none` for one of each."""
    worksheet: str | None = None
    """Which sheet of a workbook to read."""
    hidden_rows: Literal["keep", "skip"] | None = None
    """Whether the rows that are hidden in a workbook are cards. Without it they are, with a warning."""

    @property
    def has_catalogue(self) -> bool:
        return self.kind == "card" or bool(self.sheet or self.cards)

    def set_fields(self, size: tuple[float, float], find: FindArt) -> SetFields:
        states = (
            State(name=each.name, text=each.text, color=each.color, art=art_path(find, each.art, "states", at, "art"))
            for at, each in enumerate(self.states)
        )
        # By what is declared, so that a picture gone missing does not show what was meant to be hidden.
        own: SetFields = {"states": tuple(states), "made_face_up": not (self.back or self.has_catalogue)}
        return own | {"back_art_in_stacks": self.back_art_in_stacks or self.backs_show_fields}


def art_path(find: FindArt, written: str | None, *place: str | int) -> str | None:
    found = find(written, place)
    return found.path if found else None
