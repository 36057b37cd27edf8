"""Collects the layout of an imported table. At the end it is centred, and the felt is sized to fit."""

import json
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from tuckbox.exchange.common.game_builder import Builder
from tuckbox.exchange.common.import_report import counted
from tuckbox.exchange.importers.tabletop.records import Unfit
from tuckbox.exchange.importers.tabletop.sets import BOARD, Made, Sets, Settings, given, size_of
from tuckbox.faces.model.colors import INK, WHITE, ink_on
from tuckbox.game.schema.model import MAX_PIECES
from tuckbox.geometry.pose import Point, Pose, Size, covers, reach

MAX_PLACED = 8_000
HAND = "hand"

_MOST_BYTES = 1_700_000
_MARGIN = 40
_SMALLEST_TABLE = (600, 400)
_LETTER_WIDTH, _LINE_HEIGHT = 0.55, 1.3
_BOARDS_SEARCHED = 200


def angle(degrees: float) -> float:
    """Without the noise that a physics engine leaves."""
    square = 90 * round(degrees / 90)
    return (square if abs(degrees - square) < 2 else round(degrees)) % 360


def text_size(text: str, letters: float) -> Size:
    lines = text.splitlines()
    return max(map(len, lines)) * letters * _LETTER_WIDTH, len(lines) * letters * _LINE_HEIGHT


class ImportedTable:
    def __init__(self, builder: Builder) -> None:
        self._builder, self.sets = builder, Sets(builder)
        self.spaces: dict[str, Settings] = {}
        self.steps: list[Settings] = []
        self.sequences: dict[str, list[Settings]] = {}
        self.seats = self._seats_with_cards = self._pieces = 0
        self._annotations: list[Settings] = []
        self._boards: list[tuple[Pose, Size]] = []
        self._placed: Counter[str] = Counter()
        self._box: tuple[float, float, float, float] | None = None

    @property
    def box(self) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of all that lies on the table so far."""
        return self._box or (0, 0, 0, 0)

    def lay(self, pieces: Sequence[Made], pose: Pose, face_up: bool | None = None, locked: bool = False) -> None:
        """Several, given from the bottom, are a pile."""
        for step, count in self._runs(pieces):
            component = step["component"]
            size = self.sets.size(component)
            self.cover(pose, size)
            if BOARD in self.sets.components[component].get("tags", ()):
                self._boards.append((pose, size))
            how = {"rotation": angle(pose.rotation) or None, "faceUp": face_up, "locked": locked or None}
            self._place({**step, "at": pose[:2], **how, "pile": count > 1 or None})

    def put(self, pieces: Sequence[Made], where: Settings) -> None:
        """In a space or a bag. They are given from the bottom."""
        for step, _ in self._runs(pieces):
            self._place(step | where)

    def put_in_hand(self, pieces: Sequence[Made], seat: int) -> None:
        self._seats_with_cards = max(self._seats_with_cards, seat)
        self.put(pieces, {"in": HAND, "seat": seat})

    def add_hands(self) -> None:
        name = self._builder.unused("spaces", HAND, HAND)
        self.spaces[name] = {"scope": "perSeat", "role": "hand", "view": "owner", "arrangement": "fan"}

    def add_space(self, name: str, pose: Pose, settings: Settings) -> str:
        name = self._builder.unused("spaces", name, "space")
        self.cover(pose, settings.get("size", (0, 0)))
        self.spaces[name] = {"at": pose[:2], **given({"rotation": angle(pose.rotation) or None}), **settings}
        return name

    def write(self, text: str, pose: Pose, letters: float, color: str) -> None:
        """On the felt. A board would hide that, so words that lie on one go on a plaque."""
        letters = round(min(max(letters, 2), 200), 1)
        width, height = text_size(text, letters)
        size = size_of(width + letters, height + letters)
        if any(covers(*board, pose.x, pose.y) for board in self._boards[:_BOARDS_SEARCHED]):
            paint = INK if ink_on(color) != WHITE else "#f5efe0"
            plaque = {"kind": "token", "shape": "block", "size": size, "color": paint, "text": text, "tags": [BOARD]}
            self.lay([Made(self.sets.alike("words", plaque | {"label": "Words"}))], pose, locked=True)
            return
        self.cover(pose, (size[0], size[1]))
        self._count(1)
        turned = angle(pose.rotation) or None
        self._annotations.append(
            given({"text": text, "at": pose[:2], "rotation": turned, "size": letters, "color": color})
        )

    def finish(self, felt: str | None = None) -> None:
        if not (self.steps or self._annotations or any("at" in space for space in self.spaces.values())):
            raise Unfit("There is nothing in it that can be put on a table.")
        left, top, right, bottom = self.box
        middle: Point = ((left + right) / 2, (top + bottom) / 2)
        places = [step["place"] for step in self.steps if "place" in step]
        for place in places:
            if "cards" in place and self.sets.is_whole_set(place["component"], place["cards"]):
                del place["cards"]
        for each in (*places, *self.spaces.values(), *self._annotations):
            if "at" in each:
                each["at"] = [round(along - centre, 1) + 0 for along, centre in zip(each["at"], middle, strict=True)]
        sides = zip((right - left, bottom - top), _SMALLEST_TABLE, strict=True)
        game = self._builder.game
        game["players"] = {"min": max(self._seats_with_cards, 1), "max": max(self.seats or 8, self._seats_with_cards)}
        size = [max(round(side) + 2 * _MARGIN, least) for side, least in sides]
        game["table"] = given({"size": size, "felt": felt, "seating": "sides"})
        self.sets.finish()
        game |= {"spaces": self.spaces, "annotations": self._annotations}
        game |= {"setup": self.steps, "sequences": self.sequences}
        files = json.dumps(game, ensure_ascii=False), json.dumps(self._builder.card_schema, indent=2)
        if any(len(text.encode()) > _MOST_BYTES for text in files):
            raise Unfit("It has too many different objects for one game, whose settings hold at most 2 MB.")
        told = (counted(count, kind).replace("dies", "dice") for kind, count in self._placed.most_common())
        self._builder.report.read.append(f"On the table: {', '.join(told) or 'no pieces'}.")

    def _runs(self, pieces: Sequence[Made]) -> list[tuple[Settings, int]]:
        """Each run of one component, as the start of a step, and how long it is."""
        runs = []
        for (component, state), same in groupby(pieces, lambda piece: (piece.component, piece.state)):
            keys = [piece.key for piece in same]
            which: Settings = {"card": keys[0], "count": len(keys)}
            if not keys[0]:
                which = {"count": len(keys)} if keys[1:] else {}
            elif len(set(keys)) > 1:
                which = {"cards": keys}
            runs.append(({"component": component, **which, "state": state}, len(keys)))
            self._placed[self.sets.kind(component)] += len(keys)
            settings = self.sets.components[component]
            # A bowl's supply and the spaces on a face count against the table's limit too.
            extras = ("of" in settings) + len(settings.get("spaces", {}).get("front", ()))
            self._count(len(keys) * (1 + extras))
        return runs

    def _count(self, pieces: int) -> None:
        self._pieces += pieces
        if self._pieces > MAX_PIECES:
            raise Unfit(f"It has more than {MAX_PIECES:,} pieces, which is the limit.")

    def _place(self, step: Settings) -> None:
        if len(self.steps) >= MAX_PLACED:
            raise Unfit(f"It has more than {MAX_PLACED:,} separate objects, which is the limit.")
        self.steps.append({"place": given(step)})

    def cover(self, pose: Pose, size: Size) -> None:
        """Makes the felt reach under this."""
        across, down = reach(size, pose.rotation)
        own = (pose.x - across, pose.y - down, pose.x + across, pose.y + down)
        left, top, right, bottom = self._box or own
        self._box = (min(left, own[0]), min(top, own[1]), max(right, own[2]), max(bottom, own[3]))
