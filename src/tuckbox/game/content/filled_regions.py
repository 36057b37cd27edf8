"""Fills a layout's regions in for one card: which of them are drawn, and with which words, pictures and colours."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from tuckbox.game.content.definition import CardRow, PieceSet, cell_text, compared_value, styled_text
from tuckbox.game.content.fields import as_number
from tuckbox.game.content.matching import holds
from tuckbox.game.schema.card_schema import CardSchema
from tuckbox.game.schema.regions import CELL, MAX_REPEAT, Layout, Region, see_through_colour
from tuckbox.sheets.card_sheet import shortened

_CENTRE = (0.5, 0.5)
_POINT = re.compile(r"(\d*\.?\d+)\s*(%?)[\s,;]+(\d*\.?\d+)\s*(%?)")
_SIDES = {"left": (0, 0.0), "right": (0, 1.0), "top": (1, 0.0), "bottom": (1, 1.0)}


class FilledRegion(NamedTuple):
    region: Region
    """Its colours and focus hold no fields any more."""
    text: str = ""
    picture: str = ""
    """As it is written. `PieceSet.pictures` has the art that was found for it."""
    art: str | None = None
    """The row's own, which is found already."""
    copies: int = 1
    faults: tuple[str, ...] = ()
    """Each goes on from the region's name."""


def fields_read(region: Region) -> Iterator[str]:
    """All that it takes from a card, as written. A live field is only a place for a value that is sent by itself."""
    yield from filter(None, (None if region.bind.live else region.bind.field, region.repeat))
    yield from (clause.field for clause in region.condition)
    yield from cells_named(region)


def cells_named(region: Region) -> Iterator[str]:
    """Those between double braces."""
    lines = (region.border, region.outline, region.shadow)
    colours = (region.color, region.background, region.tint, *(each.color for each in lines if each))
    for text in (
        region.bind.text,
        region.bind.image,
        region.focus,
        *colours,
        *(region.gradient.colors if region.gradient else ()),
    ):
        if isinstance(text, str) and "{{" in text:
            yield from (name.strip() for name in CELL.findall(text))


def is_drawn(region: Region, card: CardRow) -> bool:
    return not region.hidden and all(holds(clause, card) for clause in region.condition)


def shows_art(region: Region, art_field: str | None) -> bool:
    """Whether it draws the picture in the card's art field."""
    names = (region.bind.field or "", *CELL.findall(region.bind.image or ""))
    return bool(art_field) and str(art_field).casefold() in (name.strip().casefold() for name in names)


def art_field_of(pieces: PieceSet) -> str | None:
    return pieces.roles.art or (None if pieces.kind == "card" else "art")


class RegionFiller:
    """For one piece. `card` is from `as_laid_out`."""

    def __init__(self, schema: CardSchema, pieces: PieceSet, card: CardRow) -> None:
        self._schema, self._pieces, self._card = schema, pieces, card
        self._private = schema.private_fields
        self._faults: list[str] = []

    def side(self, layout: Layout | None, face: str) -> list[FilledRegion]:
        regions = (each for each in layout.regions if each.face in (face, "both")) if layout else ()
        shown = (each for each in regions if self._private.isdisjoint((each.bind.field, each.repeat)))
        return [self.region(each) for each in shown if is_drawn(each, self._card)]

    def region(self, region: Region) -> FilledRegion:
        self._faults = []
        bind, card, copies = region.bind, self._card, self._copies(region.repeat)
        text, picture, art = "", self._path(bind.image or ""), None
        if bind.field is None:
            text = CELL.sub(lambda found: self._words(found[1], found[0]), bind.text or "")
        elif bind.field == art_field_of(self._pieces):
            art = card.art
        elif any(each.key == bind.field and each.type == "image" for each in self._schema.fields):
            picture = cell_text(card, bind.field)
        else:
            text = cell_text(card, bind.field) if bind.live == "delta" else styled_text(card, bind.field)
            text = text or (card.name if bind.field == self._pieces.roles.title else "")
        if next(cells_named(region), None):
            region = region.model_copy(update=self._looks(region))
        return FilledRegion(region, text, picture, art, copies, tuple(self._faults))

    def colour(self, written: str | None) -> str | None:
        """None for an empty cell."""
        if not written or "{{" not in written:
            return written
        if not (text := self._path(written)):
            return None
        try:
            return see_through_colour(text[:40])
        except ValueError:
            self._faults.append(
                f"has `{shortened(text)}` for a colour, which is not one. Write it like red or #cc3322."
            )
            return None

    def _looks(self, region: Region) -> dict[str, Any]:
        looks: dict[str, Any] = {key: self.colour(getattr(region, key)) for key in ("color", "background", "tint")}
        for key in ("border", "outline", "shadow"):
            if line := getattr(region, key):
                colour = self.colour(line.color)
                looks[key] = line.model_copy(update={"color": colour}) if colour else None
        if region.gradient:
            colours = tuple(map(self.colour, region.gradient.colors))
            looks["gradient"] = region.gradient.model_copy(update={"colors": colours}) if all(colours) else None
        if isinstance(region.focus, str):
            looks["focus"] = self._focus(self._path(region.focus))
        return looks

    def _key(self, name: str) -> str | None:
        name, fields = name.strip(), self._card.fields
        return name if name in fields else next((key for key in fields if key.casefold() == name.casefold()), None)

    def _words(self, name: str, as_typed: str) -> str:
        if key := self._key(name):
            return "" if key in self._private else styled_text(self._card, key)
        self._faults.append(f"names the field `{shortened(name)}`, which this set does not have.")
        return as_typed

    def _path(self, written: str) -> str:
        """Nothing if a cell in it is empty, so that a card can do without."""
        for name in (names := CELL.findall(written)):
            self._words(name, "")
        cells = {name: cell_text(self._card, self._key(name)) for name in names}
        return CELL.sub(lambda found: cells[found[1]], written).strip() if all(cells.values()) else ""

    def _copies(self, field: str | None) -> int:
        if field is None:
            return 1
        number = as_number(compared_value(self._card, field)) if cell_text(self._card, field) else 0
        if not isinstance(number, int | float) or number < 0 or number != int(number):
            cell = shortened(cell_text(self._card, field))
            self._faults.append(f"repeats by `{field}`, which is `{cell}` and not a whole number, so it is left out.")
            return 0
        if number > MAX_REPEAT:
            self._faults.append(f"repeats {int(number):,} times, and only {MAX_REPEAT} are drawn, which is the limit.")
        return min(int(number), MAX_REPEAT)

    def _focus(self, text: str) -> tuple[float, float]:
        if found := _POINT.fullmatch(text):
            across, down = (float(found[at]) / (100 if found[at + 1] else 1) for at in (1, 3))
            if max(across, down) <= 1:
                return across, down
        point, words = list(_CENTRE), re.findall(r"left|right|top|bottom|cent(?:re|er)|[^\s,-]", text.lower())
        for axis, share in (_SIDES[word] for word in words if word in _SIDES):
            point[axis] = share
        if any(len(word) == 1 for word in words):
            self._faults.append(f"has `{shortened(text)}` for its focus. Write it like 30% 20%, or top left.")
            return _CENTRE
        return point[0], point[1]
