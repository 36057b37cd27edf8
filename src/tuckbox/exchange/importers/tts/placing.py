"""Places a Tabletop Simulator save's objects on the table, in bags and in hands."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tuckbox.exchange.common.game_builder import Builder
from tuckbox.exchange.common.import_report import Guess
from tuckbox.exchange.importers.tabletop.scene import ImportedTable, text_size
from tuckbox.exchange.importers.tabletop.sets import BOARD, Made, size_of
from tuckbox.exchange.importers.tts.bbcode import plain
from tuckbox.exchange.importers.tts.objects import CARDS, FARTHEST, MM_PER_UNIT, TtsObject, color_of
from tuckbox.exchange.importers.tts.pieces import Pieces
from tuckbox.game.schema.kinds import KINDS
from tuckbox.game.schema.model import MAX_SEATS
from tuckbox.geometry.pose import Pose, covers

HAND_ZONE, HIDDEN_ZONE = "HandTrigger", "FogOfWarTrigger"

_MODEL_BAG, _MODEL_ENDLESS_BAG = 6, 7
_BAG, _BOWL = (62, 70), 56
_LARGEST_IN_A_BAG = 130
_SHELF_GAP, _NARROWEST_SHELF = 20, 700
_MM_PER_FONT_SIZE = 0.33
_MOST_HIDDEN_ZONES = 200


class ObjectPlacer:
    def __init__(self, scene: ImportedTable, pieces: Pieces, builder: Builder) -> None:
        self._scene, self._sets, self._pieces, self._builder = scene, scene.sets, pieces, builder
        self._shelved: deque[tuple[TtsObject, list[Made] | None]] = deque()
        """What was in a bag and cannot be here, with its pieces unless it is a bag itself."""

    def lay_out(self, things: Sequence[TtsObject], hands: Sequence[TtsObject]) -> None:
        things = [each for thing in things for each in _with_attached(thing) if each.kind != HAND_ZONE]
        hidden = [thing for thing in things if thing.kind == HIDDEN_ZONE][:_MOST_HIDDEN_ZONES]
        seats = _seats(hands)
        self._scene.seats = len({seat for seat, _ in seats})
        texts = [thing for thing in things if thing.kind == "3DText"]
        made = []
        for done, thing in enumerate(things):
            self._builder.progress("Reading objects", done, len(things))
            if thing.kind != "3DText":
                made.append((thing, None if _is_holder(thing) else self._pieces.of(thing)))
        made.sort(key=lambda each: (not self._is_board(each[1]), each[0].height))
        boards = [(thing, pieces) for thing, pieces in made if self._is_board(pieces)]
        for thing, pieces in boards:
            self._lay(thing, pieces, thing.pose, hidden=False)
        for thing in texts:
            self._write(thing)
        for thing, pieces in made[len(boards) :]:
            seat = next((seat for seat, zone in seats if _is_held(thing, zone)), 0)
            if pieces and seat:
                self._scene.put_in_hand(pieces, seat)
            else:
                self._lay(thing, pieces, thing.pose, hidden=any(_is_in(thing, zone) for zone in hidden))
        self._set_out_the_shelf()
        self._builder.progress("Reading objects", len(things), len(things))

    def _lay(self, thing: TtsObject, pieces: list[Made] | None, pose: Pose, hidden: bool) -> None:
        if pieces is None:
            self._lay_holder(thing, pose)
        elif pieces:
            kind = self._sets.kind(pieces[0].component)
            # An object with no picture for its back shows its front on both sides.
            has_back = kind == "card" or bool(thing.images[1])
            face_up = (thing.face_up and not hidden) if has_back else None
            is_printed = kind in ("card", "tile") or "art" in self._sets.components[pieces[0].component]
            turned = pose if is_printed or thing.kind.startswith("Block") else pose._replace(rotation=0)
            self._scene.lay(pieces[::-1] if face_up else pieces, turned, face_up, thing.locked)

    def _lay_holder(self, holder: TtsObject, pose: Pose) -> None:
        pose, endless = pose._replace(rotation=0), _is_endless(holder)
        color = None if holder.kind.startswith("Custom") and holder.color == "#ffffff" else holder.color
        contents: list[Made] = []
        for thing in (each for inside in holder.inside[: 1 if endless else None] for each in _with_attached(inside)):
            pieces = None if _is_holder(thing) else self._pieces.of(thing)
            if pieces is not None and self._fits(thing, pieces, endless and not contents, endless):
                contents += pieces
            else:
                self._shelved.append((thing, pieces))
        if endless and contents:
            supply = contents[0]
            name = holder.name or self._sets.components[supply.component].get("label", "Supply")
            side = min(max(_BOWL * holder.scale[0], 30), 120)
            bowl = {"kind": "bowl", "label": name, "size": size_of(side, side), "color": color}
            component = self._sets.alike(f"{name} supply", bowl | {"of": supply.component, "card": supply.key})
            self._scene.lay([Made(component)], pose, locked=holder.locked)
        elif endless:
            why = "It is empty, or supplies what a bowl cannot: one of that is set out below the table."
            self._builder.report.skip(holder.called, why)
        else:
            # A bag takes nothing that is more than half as long again as itself.
            longest = max((max(self._sets.size(piece.component)) for piece in contents), default=0)
            scale = max(min(max(holder.scale[0], 0.6), 2), longest / 1.45 / _BAG[1])
            size = size_of(_BAG[0] * scale, _BAG[1] * scale)
            bag = self._sets.new(
                holder.name, {"kind": "bag", "label": holder.name or "Bag", "size": size, "color": color}
            )
            self._scene.lay([Made(bag)], pose, locked=holder.locked)
            self._scene.put(sorted(contents), {"into": bag})

    def _fits(self, thing: TtsObject, pieces: list[Made], in_a_bowl: bool, endless: bool) -> bool:
        """A deck stays out of a bag, where it would fall apart into a blind draw."""
        if not pieces:
            return True
        component = pieces[0].component
        if endless:
            return in_a_bowl and not pieces[1:] and KINDS[self._sets.kind(component)].is_supply
        return len(thing.cards) < 2 and max(self._sets.size(component)) <= _LARGEST_IN_A_BAG

    def _set_out_the_shelf(self) -> None:
        """In rows below everything else."""
        left, _, right, bottom = self._scene.box
        x, y, deepest, names = left, bottom + 2 * _SHELF_GAP, 0.0, []
        while self._shelved:
            thing, pieces = self._shelved.popleft()
            width, height = self._sets.size(pieces[0].component) if pieces else (_LARGEST_IN_A_BAG * 0.8,) * 2
            if x > left and x + width > max(right, left + _NARROWEST_SHELF):
                x, y, deepest = left, y + deepest + _SHELF_GAP, 0
            pose = Pose(x + width / 2, min(y + height / 2, 2 * FARTHEST * MM_PER_UNIT))
            self._lay(replace(thing, locked=False, tilt=(0, 0)), pieces, pose, hidden=not self._is_board(pieces))
            x, deepest = x + width + _SHELF_GAP, max(deepest, height)
            names.append(thing.called)
        if names:
            some = ", ".join(names[:5]) + (f" and {len(names) - 5} more" if names[5:] else "")
            sentence = f"A bag here holds no bags, whole decks or boards, so these lie below the rest: {some}."
            self._builder.report.guessed.append(Guess(sentence))

    def _write(self, thing: TtsObject) -> None:
        words = thing.record.record("Text")
        if text := plain(words.text("Text")):
            letters = words.number("fontSize", 64, 1, 1000) * _MM_PER_FONT_SIZE * thing.scale[0]
            letters = min(letters, 200)
            # Its lines hang from its position.
            top = thing.pose._replace(rotation=thing.pose.rotation - 180)
            pose = top.to_table(Pose(0, min(text_size(text, letters)[1] / 2, 2_000)))
            self._scene.write(text, pose, letters, color_of(words.record("colorstate")) or "#ffffff")

    def _is_board(self, pieces: list[Made] | None) -> bool:
        return bool(pieces and BOARD in self._sets.components[pieces[0].component].get("tags", ()))


def _role(thing: TtsObject) -> int:
    record = thing.record
    return record.record("CustomMesh").whole("TypeIndex") or record.record("CustomAssetbundle").whole("TypeIndex")


def _is_endless(thing: TtsObject) -> bool:
    return "Infinite_Bag" in thing.kind or _role(thing) == _MODEL_ENDLESS_BAG


def _is_holder(thing: TtsObject) -> bool:
    has_contents = bool(thing.inside) and not thing.kind.endswith("Stack")
    return thing.kind.endswith("Bag") or has_contents or _role(thing) in (_MODEL_BAG, _MODEL_ENDLESS_BAG)


def _is_in(thing: TtsObject, zone: TtsObject) -> bool:
    return covers(zone.pose, (zone.scale[0] * MM_PER_UNIT, zone.scale[1] * MM_PER_UNIT), *thing.pose[:2])


def _is_held(thing: TtsObject, hand: TtsObject) -> bool:
    """A hand can float above what lies on the table."""
    if thing.locked or not _is_in(thing, hand) or not thing.record.flag("Hands", usual=thing.kind in CARDS):
        return False
    return abs(thing.height - hand.height) <= hand.record.record("Transform").number("scaleY", 1) / 2


def _seats(hands: Sequence[TtsObject]) -> list[tuple[int, TtsObject]]:
    """Each hand with its seat, clockwise from the bottom right. A colour's several hands are one."""
    clockwise = sorted(hands, key=lambda hand: (math.degrees(math.atan2(-hand.pose.x, hand.pose.y)) + 45) % 360)
    colors: dict[str, int] = {}
    seats = [(colors.setdefault(hand.record.text("FogColor"), len(colors) + 1), hand) for hand in clockwise]
    return [(seat, hand) for seat, hand in seats if seat <= MAX_SEATS][: 5 * MAX_SEATS]


def _with_attached(thing: TtsObject) -> Iterator[TtsObject]:
    """What is attached to it lies on it, as a piece of its own."""
    yield thing
    for child in thing.attached:
        across, along = thing.scale
        x, y, turn = thing.pose.to_table(Pose(-child.pose.x * across, -child.pose.y * along, child.pose.rotation + 180))
        x, y = (min(max(each, -FARTHEST * MM_PER_UNIT), FARTHEST * MM_PER_UNIT) for each in (x, y))
        scale = (min(child.scale[0] * across, FARTHEST), min(child.scale[1] * along, FARTHEST))
        height = thing.height + abs(child.height) + 0.01
        yield from _with_attached(replace(child, pose=Pose(x, y, turn), scale=scale, height=height))
