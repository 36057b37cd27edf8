"""Reads Tabletop Simulator objects, in millimetres and seen from above. `GMNotes` and scripts are never read."""

import math
import re
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from tuckbox.exchange.common.import_report import ImportReport
from tuckbox.exchange.importers.tabletop.records import MAX_NESTING, JsonRecord, Unfit, one_line
from tuckbox.exchange.importers.tts.bbcode import marked_up, plain
from tuckbox.game.schema.model import MAX_PIECES
from tuckbox.geometry.pose import Pose

MM_PER_UNIT = 29
"""So that a card at scale 1 is poker size."""
MAX_OBJECTS = 2 * MAX_PIECES
CARDS = ("Card", "CardCustom")
DECKS = ("Deck", "DeckCustom")
FARTHEST = 500
"""In units from the middle. An object that fell off the table can be saved anywhere."""

_HINTS = re.compile(r"^\{[\w-]+\}([^{]*).*", re.DOTALL)
_SCRIPT = "Scripts and their menus are not run here. Sequences can do some of their work."


class CardAtlas(NamedTuple):
    face: str
    back: str
    columns: int
    rows: int
    has_own_backs: bool
    shape: int


class SavedCard(NamedTuple):
    sheet: CardAtlas | None
    """None for the standard deck."""
    number: int
    name: str
    text: str
    sideways: bool = False
    """Its picture lies a quarter turn anticlockwise on its sheet."""

    @property
    def slot(self) -> int:
        return self.number % 100


@dataclass
class TtsObject:
    kind: str
    name: str
    record: JsonRecord
    pose: Pose
    """Upright at 0, if it is printed matter."""
    height: float
    scale: tuple[float, float]
    tilt: tuple[float, float]
    color: str | None
    locked: bool
    images: tuple[str, str]
    """Links to its front and back."""
    cards: list[SavedCard] = field(default_factory=list)
    """From the top, when face down."""
    inside: list["TtsObject"] = field(default_factory=list)
    attached: list["TtsObject"] = field(default_factory=list)
    states: dict[int, "TtsObject"] = field(default_factory=dict)
    """The others, by number."""

    @property
    def face_up(self) -> bool:
        return upward(*self.tilt)[1] >= 0

    @property
    def called(self) -> str:
        return self.record.called


def upward(about_x: float, about_z: float) -> tuple[float, float, float]:
    """Which of an object's own directions points up. Its turn about the vertical has no part in that."""
    x, z = math.radians(about_x), math.radians(about_z)
    return math.cos(x) * math.sin(z), math.cos(x) * math.cos(z), -math.sin(x)


def link(record: JsonRecord, key: str) -> str:
    """A link can start with a hint for the cache, or be one for each language, of which the first is taken."""
    return _HINTS.sub(r"\1", record.text(key)).strip()


def color_of(record: JsonRecord) -> str | None:
    parts = (min(max(record.number(part, 1), 0), 1) for part in "rgb")
    return "#" + bytes(round(255 * part) for part in parts).hex() if record else None


def note_scripts(record: JsonRecord, report: ImportReport) -> None:
    if record.values.get("LuaScript") or record.values.get("XmlUI"):
        report.skip(f"the script of {record.called}", _SCRIPT)


class Inventory:
    def __init__(self, report: ImportReport) -> None:
        self._report = report
        self.all: list[TtsObject] = []
        """At any depth, but without the cards in decks."""
        self.kinds: Counter[str] = Counter()
        self._seen = 0

    def thing(self, record: JsonRecord, depth: int = 0) -> TtsObject:
        if depth > MAX_NESTING:
            raise Unfit(f"Its objects lie more than {MAX_NESTING} deep inside each other, which is the limit.")
        kind, name = self._noted(record)
        place, image = record.record("Transform"), record.record("CustomImage")
        tilt = place.number("rotX"), place.number("rotZ")
        x, z = (place.number(key, 0, -FARTHEST, FARTHEST) * MM_PER_UNIT for key in ("posX", "posZ"))
        # Turned over about its width, a card lies head down as well.
        turn = place.number("rotY") + (0 if math.cos(math.radians(tilt[0])) < -0.5 else 180)
        across, along = (abs(place.number(key, 1, -FARTHEST, FARTHEST)) or 1 for key in ("scaleX", "scaleZ"))
        thing = TtsObject(
            kind, name, record, Pose(x, -z, turn % 360), place.number("posY"), (across, along), tilt,
            color_of(record.record("ColorDiffuse")), record.flag("Locked"),
            (link(image, "ImageURL"), link(image, "ImageSecondaryURL")),
        )  # fmt: skip
        self.all.append(thing)
        if kind in CARDS:
            thing.cards = self._card(record.values.get("CardID"), record, name, {})
        elif kind in DECKS:
            thing.cards = self._deck(record)
        else:
            thing.inside = [self.thing(each, depth + 1) for each in record.records("ContainedObjects")]
        thing.attached = [self.thing(each, depth + 1) for each in record.records("ChildObjects")]
        for number, state in record.named("States").items():
            if re.fullmatch(r"[0-9]{1,4}", number) and state:
                thing.states[int(number)] = self.thing(state, depth + 1)
        return thing

    def settle_sideways_cards(self) -> None:
        """They become landscape cards, unless that would tell them from others with the same back."""
        things = [thing for thing in self.all if thing.cards]
        upright = {_back_of(card) for thing in things for card in thing.cards if not card.sideways}
        for thing in things:
            if upright.isdisjoint(map(_back_of, thing.cards)):
                thing.pose, thing.scale = thing.pose._replace(rotation=thing.pose.rotation - 90), thing.scale[::-1]
            elif any(card.sideways for card in thing.cards):
                why = "It stays as it is on its sheet, like the other cards that it lies with or looks like."
                self._report.skip(f"the sideways view of {thing.called}", why)
                thing.cards = [card._replace(sideways=False) for card in thing.cards]

    def _noted(self, record: JsonRecord) -> tuple[str, str]:
        """Its kind and its name."""
        self._count(1)
        kind, name = one_line(record.text("Name")), one_line(plain(record.text("Nickname")))
        record.called = f"{name} ({kind})" if name else kind or "an object"
        self.kinds[kind] += 1
        note_scripts(record, self._report)
        if record.values.get("GMNotes"):
            self._report.skip(f"the GM notes of {record.called}", "Players could read them here.")
        return kind, name

    def _count(self, objects: int) -> None:
        self._seen += objects
        if self._seen > MAX_OBJECTS:
            raise Unfit(f"It has more than {MAX_OBJECTS:,} objects, which is the limit.")

    def _deck(self, deck: JsonRecord) -> list[SavedCard]:
        """The deck's ids and sheets come before a card's own, which may be stale."""
        numbers = deck.entries("DeckIDs")
        self._count(max(len(numbers) - len(deck.entries("ContainedObjects")), 0))
        listed = [(each, self._noted(each)[1]) for each in deck.records("ContainedObjects")]
        sheets = _sheets(deck)
        numbers = numbers or [each.values.get("CardID") for each, _ in listed]
        if len(listed) != len(numbers):
            by_number = {str(each.values.get("CardID")): (each, name) for each, name in listed}
            listed = [by_number.get(str(number), (JsonRecord({}, deck.called, self._report), "")) for number in numbers]
        cards = []
        for number, (each, name) in zip(numbers, listed, strict=True):
            cards += self._card(number, each, name, sheets)
            if each.values.get("States"):
                self._report.skip(f"the other states of {each.called}", "A card in a deck keeps only the one it is in.")
        return cards

    def _card(self, written: object, record: JsonRecord, name: str, sheets: dict[str, CardAtlas]) -> list[SavedCard]:
        number = JsonRecord({"CardID": written}, record.called, self._report).whole("CardID", -1, 0)
        if number < 0:
            self._report.skip(record.called, "The card has no id that says which it is.")
            return []
        sheet = sheets.get(str(number // 100))
        if sheet is None:
            own = _sheets(record)
            sheet = own.get(str(number // 100)) or (next(iter(own.values())) if len(own) == 1 else None)
        if sheet is None and number >= 100:
            sheet = CardAtlas("", "", 10, 7, False, 0)
        sideways = sheet is not None and record.flag("SidewaysCard")
        return [SavedCard(sheet, number, name, marked_up(record.text("Description")), sideways)]


def _back_of(card: SavedCard) -> str:
    return card.sheet.back if card.sheet else ""


def _sheets(record: JsonRecord) -> dict[str, CardAtlas]:
    return {
        key: CardAtlas(
            link(each, "FaceURL"),
            link(each, "BackURL"),
            each.whole("NumWidth", 10, 1, 100),
            each.whole("NumHeight", 7, 1, 100),
            each.flag("UniqueBack"),
            each.whole("Type"),
        )
        for key, each in record.named("CustomDeck").items()
    }
