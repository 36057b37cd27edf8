"""Converts a PlayingCards.io deck of pieces, such as pegs or checkers, to tokens."""

import re
from collections import Counter

from tuckbox.exchange.importers.pcio.decks import Deck
from tuckbox.exchange.importers.pcio.measures import color_of
from tuckbox.exchange.importers.tabletop.records import JsonRecord
from tuckbox.exchange.importers.tabletop.sets import Made, Settings, given, size_of

CHECKERS_STATES = ["plain", {"name": "crowned", "text": "K"}]

_SITES_OWN = re.compile(r"/img/pieces/(?P<sort>[\w-]+)/(?P<color>[a-z]+)(?P<kinged>-kinged)?\.svg")
_STANDING = ("pegs", "pins", "pawns", "meeples")
_NOT_IN_CSS = {"peach": "#ffc8a2"}


class PieceDeck(Deck):
    """The site's own pictures are not in a room, but their addresses tell the sort of piece and its colour."""

    def make(self, copies: Counter[str]) -> None:
        stock = {key: self._stock(key, face_up=True) for key in self.types}
        sorts = {each["sort"] for each in stock.values() if each}
        art = {key: None if stock[key] else self.face(key) for key in self.types}
        backs = [self._art.laid(self._back.layers(self.types[key]), self.size, "back") for key in art if not stock[key]]
        self._has_a_back = any(backs)
        settings: Settings = {
            "kind": "token",
            "label": self.title,
            "shape": "image" if any(art.values()) else "pawn" if sorts & set(_STANDING) else "disc",
            "size": size_of(*self.size) if any(art.values()) else size_of(min(self.size), min(self.size)),
            "back": Counter(backs).most_common(1)[0][0] if backs else None,
            "states": CHECKERS_STATES if "checkers" in sorts else None,
        }
        self.component = self._sets.new(self.title, settings)
        columns = self._columns()
        for number, (key, fields) in enumerate(self.types.items(), 1):
            row: Settings = {"name": self.name_of(key) or f"Piece {number}", "art": art[key] or ""}
            if own := stock[key]:
                row["name"] = self.name_of(key) or own["color"].capitalize()
                row["color"] = _NOT_IN_CSS.get(own["color"]) or color_of(own["color"]) or ""
            else:
                row |= given({column: fields.text(field) for field, column in columns.items()})
            if art[key] and self._face.texts:
                self._builder.report.skip(f"the text on {self.title}", "A token with a picture shows no text.")
            self.made[key] = self._sets.row(self.component, row, key, copies[key])
        self._builder.card_schema.setdefault("roles", {"key": "key", "title": "name", "art": "art"})

    def as_it_lies(self, widget: JsonRecord) -> tuple[Made, bool]:
        """A checker is crowned by turning it over."""
        made, face_up = super().as_it_lies(widget)
        shown = self._stock(widget.text("cardType"), face_up=face_up)
        is_crowned = shown and shown["kinged"] and "states" in self._sets.components[self.component]
        return made._replace(state="crowned" if is_crowned else ""), face_up or not self._has_a_back

    def _stock(self, key: str, *, face_up: bool) -> re.Match[str] | None:
        layers = (self._face if face_up else self._back).layers(self.types[key])
        return next(filter(None, (_SITES_OWN.search(layer.link) for layer in layers)), None)
