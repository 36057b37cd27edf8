"""Imports a PlayingCards.io room, from the file to the finished table."""

from collections import Counter, defaultdict
from itertools import groupby
from pathlib import Path

from tuckbox.exchange.common.game_builder import Builder
from tuckbox.exchange.common.import_report import Guess
from tuckbox.exchange.common.options import ImportOptions
from tuckbox.exchange.importers.pcio.art import RoomArt
from tuckbox.exchange.importers.pcio.decks import Deck
from tuckbox.exchange.importers.pcio.holders import USUAL_SIZE, add_holders
from tuckbox.exchange.importers.pcio.measures import MM_PER_PIXEL, extent, pose_of
from tuckbox.exchange.importers.pcio.package import opened
from tuckbox.exchange.importers.pcio.pieces import PieceDeck
from tuckbox.exchange.importers.pcio.routines import WidgetNames, recall
from tuckbox.exchange.importers.pcio.widgets import Furniture
from tuckbox.exchange.importers.tabletop.links import LinkedPictures
from tuckbox.exchange.importers.tabletop.records import JsonRecord, Unfit, one_line
from tuckbox.exchange.importers.tabletop.scene import HAND, ImportedTable
from tuckbox.exchange.importers.tabletop.sets import Made
from tuckbox.game.schema.model import MAX_PIECES, MAX_SEATS
from tuckbox.geometry.pose import Pose

_SAME_AS = {"cardPile": "holder", "piece": "card"}
_TELLING_KEYS = {"cardTypes": "cardDeck", "cardType": "card", "diceValue": "dice", "clickRoutine": "automationButton"}
"""Newer rooms leave some types out."""
_ROOM = (1600 * MM_PER_PIXEL, 820 * MM_PER_PIXEL)
"""Above where its hand lies."""
_MOST_DECKS = 200
_BUTTON_HEIGHT = 18


def read(path: Path, options: ImportOptions, builder: Builder) -> None:
    with opened(path) as package:
        widgets = package.widgets()
        if len(widgets) > MAX_PIECES:
            raise Unfit(f"It has {len(widgets):,} widgets, and the limit is {MAX_PIECES:,}.")
        links = LinkedPictures(filter(None, (options.art, path.parent)), options.download, builder.report)
        builder.report.counts |= {"widgets": len(widgets), "packed assets": package.assets}
        _Room(widgets, RoomArt(package, links, builder), builder).lay_out()
    sentence = f"A room has no real sizes: a pixel is {MM_PER_PIXEL} mm, which makes the usual card bridge size."
    builder.report.guessed.append(Guess(sentence))


class _Room:
    def __init__(self, widgets: list[object], art: RoomArt, builder: Builder) -> None:
        self._builder, self._report, self._art = builder, builder.report, art
        self._scene, self._names = ImportedTable(builder), WidgetNames()
        self._decks: dict[str, Deck] = {}
        self._widgets: dict[str, list[JsonRecord]] = defaultdict(list)
        """By type, from the bottom up."""
        kinds = Counter[str]()
        records = JsonRecord({"widgets": widgets}, "the room", self._report).records("widgets")
        for widget in sorted(records, key=lambda each: each.number("z")):
            told = (kind for key, kind in _TELLING_KEYS.items() if key in widget.values)
            kind, label = one_line(widget.text("type")) or next(told, "untyped"), one_line(widget.text("label"))
            widget.called = f"{label} ({kind})" if label else kind
            kinds[kind] += 1
            self._widgets[_SAME_AS.get(kind, kind)].append(widget)
        self._report.counts |= {f"{kind} widgets": count for kind, count in kinds.items()}
        listed = ", ".join(f"{kind} {count:,}" for kind, count in kinds.most_common(30))
        self._report.read.append(f"Widgets in the room: {listed or 'none'}.")

    def lay_out(self) -> None:
        take, scene = self._widgets.pop, self._scene
        holders, cards, decks = take("holder", []), take("card", []), take("cardDeck", [])
        self._seat(take("hand", []), take("seat", []))
        self._names.spaces |= add_holders(holders, {deck.text("parent") for deck in decks}, scene, self._report)
        cards = self._make_decks(decks, holders, cards)
        furniture = Furniture(scene, self._art, self._decks, self._names, self._builder)
        for kind, make in furniture.makers.items():
            for widget in take(kind, []):
                make(widget)
        for holder in holders:
            self._add_recall_button(holder, furniture)
        self._lay_cards(cards)
        for widget in (widget for rest in self._widgets.values() for widget in rest):
            self._report.skip(widget.called, "This kind of widget has no equivalent in tuckbox.")
        scene.cover(Pose(_ROOM[0] / 2, _ROOM[1] / 2), _ROOM)
        scene.finish()

    def _seat(self, hands: list[JsonRecord], seats: list[JsonRecord]) -> None:
        """Every table has hands, as a button may deal to seats in a room that shows none."""
        self._scene.add_hands()
        self._names.spaces |= {hand.text("id"): HAND for hand in hands}
        for hand in [hand for hand in hands if hand.flag("enabled", usual=True)][1:]:
            self._report.skip(hand.called, "Each seat has one hand here, which takes the cards of this one too.")
        for number, seat in enumerate(sorted(seats, key=lambda each: each.number("seatIndex")), 1):
            if number <= MAX_SEATS:
                self._names.seats[seat.text("id")] = self._scene.seats = number
            else:
                self._report.skip(seat.called, f"A table has at most {MAX_SEATS} seats.")

    def _make_decks(
        self, records: list[JsonRecord], holders: list[JsonRecord], cards: list[JsonRecord]
    ) -> list[JsonRecord]:
        """Returns the cards that belong to a deck."""
        if len(records) > _MOST_DECKS:
            raise Unfit(f"It has {len(records):,} decks, and the limit is {_MOST_DECKS}.")
        labels = {holder.text("id"): one_line(holder.text("label")) for holder in holders}
        for record in records:
            sort, usual = (PieceDeck, "Pieces") if record.text("collectionType") == "pieces" else (Deck, "Cards")
            title = one_line(record.text("label")) or labels.get(record.text("parent")) or usual
            self._decks[record.text("id")] = sort(record, title, self._scene.sets, self._art, self._builder)
        types = self._report.counts["card types"] = sum(len(deck.types) for deck in self._decks.values())
        if types > MAX_PIECES:
            raise Unfit(f"It has {types:,} types of card, and the limit is {MAX_PIECES:,}.")
        known, copies = [], defaultdict[str, Counter[str]](Counter)
        for card in cards:
            deck = self._decks.get(card.text("deck"))
            if deck and card.text("cardType") in deck.types:
                known.append(card)
                copies[card.text("deck")][card.text("cardType")] += 1
            else:
                self._report.skip(card.called, "Its deck or its type is not in the room.")
        of_dice = {die.text("deck") for die in self._widgets.get("dice", ())}
        for key, deck in self._decks.items():
            if copies[key]:
                deck.make(copies[key])
                self._names.decks[key] = deck.component
                if (home := self._names.spaces.get(deck.record.text("parent"), HAND)) != HAND:
                    self._names.homes[deck.component] = home
            elif key not in of_dice:
                self._report.skip(f"{deck.title} (cardDeck)", "The deck has no cards in the room.")
        return known

    def _add_recall_button(self, holder: JsonRecord, furniture: Furniture) -> None:
        space = self._names.spaces.get(holder.text("id"))
        steps = [recall(component, home) for component, home in self._names.homes.items() if home == space]
        if steps and holder.flag("hasShuffleButton"):
            width, height = extent(holder, USUAL_SIZE)
            pose = pose_of(holder, (width, height)).to_table(Pose(0, height / 2 + _BUTTON_HEIGHT))
            # A card that is in the holder already is not collected, and may lie face up.
            steps += [{"flip": {"space": space, "faceUp": False}}, {"shuffle": {"space": space}}]
            furniture.button("Recall and shuffle", pose, (width, _BUTTON_HEIGHT), steps, ask=True)

    def _lay_cards(self, cards: list[JsonRecord]) -> None:
        scene, owners = self._scene, dict[str, int]()
        heaps: dict[str | int | Pose, list[tuple[Made, bool]]] = defaultdict(list)
        for card in cards:
            deck, space = self._decks[card.text("deck")], self._names.spaces.get(card.text("parent"))
            is_arranged = space and scene.spaces[space]["arrangement"] != "free"
            place: str | int | Pose = space if space and is_arranged else pose_of(card, deck.size)
            if space == HAND or card.text("owner"):
                owner = card.text("owner")
                place = self._names.seats.get(owner) or owners.setdefault(owner, len(owners) % MAX_SEATS + 1)
            heaps[place].append(deck.as_it_lies(card))
        for place, heap in heaps.items():
            for face_up, run in groupby(heap, lambda each: each[1]):
                pieces = [piece for piece, _ in run]
                if isinstance(place, Pose):
                    scene.lay(pieces, place, face_up)
                elif isinstance(place, int):
                    scene.put_in_hand(pieces, place)
                else:
                    scene.put(pieces, {"in": place, "faceUp": face_up})
        for deck in self._decks.values():
            home = self._names.homes.get(deck.component)
            if home and deck.record.flag("autoShuffle") and not any(face_up for _, face_up in heaps.get(home, ())):
                scene.steps.append({"shuffle": {"space": home}})
