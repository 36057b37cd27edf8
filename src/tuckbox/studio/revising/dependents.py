"""Finds what depends on a thing that is deleted, lists it, and deletes it too."""

import math
from collections.abc import Callable, Iterable
from itertools import groupby
from pathlib import PurePosixPath
from typing import Any

from msgspec import Struct

from tuckbox.game.checks.card_schema import known_as
from tuckbox.game.schema.name_marks import Refers
from tuckbox.game.schema.references import CONFIGURATIONS, GAME, Mention, Parts
from tuckbox.game.text.document import Place
from tuckbox.studio.drafts.game_draft import in_words
from tuckbox.studio.files.game_file import value_at
from tuckbox.studio.files.written_values import put

GOES = "is deleted"
_GO_WHEN_EMPTY = ("spaces", "front", "back", "variants", "triggers", "states", "snap", "dropPolicy")


class Dependent(Struct, frozen=True):
    what: str
    fate: str
    part: str = GAME
    """The part of the game that it is in."""
    step: dict[str, Any] | None = None
    """As it was written, if it is one."""

    def __str__(self) -> str:
        return f"{self.what} {self.fate}."


class Dependents:
    def __init__(self, parts: Parts, before: Parts, point_of: Callable[[str], list[float] | None]) -> None:
        """`parts` are changed in place. `point_of` says where a space lay on the table."""
        self._parts, self._point_of = parts, point_of
        self._found: dict[str, Dependent] = {}
        # Steps are known by the numbers that the designer sees, however many have gone since.
        self._first_places: dict[int, Place] = {}
        self._turns: dict[str, int] = {}
        self._new_steps: set[int] = set()
        sequences = value_at(parts, (GAME, "sequences"))
        names = sequences if isinstance(sequences, dict) else ()
        for place in ((GAME, "setup"), *((GAME, "sequences", name) for name in names)):
            old, new = (each if isinstance(each := value_at(side, place), list) else [] for side in (before, parts))
            unclaimed = dict(enumerate(old))
            for index, step in enumerate(new):
                number = next((at for at, each in unclaimed.items() if each == step), -1)
                self._first_places[id(step)] = *place, index if number < 0 else number
                if unclaimed.pop(number, None) is None:
                    self._new_steps.add(id(step))

    @property
    def listed(self) -> list[Dependent]:
        """The steps of setup first, in their order."""
        return sorted(self._found.values(), key=lambda each: self._turns.get(each.what, math.inf))

    def is_new(self, place: Place) -> bool:
        """A step that this very edit has written is no dependent. If it is wrong, that is an error."""
        return id(value_at(self._parts, place)) in self._new_steps

    def note(self, place: Place, fate: str, what: str = "") -> None:
        entry = value_at(self._parts, place)
        first = self._first_places.get(id(entry)) if isinstance(entry, dict) else None
        step = {key: dict(each) if isinstance(each, dict) else each for key, each in entry.items()} if first else None
        what = what or _in_words(first or place, self._parts)
        if first and first[1] == "setup":
            self._turns[what] = int(first[2])
        if fate == GOES:
            self._found = {key: each for key, each in self._found.items() if each.what != what}
        self._found.setdefault(what + fate, Dependent(what, fate, str(place[0]), step))

    def take_along(self, dead: Iterable[Mention]) -> None:
        """Whatever needs the things that these mentions meant. A configuration is fitted when it is opened."""
        wholes, values, moving = set[Place](), list[Mention](), list[Mention]()
        for mention in dead:
            mark, place = mention.mark, mention.place
            if not isinstance(mark, Refers):
                continue
            if mark.sort == "icon":
                self.note(place, f"shows `{{{mention.name}}}` as it is typed", "Text that has the icon")
            elif mark.loss == "nothing":
                continue
            elif place[0] == CONFIGURATIONS:
                self.note(place, f"opens without `{mention.name}`")
            elif mark.sort == "node" and place[-3] == "edges":
                _cut_out(mention.name, value_at(self._parts, place[:-2]))
            elif place[-2:] == ("place", "in") and self._point_of(mention.name):
                moving.append(mention)
            elif mark.loss == "value" or (mark.loss == "item" and isinstance(place[-1], int)):
                values.append(mention)
            else:
                wholes.add(mention.whole)
        moved = {each.whole for each in moving}
        # The spots of a board that goes are no reason to lose its pieces.
        wholes -= moved - {each.whole for each in dead if each.mark.sort not in ("space", "node")}
        values = [each for each in values if each.whole not in moved or each.mark.sort != "node"]
        places = {each.place for each in values}
        for each in values:
            items = value_at(self._parts, each.place[:-1])
            is_the_last = isinstance(items, list) and all((*each.place[:-1], n) in places for n in range(len(items)))
            if is_the_last:
                wholes.add(each.whole)
        for each in (each for each in moving if each.whole not in wholes):
            self.note(each.whole, f"puts its pieces on the table, where `{each.name}` was")
            self._onto_the_table(value_at(self._parts, each.place[:-1]), each.name)
        going = wholes | places
        values = [each for each in values if not any(each.place[:n] in going for n in range(len(each.place)))]
        for each in values:
            self._note_loss(each)
        self.delete(wholes, also=[each.place for each in values])

    def delete(self, wholes: Iterable[Place], also: Iterable[Place] = ()) -> None:
        for whole in (wholes := sorted(wholes, key=_order)):
            self.note(whole, GOES)
        for place in sorted({*wholes, *also}, key=_order, reverse=True):
            remove(self._parts, place)

    def _note_loss(self, mention: Mention) -> None:
        if mention.place[-3:-1] == ("bind", "counters"):
            # Several are drawn as tokens, and the one that is left should be too.
            value_at(self._parts, mention.place[:-2]).setdefault("drawAs", "tokens")
        self.note(mention.whole, GOES if mention.is_key else f"no longer names `{mention.name}`")

    def _onto_the_table(self, placed: dict[str, Any], space: str) -> None:
        spots = placed.get("spots")
        count = len(spots) if isinstance(spots, list) and spots else placed.get("count")
        put(placed, {"at": self._point_of(space), "count": count, **dict.fromkeys(("in", "spot", "spots", "seat"))})


def remove(parts: Parts, place: Place) -> None:
    """A list or a mapping goes with its last entry, unless that would mean something else."""
    holder = value_at(parts, place[:-1])
    if value_at(parts, place) is None and not (isinstance(holder, dict) and place[-1] in holder):
        return
    del holder[place[-1]]
    is_a_cells_own = place[-4:-3] in (("cells",), ("nodes",), ("regions",))
    is_named_so = place[-3:-2] == ("sequences",)
    if not holder and len(place) > 3 and place[-2] in _GO_WHEN_EMPTY and not (is_a_cells_own or is_named_so):
        remove(parts, place[:-1])


def _cut_out(node: str, edges: list[Any]) -> None:
    """Each path is cut where the node was."""
    paths = (path for path in edges if isinstance(path, list))
    runs = [list(run) for path in paths for is_it, run in groupby(path, lambda each: str(each) == node) if not is_it]
    edges[:] = [run for run in runs if len(run) > 1]


def _order(place: Place) -> list[tuple[int, str]]:
    return [(step, "") if isinstance(step, int) else (-1, step) for step in place]


def _in_words(place: Place, parts: Parts) -> str:
    def called(what: str, place: Place) -> str:
        return known_as(what, str(value_at(parts, (*place, "name")) or ""), int(place[-1]))

    match place:
        case ("game", "triggers", int(index)):
            return f"Trigger {index + 1} of the game"
        case (*_, owner, "triggers", int(index)):
            return f"Trigger {index + 1} of `{owner}`"
        case (*_, "dropPolicy" | "snap", _) | (*_, "dropPolicy", _, int(), "state"):
            at = max(n for n, step in enumerate(place) if step in ("dropPolicy", "snap"))
            space = place[place.index("grid") - 1] if "grid" in place else place[at - 1]
            return f"The {'snapping' if place[at] == 'snap' else 'landing'} rule for `{place[at + 1]}` in `{space}`"
        case ("game", _, *_, space, "variants", variant):
            return f"What `{variant}` changes in `{space}`"
        case ("game", *rest):
            return in_words(tuple(rest))
        case ("layouts", int(), "regions", int(), *_):
            template = called("template", place[:2])
            return f"{called('region', place[:4])} of {template[0].lower()}{template[1:]}"
        case ("formats", int(), "sections", int(), *_):
            return f"{called('section', place[:4])} of the deck format `{value_at(parts, (*place[:2], 'name'))}`"
        case ("counters", int(), *_):
            return f"The transfer on a flip of `{value_at(parts, (*place[:2], 'key'))}`"
        case ("roles", role):
            return f"The {role} role"
        case ("configurations", str(file), *_):
            return f"The configuration `{value_at(parts, (*place[:2], 'name')) or PurePosixPath(file).stem}`"
    return called({"layouts": "template", "attachments": "attachment rule"}.get(str(place[0]), "filter"), place[:2])
