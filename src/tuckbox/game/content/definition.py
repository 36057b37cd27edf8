"""Defines a loaded game, which is checked, has every default filled in, and no longer needs its folder."""

import json
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal, Protocol

from tuckbox.game.schema.card_schema import USUAL_ROUNDING, CardSchema, Roles
from tuckbox.game.schema.configuration import Configuration
from tuckbox.game.schema.game_file import GameFile
from tuckbox.game.schema.model import SetKind
from tuckbox.game.schema.set_parts import Art, Counting, FieldBox, Figure, Form, Frozen, Page, State
from tuckbox.game.schema.space_settings import FaceSpaces, SpaceSettings
from tuckbox.game.schema.steps import Trigger
from tuckbox.game.text.problems import Problem
from tuckbox.sheets.options import ReadOptions

STOCK_MARK = "@"
ANNOTATION = "@annotation"
STOCK_BOWL = "@bowl"
EXHAUSTED = "exhausted"
ROUNDING_FIELD = "cornerRounding"
BACK_FIELD = "backArt"

FieldValue = str | int | float | bool


def field_text(value: FieldValue) -> str:
    """A number is spelled as on a card: 3 for 3.0, and never with an exponent."""
    if not isinstance(value, float):
        return str(value)
    return str(int(value)) if value.is_integer() else f"{Decimal(repr(value)):f}"


class Font(Frozen):
    path: str
    digest: str
    listed_as: str = ""
    """How `fonts` spells its path, if that is another way."""
    shaping: str = ""
    """What text is laid out by: its tables for HarfBuzz, packed."""
    widths: dict[str, float] = {}
    """In ems, of the characters that the game uses. A stored revision has these where it has no `shaping`."""


class CellLook(Frozen):
    """What a workbook's cell has beside its field's value."""

    text: str = ""
    """What it shows, in a field that is declared a number."""
    styled: str = ""
    """Its text with `<b>` and `<i>` tags."""
    number: float | None = None
    """The number behind a formatted text such as `$2.50`."""


class HasFields(Protocol):
    @property
    def fields(self) -> Mapping[str, FieldValue]: ...
    @property
    def looks(self) -> Mapping[str, CellLook]: ...


def shown_value(card: HasFields, field: str) -> FieldValue:
    """What a card reads there, without styles."""
    look = card.looks.get(field)
    return (look and look.text) or card.fields.get(field, "")


def compared_value(card: HasFields, field: str) -> FieldValue:
    """What sorting and conditions go by: the number behind a formatted cell."""
    look = card.looks.get(field)
    if look is None or look.number is None:
        return card.fields.get(field, "")
    return int(look.number) if look.number.is_integer() and abs(look.number) < 1e15 else look.number


def cell_text(card: HasFields, field: str | None) -> str:
    value = shown_value(card, field) if field else ""
    if isinstance(value, bool):
        return "Yes" if value else "No"
    return field_text(value).strip()


def styled_text(card: HasFields, field: str | None) -> str:
    """With the bold and italic words of its cell, as markup."""
    look = card.looks.get(field or "")
    return (look and look.styled) or cell_text(card, field)


class CardRow(Frozen):
    """One row of a catalogue."""

    key: str
    name: str
    count: int
    fields: dict[str, FieldValue]
    looks: dict[str, CellLook] = {}
    """By field, for the few that have one."""
    art: str | None = None
    """A key of `Definition.art`. None when the row has no art, or its file is missing."""
    size: tuple[float, float]
    """Face up. It differs from the set's when the art lies the other way."""
    full_art: bool = False
    """Whether the art is the whole face, and not an illustration on it."""
    back: int = 0
    """One of its set's `own_backs`, from 1. 0 is the set's usual back."""
    file: str
    line: int | None
    retired: bool = False
    """It has been taken out of the game while a table had copies of it."""


class PieceSet(Frozen):
    """A component, of any kind."""

    name: str
    kind: SetKind = "card"
    label: str = ""
    """What the log and menus call a piece that has no name of its own."""
    form: Form = "rectangle"
    figure: Figure | None = None
    size: tuple[float, float]
    """The outline of every piece of the set while its face is not seen."""
    cards: dict[str, CardRow] = {}
    """Its catalogue. Empty when its pieces are all alike."""
    roles: Roles = Roles()
    """The fields that play each part in this set, whether declared or found."""
    hidden_columns: tuple[str, ...] = ()
    """The fields whose columns are hidden in its workbook. The plain layout leaves them off."""
    art: str | None = None
    """On the front of each piece that has none of its own, or on a book's cover."""
    text: str = ""
    """On the front of a token."""
    back: str | None = None
    own_backs: tuple[str, ...] = ()
    """The picture of each back that some of its rows have. It is empty for one that differs only in its regions."""
    backs_show_fields: bool = False
    pictures: dict[str, str] = {}
    """The art that its layouts draw, by what is written once the cells are filled in."""
    picture_faults: dict[str, tuple[str, ...]] = {}
    """What is wrong with any of those, by the same keys."""
    back_art_in_stacks: bool = False
    """Whether those show where `back` would otherwise hide them, as on top of a deck."""
    bleed: float = 0
    """How many millimetres of a picture that fills one of its faces lie past each edge."""
    color: str | None = None
    tags: tuple[str, ...] = ()
    two_sided: bool = True
    made_face_up: bool = False
    states: tuple[State, ...] = ()
    spaces: FaceSpaces = FaceSpaces()
    """With layouts spelled out."""
    fields: tuple[str, ...] = ()
    """What players write in on a sheet or a score pad."""
    boxes: tuple[FieldBox, ...] = ()
    """For each of a sheet's fields. Empty if all are lines of text."""
    rows: tuple[str, ...] = ()
    """A score pad's."""
    pages: tuple[Page, ...] = ()
    counting: Counting = Counting()
    seconds: int = 0
    """What a timer counts down from. With 0 it counts up."""
    supplies: tuple[str, str] | None = None
    """The component and key that a bowl is filled with."""
    triggers: tuple[Trigger, ...] = ()
    corner_rounding: float | None = None
    browsable: bool = False
    seat_colored: bool = False
    """Whether the front of each piece is tinted in the colour of the seat that it belongs to."""
    rotation_step: float | None = None
    footprint: tuple[str, ...] = ()
    """The cells that a tile covers. Its `size` is then that of the box around them."""
    line: int | None = None
    """Where the game's file declares it."""

    def row(self, key: str) -> CardRow:
        """The empty key is a piece with no row of its own: one of a set that are all alike, or a blank card."""
        if key:
            return self.cards[key]
        name = "Blank card" if self.kind == "card" else self.label
        return CardRow(key="", name=name, count=0, fields={}, size=self.size, file="", line=None)

    def box(self, index: int) -> FieldBox:
        """Of one of its `fields`."""
        return self.boxes[index] if self.boxes else FieldBox(type="number" if self.rows else "text")

    def size_of(self, key: str, state: int) -> tuple[float, float]:
        return (self.states and self.states[state].size) or self.row(key).size

    def is_blank(self, key: str) -> bool:
        """Whether it is a card with nothing on it but a name, which players may write on."""
        if self.kind != "card":
            return False
        row, named = self.row(key), {self.roles.key, self.roles.title, self.roles.count}
        return not row.art and all(field in named or value == "" for field, value in row.fields.items())


def is_seat_colored(sets: Mapping[str, PieceSet], component: str) -> bool:
    """It, or what it supplies."""
    pieces = sets[component]
    supplied = sets.get(pieces.supplies[0]) if pieces.supplies else None
    return (supplied or pieces).seat_colored or pieces.seat_colored


class VariantSpaces(Frozen):
    """A game's spaces as one variant has them."""

    table: dict[str, SpaceSettings]
    faces: dict[str, FaceSpaces]
    """By component."""


class Definition(Frozen):
    file: GameFile
    card_schema: CardSchema
    sets: dict[str, PieceSet]
    """The game's own components, then the stock ones that every table has, whose names start with `@`."""
    art: dict[str, Art]
    """By path inside the game's folder, with forward slashes."""
    rules: str = ""
    table_art: str | None = None
    """A key of `art`."""
    rules_art: dict[str, str] = {}
    """The art that the rules show, by its address there."""
    fonts: tuple[Font, ...] = ()
    variant_spaces: dict[str, VariantSpaces] = {}
    """For each variant that changes a space."""
    configuration: Configuration | None = None
    """What its tables start from, in place of its spaces and setup."""
    stored_format: Literal[2] = 2
    """The first had no such key."""

    def corner_rounding(self, pieces: PieceSet, row: CardRow | None = None) -> float:
        """A percentage of the short edge. Backs are all alike, so a card's own value is for its front alone."""
        for declared in (pieces.corner_rounding, self.card_schema.corner_rounding):
            if declared is not None:
                return declared
        own = str(row.fields.get(ROUNDING_FIELD, "")).strip().removesuffix("%") if row else ""
        return min(float(own), 50) if own and re.fullmatch(r"[0-9]{1,3}(\.[0-9]+)?", own) else USUAL_ROUNDING

    def table_spaces(self, variant: str | None) -> dict[str, SpaceSettings]:
        return self.variant_spaces[variant].table if variant in self.variant_spaces else self.file.spaces

    def face_spaces(self, component: str, variant: str | None) -> FaceSpaces:
        faces = self.variant_spaces[variant].faces if variant in self.variant_spaces else {}
        return faces.get(component, self.sets[component].spaces)

    @property
    def own_sets(self) -> dict[str, PieceSet]:
        return {name: pieces for name, pieces in self.sets.items() if not name.startswith(STOCK_MARK)}

    @property
    def picture_files(self) -> list[str]:
        """The paths of its art, and of the pictures that those link to."""
        return list(dict.fromkeys([*self.art, *(link for art in self.art.values() for link in art.links)]))

    @property
    def stored_files(self) -> dict[str, str]:
        """The path of each picture and font, by the digest that it is stored under."""
        return {art.digest: path for path, art in self.art.items()} | {font.digest: font.path for font in self.fonts}

    def to_json(self) -> bytes:
        return self.model_dump_json(by_alias=True).encode()

    @classmethod
    def from_json(cls, text: bytes) -> "Definition":
        definition = cls.model_validate_json(text)
        if "stored_format" in definition.model_fields_set:
            return definition
        return cls.model_validate_json(json.dumps(json.loads(text, object_hook=_from_format_1)))


def _from_format_1(entry: dict[str, Any]) -> dict[str, Any]:
    """It spelled out `peek` and `search` as true, where the game had said nothing."""
    is_a_space = {"othersSee", "flipNewTop", "fillOpacity"} <= entry.keys()
    return {k: v for k, v in entry.items() if not (is_a_space and k in ("peek", "search") and v is True)}


@dataclass(frozen=True)
class LoadedGame:
    definition: Definition
    folder: Path
    """Where the paths in `definition.art` start."""
    file: str
    """The file that a problem with the game as a whole is reported against."""
    setup_lines: tuple[int | None, ...]
    """The line of each setup step in `file`."""
    space_lines: dict[str, int] = field(default_factory=dict, kw_only=True)
    """The line in `file` that declares each space."""
    sequence_lines: dict[str, tuple[int, ...]] = field(default_factory=dict, kw_only=True)
    """The line in `file` of each step of each sequence."""
    live_lines: dict[str, int] = field(default_factory=dict, kw_only=True)
    """The line in the card schema of a region that makes each field live."""
    warnings: tuple[Problem, ...] = ()
    guesses: tuple[str, ...] = ()
    """A sentence for each choice made while reading a spreadsheet, such as which column holds the quantity."""
    configuration_file: str = ""
    linked_files: frozenset[str] = field(default=frozenset(), kw_only=True)
    """The sheets that are copies of a `source`. The links are left out of `definition`, which tables keep."""
    read_at: float = field(default_factory=time.time, compare=False)
    reading: ReadOptions = field(default_factory=ReadOptions)
    """Those that a bare spreadsheet was read with."""
    archive: Path | None = None
    """The archive, or the source of another program's, that `folder` was made from just now."""
    unpacked: TemporaryDirectory[str] | None = None
    """Where that archive lies unpacked, for as long as this game is kept."""
    revision: int = 0
    """Its number, if it comes from the game's history. `folder` then holds only its pictures and fonts."""
    lost_files: frozenset[str] = frozenset()
    """Those of them that the store did not have, and that have stand-ins."""

    @property
    def has_a_folder(self) -> bool:
        """False for a bare spreadsheet, and for a revision from the history."""
        return not self.revision and self.file.lower().endswith((".yaml", ".yml"))
