"""Declares each kind of piece once: its traits, its keys in `game.yaml`, and the set of pieces that they make."""

import posixpath
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, ConfigDict, Field

from tuckbox.game.schema.card_schema import Rounding
from tuckbox.game.schema.components import (
    CARD_SIZES,
    Appearance,
    BaseComponent,
    CatalogueComponent,
    Faults,
    SetFields,
    Writing,
    art_path,
)
from tuckbox.game.schema.model import (
    MAX_NUMBER,
    MAX_SEATS,
    NUMERIC,
    ComponentKind,
    Model,
    Name,
    PieceKind,
    Shorthand,
    one_or_more,
    short_for,
)
from tuckbox.game.schema.name_marks import Declares, Refers
from tuckbox.game.schema.picks import Number
from tuckbox.game.schema.set_parts import STOCK_TOKEN, Art, Counting, FieldBox, Figure, FindArt, Page, State
from tuckbox.game.schema.sheet_fields import MAX_BOXES, SheetField, numbered
from tuckbox.game.schema.space_settings import FaceSpaces
from tuckbox.game.schema.traits import Traits, UsualLook
from tuckbox.geometry.footprints import COVERED, EMPTY, cells_of, is_one_piece, span_of
from tuckbox.geometry.pose import Size

MAX_SIDES = 1_000
MAX_FIELDS = 40
MAX_PAGES = 500
MAX_SECONDS = 86_400
NOTES = "notes"
_IVORY = "#f5efe0"


class BookPage(Model):
    text: Writing = ""
    """The words on the page, which can have markup."""
    art: str | None = None
    """A picture on the page."""


class DieFace(Appearance):
    value: Number | None = None
    """What it adds to a total. Without it, the number that it shows, or 0."""


_Field = Annotated[SheetField, BeforeValidator(short_for("name")), Shorthand(str, "name")]
_Face = Annotated[DieFace, BeforeValidator(short_for("text")), Shorthand(str | None, "text")]
_Page = Annotated[BookPage, BeforeValidator(short_for("text")), Shorthand(str | None, "text")]


class CardComponent(CatalogueComponent):
    traits = Traits(
        UsualLook("rectangle", CARD_SIZES["poker"]), flips=True, piles_with="card", catalogued=True, is_panel=True,
        is_cardlike=True, is_thin=True, is_printed=True, has_words=True, is_supply=True, has_text=True, has_values=True,
    )  # fmt: skip
    kind: Literal["card"]
    corner_rounding: Rounding | None = None
    """How round the corners are, as a percentage of the short edge."""
    illustrated: bool = False
    """Whether its pictures are illustrations. One is then the whole face only if card-shaped, on a row with no text."""
    browsable: bool = False
    """Whether guests may look through all its cards, and build decks from them."""
    spaces: FaceSpaces = FaceSpaces()
    """Spaces that each card carries on its faces."""


MAX_FOOTPRINT = 12
_Footprint = Annotated[tuple[Annotated[str, Field(max_length=MAX_FOOTPRINT)], ...], Field(max_length=MAX_FOOTPRINT)]


class TileComponent(CatalogueComponent):
    traits = Traits(
        UsualLook("rectangle", (50, 50), "#d9c7a0"), flips=True, piles_with="tile", catalogued=True, is_panel=True,
        is_cardlike=True, is_printed=True, has_words=True, is_supply=True,
    )  # fmt: skip
    kind: Literal["tile"]
    shape: Literal["rectangle", "disc", "hexagon"] = "rectangle"
    """The tile's outline."""
    footprint: Annotated[_Footprint, BeforeValidator(one_or_more)] = ()
    """The cells that it covers, row by row, as in [XX, X.]. `size` is then one cell's. Flipped, it is mirrored."""
    corner_rounding: Rounding | None = None
    """How round a rectangle's corners are, as a percentage of the short edge."""
    art: str | None = None
    """The picture on the front."""
    spaces: FaceSpaces = FaceSpaces()
    """Spaces that each tile carries on its faces, as a player's mat does."""

    def usual_look(self) -> UsualLook:
        look = self.traits.look
        return look._replace(form=self.shape, size=(60, 51.96) if self.shape == "hexagon" else look.size)

    def set_fields(self, size: Size, find: FindArt) -> SetFields:
        fields = super().set_fields(size, find) | _with_art(self, size, find)
        if self.footprint and not any(self.faults()):
            columns, rows = span_of(self.footprint)
            return fields | {"size": (columns * size[0], rows * size[1]), "rotation_step": self.rotation_step or 90}
        return fields | {"footprint": ()}

    def faults(self) -> Faults:
        if not self.footprint:
            return
        xs, ys = ({cell[axis] for cell in cells_of(self.footprint)} for axis in (0, 1))
        if self.shape != "rectangle":
            yield "footprint", f"A `footprint` is made of squares, so the tile cannot be a {self.shape} too."
        elif set("".join(self.footprint)) - {COVERED, EMPTY}:
            yield "footprint", "Each row of a `footprint` has X for a cell and a dot for none, as in [XX, X.]."
        elif not is_one_piece(self.footprint):
            yield "footprint", "The cells of a `footprint` must be joined by their sides, with no hole among them."
        elif (len(xs), len(ys)) != span_of(self.footprint):
            yield "footprint", "This `footprint` has a row or a column with no X in it. Leave that out."


class TokenComponent(CatalogueComponent):
    traits = Traits(
        UsualLook("disc", (22, 22), "#dcb463"), piles_with="token", catalogued=True, is_printed=True, is_supply=True,
        has_layers=True,
    )  # fmt: skip
    kind: Literal["token"]
    shape: Literal["disc", "block", "pawn", "meeple", "standee", "ring", "image"] = "disc"
    """The token's form. A standee is its picture on a stand, and an image its picture alone."""
    art: str | None = None
    """The picture on the front."""
    text: Writing = ""
    """A few characters on the front."""

    def usual_look(self) -> UsualLook:
        return {
            "block": UsualLook("block", (18, 18), "#d2a56d"),
            "pawn": UsualLook("pawn", (22, 22), "#c2503f"),
            "meeple": UsualLook("image", (20, 20), "#c2503f"),
            "standee": UsualLook("image", (26, 40), "#c2503f"),
            "ring": UsualLook("ring", (26, 26), "#e2c15a"),
            "image": UsualLook("image", (30, 30), "#d2a56d"),
        }.get(self.shape, self.traits.look)

    def set_fields(self, size: Size, find: FindArt) -> SetFields:
        figure = self.shape if self.shape in get_args(Figure) else None
        own = {"two_sided": bool(self.back) or self.has_catalogue, "figure": figure}
        return super().set_fields(size, find) | _with_art(self, size, find) | own

    def faults(self) -> Faults:
        if self.shape == "image" and not (self.art or self.has_catalogue or (self.states and self.states[0].art)):
            yield "shape", "A token with `shape: image` needs `art`."
        if self.bleed and self.shape != "disc":
            yield "bleed", f"A token with `shape: {self.shape}` is not cut out of its picture, so it has no `bleed`."


def _with_art(component: TileComponent | TokenComponent, size: Size, find: FindArt) -> SetFields:
    """With no `size`, a rectangle or an image takes its art's proportions."""
    found = find(component.art, ("art",))
    if found and component.size is None and component.shape in ("rectangle", "image"):
        size = _in_proportion(found.art, size, component.bleed)
    return {"art": found.path if found else None, "size": size}


def _in_proportion(art: Art, size: Size, bleed: float) -> Size:
    short, long = max(round(art.short_side(max(size), bleed), 2), 1), max(size)
    return (long, short) if art.width > art.height else (short, long)


class DieComponent(BaseComponent):
    traits = Traits(UsualLook("disc", (24, 24), _IVORY), is_supply=True, rolls=True)
    kind: Literal["die"]
    sides: Annotated[int, Field(ge=2, le=MAX_SIDES), NUMERIC] | None = None
    """How many sides it has, numbered from 1. Without it or faces, 6."""
    faces: Annotated[tuple[_Face, ...], Field(max_length=MAX_SIDES)] | None = None
    """What each side shows, in place of numbers. Faces can repeat, or be blank."""

    def usual_look(self) -> UsualLook:
        return {
            4: UsualLook("image", (26, 23), _IVORY),
            6: UsualLook("block", (18, 18), _IVORY),
            8: UsualLook("hexagon", (20.8, 24), _IVORY),
            10: UsualLook("image", (24, 24), _IVORY),
            20: UsualLook("hexagon", (22.5, 26), _IVORY),
        }.get(len(self.faces or ()) or self.sides or 6, self.traits.look)

    def set_fields(self, size: Size, find: FindArt) -> SetFields:
        faces = []
        for index, face in enumerate(self.faces or (DieFace(text=str(n + 1)) for n in range(self.sides or 6))):
            art = art_path(find, face.art, "faces", index, "art")
            picture = posixpath.splitext(posixpath.basename((face.art or "").replace("\\", "/")))[0]
            text = face.text if face.text is not None else "" if art else face.name or picture
            name = face.name or text.strip() or picture or "blank"
            faces.append(State(name=name, text=text, color=face.color, art=art, value=face.value))
        return {"states": tuple(faces)}

    def faults(self) -> Faults:
        if self.faces is not None and len(self.faces) < 2:
            yield "faces", "A die needs at least 2 faces."
        elif self.faces and self.sides not in (None, listed := len(self.faces)):
            yield "sides", f"`sides` is {self.sides}, but `faces` lists {listed}. With `faces`, leave `sides` out."


class CounterComponent(BaseComponent):
    traits = Traits(UsualLook("rectangle", (66, 34), "#3d5a80"), counts=True)
    kind: Literal["counter"]
    start: Number | None = None
    """The number that it starts at. Without it, 0 or the bound nearest to 0."""
    min: Number = -MAX_NUMBER
    """The lowest that it goes."""
    max: Number = MAX_NUMBER
    """The highest that it goes."""
    step: Annotated[int, Field(ge=1, le=MAX_NUMBER), NUMERIC] = 1
    """How much one press adds or takes away."""

    def set_fields(self, size: Size, find: FindArt) -> SetFields:
        start = min(max(0, self.min), self.max) if self.start is None else self.start
        return {"counting": Counting(start=start, least=self.min, most=self.max, step=self.step)}

    def faults(self) -> Faults:
        if self.min > self.max:
            yield "min", f"`min` is {self.min}, which is more than `max`, {self.max}."
        elif self.start is not None and self.start < self.min:
            yield "start", f"`start` is {self.start}, which is less than `min`, {self.min}."
        elif self.start is not None and self.start > self.max:
            yield "start", f"`start` is {self.start}, which is more than `max`, {self.max}."


class TimerComponent(BaseComponent):
    traits = Traits(UsualLook("rectangle", (66, 34), "#a8553a"), keeps_time=True)
    kind: Literal["timer"]
    seconds: Annotated[int, Field(ge=0, le=MAX_SECONDS), NUMERIC] = 60
    """What it counts down from. With 0 it counts up."""


class ButtonComponent(BaseComponent):
    traits = Traits(UsualLook("rectangle", (60, 26), "#c8862f"), is_pressed=True)
    kind: Literal["button"]
    art: str | None = None
    """The picture on the button."""


class SheetComponent(BaseComponent):
    traits = Traits(
        UsualLook("rectangle", (100, 140), "#4a6785"), flips=True, is_thin=True, is_printed=True, has_words=True
    )
    kind: Literal["sheet"]
    art: str | None = None
    """The picture on the front."""
    fields: Annotated[tuple[_Field, ...], Field(max_length=MAX_FIELDS)] = (SheetField(name=NOTES),)
    """What players write in. A name alone is a line for text."""

    def set_fields(self, size: Size, find: FindArt) -> SetFields:
        found = find(self.art, ("art",))
        if found and self.size is None:
            size = _in_proportion(found.art, size, 0)
        fields = () if self._box_count > MAX_BOXES else self.fields
        boxes = tuple(box for each in fields for box in each.boxes())
        return {
            "art": found.path if found else None,
            "size": size,
            "fields": tuple(name for each in fields for name in each.names),
            "boxes": () if all(box == FieldBox() for box in boxes) else boxes,
        }

    def faults(self) -> Faults:
        if not self.fields and not self.art:
            yield "fields", "A sheet needs at least one field, or `art`."
        if self._box_count > MAX_BOXES:
            yield "fields", f"A sheet has at most {MAX_BOXES} boxes, and these fields make {self._box_count:,}."

    @property
    def _box_count(self) -> int:
        return sum(each.rows * each.columns for each in self.fields)


class ScorepadComponent(BaseComponent):
    traits = Traits(
        UsualLook("rectangle", (140, 100), "#3f6b5a"), flips=True, is_thin=True, is_printed=True, has_words=True,
        keeps_score=True,
    )  # fmt: skip
    kind: Literal["scorepad"]
    rows: Annotated[tuple[Annotated[Name, Declares("box")], ...], Field(max_length=MAX_FIELDS)] = ("points",)
    """What is scored. Each seat has a column, whose total is offered at the end of the game."""

    def set_fields(self, size: Size, find: FindArt) -> SetFields:
        return {
            "size": self.measures or (size[0], 50 + 12 * len(self.rows)),
            "fields": tuple(numbered(row, seat + 1) for row in self.rows for seat in range(MAX_SEATS)),
        }

    def faults(self) -> Faults:
        if not self.rows:
            yield "rows", "A score pad needs at least one row."


class BookComponent(BaseComponent):
    traits = Traits(UsualLook("rectangle", (105, 148), "#7d3438"), has_words=True, has_pages=True)
    kind: Literal["book"]
    art: str | None = None
    """The picture on the cover."""
    pages: Annotated[tuple[_Page, ...], Field(max_length=MAX_PAGES)] = ()
    """The pages in order. Without any, it has two blank ones."""

    def set_fields(self, size: Size, find: FindArt) -> SetFields:
        pages = tuple(
            Page(text=page.text, art=art_path(find, page.art, "pages", index, "art"))
            for index, page in enumerate(self.pages)
        ) or (Page(), Page())
        spreads = (
            State(name=f"{left}-{left + 1}" if left < len(pages) else str(left), size=(2 * size[0], size[1]))
            for left in range(1, len(pages) + 1, 2)
        )
        return {"pages": pages, "states": (State(name="cover"), *spreads)}


class BagComponent(BaseComponent):
    traits = Traits(UsualLook("image", (70, 80), "#9a6b45"), fits_in_bag=False, dispenses=True, takes_setup=True)
    kind: Literal["bag"]


class BowlComponent(BaseComponent):
    traits = Traits(UsualLook("disc", (64, 64), "#b98a58"), fits_in_bag=False, dispenses=True)
    kind: Literal["bowl"]
    of: Annotated[str, Refers("component", "value")] | None = None
    """The card, tile, token or die that it gives an endless supply of. Without it, plain tokens."""
    card: Annotated[str, Refers("card", "value")] | None = None
    """Which one of that component, when its pieces differ."""

    def set_fields(self, size: Size, find: FindArt) -> SetFields:
        return {"supplies": (self.of or STOCK_TOKEN, self.card or "")}


class SleeveComponent(BaseComponent):
    traits = Traits(
        UsualLook("rectangle", (67, 92), "#4f6f9c"), flips=True, piles_with="card", is_cardlike=True, is_thin=True,
        has_words=True, has_layers=True, takes_setup=True,
    )  # fmt: skip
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
    | ScorepadComponent
    | BookComponent
    | BagComponent
    | BowlComponent
    | SleeveComponent
)
MODEL_OF_KIND = {get_args(model.model_fields["kind"].annotation)[0]: model for model in get_args(AnyComponent)}

KINDS: dict[PieceKind, Traits] = {
    **{kind: model.traits for kind, model in MODEL_OF_KIND.items()},
    "pile": Traits(CardComponent.traits.look, flips=True),
    "annotation": Traits(UsualLook("rectangle", (1, 1)), fits_in_bag=False, has_text=True),
}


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
