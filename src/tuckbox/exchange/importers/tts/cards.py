"""Converts Tabletop Simulator cards. Those with one back and size share a component, to look alike face down."""

from collections import Counter

from tuckbox.exchange.common.game_builder import Builder
from tuckbox.exchange.common.import_report import Guess
from tuckbox.exchange.importers.tabletop import french_deck
from tuckbox.exchange.importers.tabletop.pixels import OpenedPicture
from tuckbox.exchange.importers.tabletop.sets import Made, Sets, Settings, given, size_of
from tuckbox.exchange.importers.tts.art import AtlasCell, back_cell, face_cell
from tuckbox.exchange.importers.tts.objects import SavedCard, TtsObject
from tuckbox.game.schema.components import CARD_SIZES

_WIDTH, _HEIGHT = CARD_SIZES["poker"]
_ROUNDING = {1: 0, 4: 50}
"""By a sheet's `Type`, for square corners and for circles."""
_HEXAGONS = (2, 3)
_WHOLE_FACE = "picture"
_STANDARD = Guess("The built-in deck is read as clubs, diamonds, hearts and spades, each from the ace to the king.")


class Cards:
    def __init__(self, sets: Sets, art: dict[AtlasCell, OpenedPicture], builder: Builder) -> None:
        self._sets, self._art, self._builder = sets, art, builder
        self._titles: dict[str, list[str]] = {}
        """The words that the names of all a component's decks have in common."""

    def of(self, thing: TtsObject, extra: Settings) -> list[Made]:
        """From the bottom of the pile as it lies face down. `extra` are further settings of their component."""
        cards = thing.cards[::-1]
        if not cards:
            return []
        back = Counter(map(self._back, cards)).most_common(1)[0][0]
        model = next(card for card in cards if self._back(card) == back)
        face = self._art.get(face_cell(model))
        if model.sideways:
            width, height = _HEIGHT, _HEIGHT / face.proportion if face else _WIDTH
        else:
            width, height = _HEIGHT * face.proportion if face else _WIDTH, _HEIGHT
        # Whole millimetres, so that sheets which differ by a pixel make one component.
        size = size_of(round(width * thing.scale[0]), round(height * thing.scale[1]))
        settings = {"kind": "card", "size": size, "back": self._back_art(model), **extra}
        settings["cornerRounding"] = _ROUNDING.get(model.sheet.shape) if model.sheet else None
        if model.sheet and model.sheet.shape in _HEXAGONS:
            self._builder.report.skip(f"the outline of {thing.called}", "Cards here cannot be hexagons.")
        title = thing.name if cards[1:] else ""
        component = self._sets.alike(title or "cards", settings, apart=back)
        if title:
            words = self._titles.setdefault(component, title.split())
            words[:] = [word for word in words if word in title.split()]
            self._sets.components[component]["label"] = " ".join(words) or "Cards"
        self._sets.components[component].setdefault("label", "Cards")
        return [self._sets.row(component, self._row(card, back), face_cell(card)) for card in cards]

    def face(self, card: SavedCard) -> str | None:
        if card.sheet:
            picture = self._art.get(face_cell(card))
            return picture.path if picture else None
        if card.number >= 52:
            return None
        if _STANDARD not in self._builder.report.guessed:
            self._builder.report.guessed.append(_STANDARD)
        return self._builder.add_art(_name(card), french_deck.card_face(*_rank_and_suit(card)))

    def _row(self, card: SavedCard, usual_back: str) -> Settings:
        art = self.face(card)
        row = {"name": _name(card), "text": card.text, "art": art}
        if self._back(card) != usual_back:
            row["backArt"] = self._back_art(card)
        if art and card.text:
            # Without a layout, art that is not shaped like a card would shrink to make room for the text.
            row["layout"] = _WHOLE_FACE
            match = [{"field": "layout", "op": "equals", "value": _WHOLE_FACE}]
            self._builder.card_schema["layouts"] = [{"name": "Whole picture", "match": match, "regions": []}]
        return given(row)

    def _back(self, card: SavedCard) -> str:
        """Equal for cards whose backs are."""
        cell = back_cell(card)
        return self._art[cell].path if cell in self._art else cell.link if card.sheet else "standard"

    def _back_art(self, card: SavedCard) -> str | None:
        if card.sheet is None:
            return self._builder.add_art("back", french_deck.card_back())
        picture = self._art.get(back_cell(card))
        return picture.path if picture else None


def _name(card: SavedCard) -> str:
    if card.name or card.sheet:
        return card.name or f"Card {card.number}"
    return french_deck.card_name(*_rank_and_suit(card)) if card.number < 52 else "Joker"


def _rank_and_suit(card: SavedCard) -> tuple[str, str]:
    return french_deck.RANKS[card.number % 13], french_deck.SUITS[card.number // 13]
