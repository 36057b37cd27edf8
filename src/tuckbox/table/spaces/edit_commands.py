"""Lets the host add, move, turn, resize, copy, trash and restore spaces."""

from collections.abc import Sequence
from itertools import count

from msgspec.structs import replace

from tuckbox.game.schema.space_layouts import label_from, spelled_out
from tuckbox.game.schema.space_settings import SpaceSettings, needs_an_owner
from tuckbox.geometry.outline import Outline, polygon
from tuckbox.geometry.pose import Point, Pose, Size
from tuckbox.geometry.regions import Area, lies_within, relation
from tuckbox.table.model import commands
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.events import Event, Verb
from tuckbox.table.model.handlers import rule
from tuckbox.table.model.poses import frame_of
from tuckbox.table.model.records import Space
from tuckbox.table.model.refusal import Place, Refused
from tuckbox.table.model.space_from_settings import space_from
from tuckbox.table.placement.origins import Returning
from tuckbox.table.placement.selection import named_space
from tuckbox.table.placement.spilling import set_down
from tuckbox.table.spaces.edit_guards import (
    editing,
    gather,
    require_clear,
    require_in_sight,
    require_on_the_table,
    require_owners,
    require_room,
    restorable,
)
from tuckbox.table.spaces.move import empty_out, let_go_of_strays, posed, reshaped, shift
from tuckbox.table.spaces.nesting import keeping_secrets, region_of
from tuckbox.table.spaces.on_faces import bearer_at, onto_face
from tuckbox.table.spaces.seats import copy_for_seats
from tuckbox.table.spaces.validation import read_settings, require_a_refill, require_an_outline, require_sound, wrong


@rule
def add_space(draft: Draft, command: commands.AddSpace) -> None:
    with editing(draft):
        state, settings = draft.state, read_settings(SpaceSettings, command.settings)
        seat = 1 if settings.scope == "perSeat" else 0
        spaces: list[Space] = []

        def declare(name: str, declared: SpaceSettings, frame: Pose, parent: int, place: Place) -> None:
            require_sound(state.definition, declared, place)
            if declared.at is None and (parent or not seat or declared.spaces or declared.layout):
                raise wrong((*place, "at"), "That space needs `at`. Only a plain per-seat one can be off the table.")
            for each, spelled in spelled_out(name, declared).items():
                require_room(draft, (len(spaces) + 1) * (state.settings.seats if seat else 1))
                edge = state.settings.seat_edge(1)
                pose = frame.to_table(spelled.pose) if spelled.at else edge
                space = space_from(state.last_space + len(spaces) + 1, each, spelled, pose, seat, parent)
                spaces.append(space)
                for inner_name, inner in spelled.spaces.items():
                    declare(inner_name, inner, pose, space.id, (*place, "spaces", inner_name))

        declare(command.name, settings, Pose(0, 0), 0, ())
        _set_out(draft, spaces, None if seat else settings.at, command.rename)
        for space in spaces:
            require_a_refill(state, space.name, space.refill_from)
        _announce(draft, "addedSpace", space_from(0, command.name, settings, Pose(0, 0)))


@rule
def copy_space(draft: Draft, command: commands.CopySpace) -> None:
    with editing(draft):
        state, original = draft.state, _on_the_table(draft, command.space)
        start, originals = frame_of(state, original), state.with_inner(original)
        require_room(draft, len(originals))
        ids = {space.id: state.last_space + number for number, space in enumerate(originals, 1)}
        end = Pose(*command.to, start.rotation)
        copies = [
            replace(
                posed(space, end.to_table(start.to_local(frame_of(state, space)))),
                id=ids[space.id], parent=ids.get(space.parent, 0), per_seat=False, player_area=False,
                owner=state.owner(space) if needs_an_owner(space.view) else space.owner,
            )
            for space in originals
        ]  # fmt: skip
        _set_out(draft, copies, command.to, rename=True)
        _announce(draft, "addedSpace", original)


@rule
def move_space(draft: Draft, command: commands.MoveSpace) -> None:
    with editing(draft):
        state, old = draft.state, _on_the_table(draft, command.space)
        if (command.size or command.points) and old.board:
            raise Refused("not_allowed", f"{old.label} is a board, so its grid decides its size.")
        start = frame_of(state, old)
        pose = Pose(*(command.to or start[:2]), start.rotation if command.rotation is None else command.rotation)
        new = reshaped(old, _resized(old.outline, command.size)) if command.size else old
        if command.points:
            require_an_outline(command.points, ("points",))
            new = reshaped(old, polygon(command.points))
        if command.to:
            inside = [piece for space in state.with_inner(old) for piece in state.members(space.id)]
            carried = {each.id for piece in inside for each in (piece, *state.contents_of(piece.id))}
            bearer = bearer_at(draft, command.to, new, carried)
        else:
            bearer = state.scene.placed.get(old.bearer)
        new = onto_face(draft, new, bearer, pose) if bearer else _onto_the_table(draft, new, pose)
        if new.id != old.id:
            new = replace(
                new, name=_unused_name(draft, new), owner=state.owner(old) if needs_an_owner(old.view) else old.owner
            )
        with keeping_secrets(draft):
            # Pulling one edge out moves the centre, but should not move what is inside.
            is_pulled = (command.size or command.points) and command.rotation is None
            spaces = shift(draft, old, new, carries=not is_pulled)
            for inner in spaces[1:]:
                if not lies_within(region_of(inner), region_of(spaces[0])):
                    raise Refused("overlap", f"{old.label} would be too small for {inner.label}, which is inside it.")
            require_clear(draft, spaces)
        set_down(draft, let_go_of_strays(draft, spaces))
        gather(draft, [state.spaces[space.id] for space in spaces])
        _announce(draft, "movedSpace", old)


@rule
def trash_space(draft: Draft, command: commands.TrashSpace) -> None:
    with editing(draft):
        space = named_space(draft, command.space)
        spilled = empty_out(draft, space)
        for each in reversed(draft.state.with_inner(space)):
            draft.put(replace(each, trashed_with=space.id))
        set_down(draft, spilled, to_return=True)
        _announce(draft, "trashedSpace", space)


@rule
def restore_space(draft: Draft, command: commands.RestoreSpace) -> None:
    with editing(draft):
        state = draft.state
        trashed = [record for record in state.records.values() if isinstance(record, Space) and record.trashed_with]
        named = [space for space in restorable(state) if space.name == command.name]
        if not named:
            raise Refused("not_allowed", "There is no such space in the trash, or the face that it was on is not up.")
        root = named[0]
        if root.on_table and not root.bearer:
            require_on_the_table(draft, root.pose)
        spaces = [replace(space, trashed_with=0) for space in trashed if space.trashed_with == root.id]
        with keeping_secrets(draft):
            for space in spaces:
                draft.put(
                    replace(space, name=_unused_name(draft, space), parent=0 if space.id == root.id else space.parent)
                )
            require_clear(draft, spaces)
        Returning(draft).refill(state.with_inner(state.spaces[root.id]))
        gather(draft, state.with_inner(state.spaces[root.id]))
        _announce(draft, "restoredSpace", root)


def _set_out(draft: Draft, spaces: Sequence[Space], at: Point | None, rename: bool) -> None:
    """New spaces, given as they would lie on the table, each before those inside it. Without `at`, one per seat."""
    state, placed = draft.state, list[Space]()
    bearer = bearer_at(draft, at, spaces[0]) if at else None
    if bearer and any(space.parent for space in spaces):
        raise Refused("not_allowed", f"{spaces[0].label} holds other spaces, so it cannot go on a piece.")
    with keeping_secrets(draft):
        for space in spaces:
            space = onto_face(draft, space, bearer, space.pose) if bearer else _onto_the_table(draft, space, space.pose)
            name = _unused_name(draft, replace(space, per_seat=False))
            if name != space.name and not rename:
                raise Refused("not_allowed", f"There is a space named {space.name!r} already.")
            if space.parent and not lies_within(region_of(space), region_of(state.spaces[space.parent])):
                raise Refused("overlap", f"{space.label} must be fully inside {state.spaces[space.parent].label}.")
            label = label_from(name) if space.label == label_from(space.name) else space.label
            draft.put(replace(space, name=name, label=label))
            placed.append(state.spaces[space.id])
        if at is None:
            placed += copy_for_seats(draft, placed, range(2, state.settings.seats + 1))
        require_clear(draft, placed)
    placed = [state.spaces[space.id] for space in placed]
    require_owners(draft, placed)
    gather(draft, placed)


def _onto_the_table(draft: Draft, space: Space, pose: Pose) -> Space:
    if space.on_table:
        require_on_the_table(draft, pose)
    if left := draft.state.scene.placed.get(space.bearer):
        if relation(Area(pose, space.outline), Area(left.pose, left.outline)) not in ("apart", "near"):
            raise Refused("overlap", f"{space.label} would be half off its piece. Put it fully on, or fully off.")
        require_room(draft, 1)
        space = replace(space, id=draft.state.last_space + 1)
    return posed(space, pose)


def _on_the_table(draft: Draft, handle: int) -> Space:
    space = named_space(draft, handle)
    if not space.on_table:
        raise Refused("not_allowed", f"{space.label} is not on the table. It stays with its seat.")
    require_in_sight(draft, space)
    return space


def _unused_name(draft: Draft, space: Space) -> str:
    """Names are unique on the table, and on each face, but for each seat's copy."""
    state = draft.state
    rivals = state.spaces_on(space.bearer) if space.bearer else state.table_spaces.values()
    taken = {
        rival.name
        for rival in rivals
        if (rival.on_front == space.on_front if space.bearer else not (rival.per_seat and space.per_seat))
    }
    return next(name for n in count(1) if (name := space.name if n == 1 else f"{space.name} {n}") not in taken)


def _resized(outline: Outline, size: Size) -> Outline:
    across, down = size[0] / outline.size[0], size[1] / outline.size[1]
    points = tuple((x * across, y * down) for x, y in outline.points)
    return Outline(outline.shape, (max(size), max(size)) if outline.shape == "point" else size, points)


def _announce(draft: Draft, verb: Verb, space: Space) -> None:
    draft.announce(Event(verb, name=space.label))
