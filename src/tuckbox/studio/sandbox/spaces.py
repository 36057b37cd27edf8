"""Turns commands on spaces into changes to their entries in the game's settings."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from tuckbox.game.schema.references import GAME, Index, Thing
from tuckbox.game.schema.space_layouts import label_from, spelled_out
from tuckbox.game.schema.space_settings import SpaceSettings
from tuckbox.geometry.pose import Point, Pose
from tuckbox.geometry.regions import Area, lies_within
from tuckbox.geometry.square_seating import around, box_round
from tuckbox.studio.files.game_file import Settings, value_at
from tuckbox.studio.files.written_values import angle, number, point, put
from tuckbox.studio.revising.copies import under_free_names
from tuckbox.studio.sandbox.staging import Staging
from tuckbox.table.model import commands
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.poses import frame_of
from tuckbox.table.model.records import Space
from tuckbox.table.model.refusal import Refused
from tuckbox.table.model.space_from_settings import space_from
from tuckbox.table.placement.selection import named_space
from tuckbox.table.spaces.on_faces import bearer_at

Entry = dict[str, Any]


@dataclass(frozen=True)
class _Home:
    """What a space can be declared in: the game, another space, or a face of a component."""

    owner: Entry
    side: str | None = None
    frame: Pose = Pose(0, 0)  # noqa: RUF009 (a tuple)

    def take(self, name: str, entry: Entry) -> None:
        spaces = self.owner["spaces"] = self.owner.get("spaces") or {}
        if self.side:
            spaces[self.side] = spaces.get(self.side) or {}
            spaces = spaces[self.side]
        spaces[name] = entry

    def release(self, name: str) -> None:
        spaces = self.owner["spaces"]
        (spaces[self.side] if self.side else spaces).pop(name)
        if self.side and not spaces[self.side]:
            del spaces[self.side]
        if not spaces:
            del self.owner["spaces"]


class SpaceEdits:
    def __init__(self, staging: Staging, settings: Settings) -> None:
        """`settings` is a copy of the staging's, and is changed in place."""
        self._staging, self._settings, self._state = staging, settings, staging.state
        self._draft = Draft(staging.state, staging.actor, staging.random)
        self._moved: set[str] = set()
        # Entries move about, so they are found before the first change.
        self._entries: dict[int, tuple[str, Entry, _Home]] = {}
        for space in self._state.spaces.values():
            if place := staging.declaration_of(space):
                side = str(place[-2]) if space.bearer else None
                home = _Home(value_at(settings, place[: -3 if side else -2]), side, staging.frame_around(space))
                self._entries[space.id] = str(place[-1]), value_at(settings, place), home

    def add(self, command: commands.AddSpace) -> None:
        try:
            entry = json.loads(command.settings)
            pose = SpaceSettings.model_validate(entry).pose
        except (ValueError, RecursionError) as error:
            cause = error.errors()[0]["msg"] if isinstance(error, ValidationError) else "They are not JSON"
            raise Refused("not_allowed", f"Those are not a space's settings. {cause}.") from None
        self._add(command.name, entry, pose, command.rename)

    def copy(self, command: commands.CopySpace) -> None:
        space, name, entry, home = self._declared(command.space)
        pose = self._carried(space, Pose(*command.to, frame_of(self._state, space).rotation), entry, home)
        self._add(name, json.loads(json.dumps(entry)), pose, rename=True)

    def move(self, moves: Sequence[commands.MoveSpace]) -> None:
        """What lies inside a space that moves goes with it, whether or not it is named too."""
        spaces = [self._declared(move.space)[0] for move in moves]
        carried = {inner.id for space in spaces for inner in self._state.with_inner(space)[1:]}
        moving = {self._entries[each][0] for each in (*carried, *(s.id for s in spaces)) if each in self._entries}
        for space, move in zip(spaces, moves, strict=True):
            if space.id in carried or self._entries[space.id][0] in self._moved:
                continue
            if self._moves_a_seat(space, move) and all(each.owner == space.owner for each in spaces):
                self._move_seat(space, move)
                return
            self._move(space, move, moving)

    def _moves_a_seat(self, space: Space, move: commands.MoveSpace) -> bool:
        """The first seat's spaces stand for everyone's. Dragging another seat's takes that seat along."""
        is_a_drag = move.to and not (move.size or move.points) and move.rotation is None
        is_outermost = not any(each.per_seat for each in self._state.around(space))
        is_anothers = space.per_seat and space.on_table and space.owner != 1
        return bool(self._state.settings.seating and is_a_drag and is_outermost and is_anothers)

    def _move_seat(self, space: Space, move: commands.MoveSpace) -> None:
        """For the number of players on show, since the seats are elsewhere with any other."""
        state, table = self._state, self._settings["table"]
        own = (s for s in state.table_spaces.values() if s.per_seat and s.on_table and s.owner == space.owner)
        x, y = around([box_round(each.pose, each.outline.extent) for each in own]).centre
        assert move.to
        which = {"seat": space.owner, "players": state.settings.seats}
        others = [each for each in table.get("seats") or () if not which.items() <= each.items()]
        table["seats"] = [*others, {**which, "at": point(Pose(x + move.to[0] - space.x, y + move.to[1] - space.y))}]

    def trash(self, command: commands.TrashSpace) -> str:
        """`Reviser` deals with what depends on it."""
        space, name, entry, home = self._declared(command.space)
        if name in self._moved:
            return ""
        self._moved.add(name)
        home.release(name)
        return entry.get("label") or label_from(name) if entry.get("layout") else space.label

    def _declared(self, handle: int) -> tuple[Space, str, Entry, _Home]:
        space = named_space(self._draft, handle)
        if space.id not in self._entries:
            raise Refused("not_allowed", "Player areas are laid out by the table. They are one of its settings.")
        return space, *self._entries[space.id]

    def _add(self, name: str, entry: Entry, pose: Pose, rename: bool) -> None:
        if rename:
            name, entry = under_free_names(self._settings, "spaces", name, entry)
        elif {Thing("space", name), Thing("layout", name)} & Index({GAME: self._settings}).declared.keys():
            raise Refused("not_allowed", f"There is a space named {name!r} already.")
        home = self._home_for(name, entry, pose, ()) if entry.get("at") else _Home(self._settings)
        if entry.get("at"):
            put(entry, _posed(home.frame.to_local(pose)))
        home.take(name, entry)

    def _move(self, space: Space, move: commands.MoveSpace, moving: Collection[str]) -> None:
        state, (name, entry, home) = self._state, self._entries[space.id]
        if not space.on_table:
            raise Refused("not_allowed", f"{space.label} is not on the table. It stays with its seat.")
        if (move.size or move.points) and space.board:
            raise Refused("not_allowed", f"{space.label} is a board, so its grid decides its size.")
        start = frame_of(state, space)
        end = Pose(*(move.to or start[:2]), start.rotation if move.rotation is None else move.rotation)
        pose = self._carried(space, end, entry, home)
        self._moved.add(name)
        self._write(entry, _reshaped(space, move))
        # What a space is declared in is the same in every variant.
        stays_home = self._staging.variant or self._staging.as_played(entry).get("scope") == "perSeat"
        new_home = home if stays_home or not move.to else self._home_for(name, entry, pose, moving)
        if new_home.owner is not home.owner or new_home.side != home.side:
            home.release(name)
            new_home.take(name, entry)
        self._write_pose(entry, new_home.frame.to_local(pose))
        if not (move.size or move.points):
            self._bring_along(name, entry, start, end)
        elif move.rotation is None:
            for inner in (entry.get("spaces") or {}).values():
                self._write_pose(inner, end.to_local(start.to_table(_pose_in(self._staging.as_played(inner)))))

    def _bring_along(self, name: str, entry: Entry, start: Pose, end: Pose) -> None:
        """The spaces and pieces that lie in it, but are declared by their place on the table."""
        state, own = self._state, _entries_in(name, entry)
        copies = [state.spaces[key] for key, (each, _, _) in self._entries.items() if each == name]
        inside = [inner for each in copies if not each.per_seat for inner in state.with_inner(each)]
        for inner in inside:
            inner_name, inner_entry, home = self._entries.get(inner.id, (name, entry, None))
            if home and home.owner is self._settings and inner_name not in (*own, *self._moved):
                self._moved.add(inner_name)
                self._write_pose(
                    inner_entry, end.to_table(start.to_local(_pose_in(self._staging.as_played(inner_entry))))
                )
        pieces = (piece for inner in inside for piece in state.members(inner.id))
        for made_by in {self._staging.sources[piece.id].made_by for piece in pieces}:
            step = value_at(self._settings, (*made_by, "place"))
            if step and step.get("at") and self._staging.variant in (None, step.get("variant")):
                step["at"] = point(end.to_table(start.to_local(Pose(*map(float, step["at"])))))

    def _carried(self, space: Space, end: Pose, entry: Entry, home: _Home) -> Pose:
        """Where on the table the entry's own centre goes, when one of the spaces that it makes goes to `end`."""
        centre = home.frame.to_table(_pose_in(self._staging.as_played(entry)))
        return end.to_table(frame_of(self._state, space).to_local(centre))

    def _home_for(self, name: str, entry: Entry, pose: Pose, moving: Collection[str]) -> _Home:
        state = self._state
        width, height = state.settings.size
        if abs(pose.x) > width / 2 or abs(pose.y) > height / 2:
            raise Refused("not_allowed", "That is past the edge of the table.")
        settings = SpaceSettings.model_validate(
            self._staging.as_played(entry) | {"at": pose[:2], "rotation": angle(pose.rotation)}
        )
        if settings.scope == "perSeat" or (settings.grid and settings.grid.open):
            return _Home(self._settings)
        regions = [Area(each.pose, each.outline) for each in spelled_out(name, settings).values()]
        if home := self._face_under(name, settings, pose[:2], moving):
            return home
        for outer in state.table_spaces_covering(pose.x, pose.y):
            outer_name, outer_entry, _ = self._entries.get(outer.id, (name, {}, None))
            around = Area(outer.pose, outer.outline)
            can_hold = outer_name not in (name, *moving) and not outer_entry.get("layout")
            if can_hold and all(lies_within(each, around) for each in regions):
                return _Home(outer_entry, None, outer.pose)
        return _Home(self._settings)

    def _face_under(self, name: str, settings: SpaceSettings, at: Point, moving: Collection[str]) -> _Home | None:
        state = self._state
        moved = (key for key, (each, _, _) in self._entries.items() if each == name or each in moving)
        members = (piece for key in moved for piece in state.members(key))
        carried = {each.id for piece in members for each in (piece, *state.contents_of(piece.id))}
        bearer = bearer_at(self._draft, at, space_from(0, name, settings, Pose(0, 0)), carried)
        if not bearer:
            return None
        piece = state.pieces[bearer.id]
        component = value_at(self._settings, ("components", piece.component))
        return _Home(component, "front" if piece.face_up else "back", bearer.pose)

    def _write_pose(self, entry: Entry, pose: Pose) -> None:
        self._write(entry, _posed(pose))

    def _write(self, entry: Entry, values: Entry) -> None:
        """With a variant on show, the change holds for it alone, as one in the inspector does."""
        variant = self._staging.variant
        if variant is None:
            put(entry, values)
            return
        variants = dict(entry.get("variants") or {})
        own = (variants.get(variant) or {}) | values
        put(variants, {variant: {key: each for key, each in own.items() if each != entry.get(key)} or None})
        put(entry, {"variants": variants or None})


def _posed(pose: Pose) -> Entry:
    return {"at": point(pose), "rotation": angle(pose.rotation) or None}


def _entries_in(name: str, entry: Entry) -> set[str]:
    """Its own name, and that of each entry inside it."""
    return {each.name for each in Index({GAME: {"spaces": {name: entry}}}).declared if each.sort in ("space", "layout")}


def _pose_in(entry: Entry) -> Pose:
    x, y = entry.get("at") or (0, 0)
    return Pose(float(x), float(y), float(entry.get("rotation") or 0))


def _reshaped(space: Space, move: commands.MoveSpace) -> Entry:
    outline = space.outline
    if move.points:
        shape = {} if outline.shape == "polygon" else {"shape": None, "size": None, "reach": None}
        return {"points": [point(Pose(*each)) for each in move.points], **shape}
    if not move.size:
        return {}
    if outline.shape == "point":
        return {"reach": number(max(move.size) / 2)}
    if outline.shape != "polygon":
        return {"size": [number(length) for length in move.size]}
    across, down = move.size[0] / outline.size[0], move.size[1] / outline.size[1]
    return {"points": [point(Pose(x * across, y * down)) for x, y in outline.points]}
