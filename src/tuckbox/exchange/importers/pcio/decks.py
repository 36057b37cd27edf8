"""Converts a PlayingCards.io room's decks to components, and their text templates to card layouts."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from tuckbox.exchange.common.game_builder import Builder
from tuckbox.exchange.importers.pcio.art import PictureLayer, Rect, RoomArt
from tuckbox.exchange.importers.pcio.measures import MM_PER_PIXEL, color_of, pixels
from tuckbox.exchange.importers.tabletop.records import JsonRecord, one_line
from tuckbox.exchange.importers.tabletop.sets import Made, Sets, Settings, given, size_of
from tuckbox.faces.model.colors import INK, PAPER, ink_on
from tuckbox.game.text.labels import readable
from tuckbox.geometry.pose import Size

_POINTS_PER_PIXEL = MM_PER_PIXEL * 72 / 25.4
_OUR_COLUMNS = ("key", "name", "count", "art", "backart", "layout")
_MOST_OBJECTS, _MOST_FIELDS = 60, 60
_LINKS = ("package://", "http://", "https://", "/img/", "data:")


class Template:
    """One side of a deck's cards."""

    def __init__(self, record: JsonRecord, size: Size) -> None:
        self._size = size
        objects = list(islice(record.records("objects"), _MOST_OBJECTS))
        self.texts = [each for each in objects if each.text("type") == "text"]
        self._images = [each for each in objects if each.text("type") == "image"]

    @property
    def image_fields(self) -> set[str]:
        return {each.text("value") for each in self._images if _is_dynamic(each)}

    def layers(self, fields: JsonRecord) -> list[PictureLayer]:
        layers = []
        for each in self._images:
            link = fields.text(each.text("value")) if _is_dynamic(each) else each.text("value")
            if (rect := self.rect(each)) and ((color := color_of(each.text("color"))) or link):
                layers.append(PictureLayer(rect, color, link))
        return layers

    def rect(self, part: JsonRecord) -> Rect | None:
        """Cut off at the card's edge. None if nothing is left."""
        width, height = self._size
        x, y = part.number("x") / width, part.number("y") / height
        right, bottom = x + pixels(part, "w", width) / width, y + pixels(part, "h", height) / height
        left, top, right, bottom = (round(min(max(each, 0), 1), 3) for each in (x, y, right, bottom))
        across, down = round(right - left, 3), round(bottom - top, 3)
        return (left, top, across, down) if min(across, down) > 0 else None

    def region(self, text: JsonRecord, bind: Settings) -> Iterator[Settings]:
        if rect := self.rect(text):
            size = round(min(max(text.number("fontSize", 16) * _POINTS_PER_PIXEL, 4), 400), 1)
            align = text.text("textAlign") if text.text("textAlign") in ("left", "right") else "center"
            color = color_of(text.text("color"))
            yield given({"rect": list(rect), "bind": bind, "size": size, "align": align, "color": color})


class Deck:
    def __init__(self, record: JsonRecord, title: str, sets: Sets, art: RoomArt, builder: Builder) -> None:
        self.record, self.title, self._sets, self._art, self._builder = record, title, sets, art, builder
        self.types = record.named("cardTypes")
        self._pixels = (pixels(record, "cardWidth", 103), pixels(record, "cardHeight", 160))
        self.size = (self._pixels[0] * MM_PER_PIXEL, self._pixels[1] * MM_PER_PIXEL)
        self._face, self._back = (
            Template(record.record(key), self._pixels) for key in ("faceTemplate", "backTemplate")
        )
        self.component = ""
        self.made: dict[str, Made] = {}

    def name_of(self, card_type: str) -> str:
        fields = self.types[card_type]
        shown = (fields.text(text.text("value")) for text in self._face.texts if _is_dynamic(text))
        return one_line(fields.text("label") or next(filter(None, shown), ""))

    def face(self, card_type: str) -> str | None:
        layers, name = self._face.layers(self.types[card_type]), self.name_of(card_type) or "card"
        if len(layers) == 1 and layers[0].covers_the_card:
            return self._art.file(layers[0].link, name)
        return self._art.laid(layers, self.size, name)

    def make(self, copies: Counter[str]) -> None:
        """Its component, with a row for each type of card."""
        backs = {key: self._back.layers(fields) for key, fields in self.types.items()}
        painted = {key: self._art.laid(layers, self.size, "back") for key, layers in backs.items()}
        usual = Counter(painted.values()).most_common(1)[0][0]
        rounded = self.record.record("faceTemplate").flag("includeRadius", usual=True)
        settings = {"kind": "card", "label": self.title, "size": size_of(*self.size), "back": usual}
        self.component = self._sets.new(self.title, settings | {"cornerRounding": None if rounded else 0})
        columns = self._columns()
        regions, paper = list(self._regions(columns)), None
        layouts: dict[str, tuple[str, list[Settings]]] = {}
        for done, (key, fields) in enumerate(self.types.items()):
            self._builder.progress(f"Reading {self.title}", done, len(self.types))
            art, layers = self.face(key), self._face.layers(fields)
            row = {"name": self.name_of(key) or f"Card {done + 1}", "art": art or ""}
            row |= given({column: fields.text(field) for field, column in columns.items()})
            if painted[key] != usual:
                row["backArt"] = painted[key] or ""
            # A card whose picture is missing, and that has no text of its own, is more readable left plain.
            if art or any("face" not in region for region in regions):
                own = [self._readable(region, layers) for region in regions]
                name = f"{self.component} {len(layouts) + 1}" if layouts else self.component
                row["layout"] = layouts.setdefault(repr(own), (name, own))[0]
                if len(layers) == 1 and layers[0].covers_the_card and (art or not layers[0].link):
                    paper = paper or layers[0].color
            self.made[key] = self._sets.row(self.component, row, key, copies[key])
        self._builder.progress(f"Reading {self.title}", len(self.types), len(self.types))
        self._builder.card_schema.setdefault("roles", {"key": "key", "title": "name", "art": "art"})
        for name, own in layouts.values():
            match = [{"field": "layout", "op": "equals", "value": name}]
            title = self.title + name.removeprefix(self.component)
            layout = given({"name": title, "match": match, "background": paper}) | {"regions": own}
            self._builder.card_schema.setdefault("layouts", []).append(layout)

    def as_it_lies(self, widget: JsonRecord) -> tuple[Made, bool]:
        """One copy, and whether it is face up."""
        return self.made[widget.text("cardType")], widget.flag("faceup")

    def _readable(self, region: Settings, layers: list[PictureLayer]) -> Settings:
        """Text whose colour was chosen for a picture that is missing takes one that shows on what is there."""
        left, top, width, height = region["rect"]
        under = [each for each in layers[::-1] if each.covers(left + width / 2, top + height / 2)]
        shown = next((each for each in under if not each.link or self._art.has(each.link)), None)
        if "face" in region or not under or shown is under[0] or (shown and shown.link):
            return region
        ink = ink_on((shown and shown.color) or PAPER)
        return region | {"color": ink} if ink_on(region.get("color", INK)) == ink else region

    def _columns(self) -> dict[str, str]:
        """The header for each field that holds words."""
        pictures = self._face.image_fields | self._back.image_fields
        filled = {
            field: None
            for fields in self.types.values()
            for field in fields.values
            if field != "label" and field not in pictures and not fields.text(field).startswith(_LINKS)
            if fields.text(field)
        }
        among = f"columns of {self.component}"
        for column in _OUR_COLUMNS:
            self._builder.unused(among, column, column)
        return {field: self._builder.unused(among, readable(field), "field") for field in islice(filled, _MOST_FIELDS)}

    def _regions(self, columns: dict[str, str]) -> Iterator[Settings]:
        for text in self._face.texts:
            value = text.text("value")
            if not _is_dynamic(text):
                yield from self._face.region(text, {"text": value}) if value else ()
            elif value == "label" or value in columns:
                yield from self._face.region(text, {"field": columns.get(value, "name")})
        for text in self._back.texts:
            if _is_dynamic(text):
                what = f"{one_line(text.text('value'))} on the back of {self.title}"
                self._builder.report.skip(what, "A back shows none of a card's own text.")
            elif value := text.text("value"):
                yield from (region | {"face": "back"} for region in self._back.region(text, {"text": value}))


def _is_dynamic(part: JsonRecord) -> bool:
    return part.text("valueType") == "dynamic"
