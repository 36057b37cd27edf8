"""The host's edits of spaces: add, move, turn, resize, copy, trash and restore."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count

from msgspec.structs import replace
from pydantic import ValidationError

from tuckbox.game.boardchecks import board_faults, unknown_names
from tuckbox.game.layouts import spelled_out
from tuckbox.game.spacesettings import MAX_SPACES, SpaceSettings
from tuckbox.geometry.outline import Outline
from tuckbox.geometry.pose import Point, Pose, Size
from tuckbox.geometry.regions import Region, crosses_itself, lies_within, relation
from tuckbox.table import commands
from tuckbox.table.bearing import bearer_at, onto_face, require_clear_on_face
from tuckbox.table.change import Event, Verb
from tuckbox.table.draft import Draft
from tuckbox.table.grasp import named_space, require_host
from tuckbox.table.nesting import keeping_secrets, nest, region_of
from tuckbox.table.poses import frame_of
from tuckbox.table.records import Space
from tuckbox.table.refusal import Refused
from tuckbox.table.shifting import empty_out, gather_loose_pieces, let_go_of_strays, posed, reshaped, shift
from tuckbox.table.spacemaking import space_from
from tuckbox.table.spilling import set_down


def add_space(draft: Draft, command: commands.AddSpace) -> None:
    with _editing(draft):
        settings = _settings(command.settings)
        assert settings.at is not None
        spaces: list[Space] = []

        def declare(name: str, declared: SpaceSettings, frame: Pose, parent: int) -> None:
            for each, spelled in spelled_out(name, declared).items():
                _require_sound(spelled)
                _require_known_names(draft, spelled)
                _require_room(draft, len(spaces) + 1)
                pose = frame.to_table(spelled.pose)
                space = space_from(draft.state.last_space + len(spaces) + 1, each, spelled, pose, parent=parent)
                spaces.append(space)
                for inner_name, inner in spelled.spaces.items():
                    declare(inner_name, inner, pose, space.id)

        declare(command.name, settings, Pose(0, 0), 0)
        _set_out(draft, spaces, settings.at, rename=False)
        _announce(draft, "addedSpace", space_from(0, command.name, settings, Pose(0, 0)))


def copy_space(draft: Draft, command: commands.CopySpace) -> None:
    with _editing(draft):
        state, original = draft.state, _on_the_table(draft, command.space)
        start, originals = frame_of(state, original), state.with_inner(original)
        _require_room(draft, len(originals))
        ids = {space.id: state.last_space + number for number, space in enumerate(originals, 1)}
        end = Pose(*command.to, start.rotation)
        copies = [
            replace(
                posed(space, end.to_table(start.to_local(frame_of(state, space)))),
                id=ids[space.id], parent=ids.get(space.parent, 0), per_seat=False, player_area=False,
                owner=state.owner(space) if space.view != "public" else space.owner,
            )
            for space in originals
        ]  # fmt: skip
        _set_out(draft, copies, command.to, rename=True)
        _announce(draft, "addedSpace", original)


def move_space(draft: Draft, command: commands.MoveSpace) -> None:
    with _editing(draft):
        state, old = draft.state, _on_the_table(draft, command.space)
        if command.size and old.board:
            raise Refused("not_allowed", f"{old.label} is a board, so its grid decides its size.")
        start = frame_of(state, old)
        pose = Pose(*(command.to or start[:2]), start.rotation if command.rotation is None else command.rotation)
        new = reshaped(old, _resized(old.outline, command.size)) if command.size else old
        if command.to:
            inside = [piece for space in state.with_inner(old) for piece in state.members(space.id)]
            carried = {each.id for piece in inside for each in (piece, *state.contents_of(piece.id))}
            bearer = bearer_at(draft, command.to, new, carried)
        else:
            bearer = state.scene.placed.get(old.bearer)
        new = onto_face(draft, new, bearer, pose) if bearer else _onto_the_table(draft, new, pose)
        if new.id != old.id:
            new = replace(
                new, name=_unused_name(draft, new), owner=state.owner(old) if old.view != "public" else old.owner
            )
        with keeping_secrets(draft):
            spaces = shift(draft, old, new)
            for inner in spaces[1:]:
                if not lies_within(region_of(inner), region_of(spaces[0])):
                    raise Refused("overlap", f"{old.label} would be too small for {inner.label}, which is inside it.")
            _require_clear(draft, spaces)
        set_down(draft, let_go_of_strays(draft, spaces))
        gather_loose_pieces(draft, [state.spaces[space.id] for space in spaces])
        _announce(draft, "movedSpace", old)


def trash_space(draft: Draft, command: commands.TrashSpace) -> None:
    with _editing(draft):
        space = named_space(draft, command.space)
        spilled = empty_out(draft, space)
        for each in reversed(draft.state.with_inner(space)):
            draft.put(replace(each, trashed_with=space.id))
        set_down(draft, spilled)
        _announce(draft, "trashedSpace", space)


def restore_space(draft: Draft, command: commands.RestoreSpace) -> None:
    with _editing(draft):
        state = draft.state
        trashed = [record for record in state.records.values() if isinstance(record, Space) and record.trashed_with]
        named = [s for s in trashed if s.name == command.name and s.trashed_with == s.id and _can_be_seen(draft, s)]
        if not named:
            raise Refused("not_allowed", "There is no such space in the trash, or the face that it was on is not up.")
        root = max(named, key=lambda space: space.stamp)
        spaces = [replace(space, trashed_with=0) for space in trashed if space.trashed_with == root.id]
        with keeping_secrets(draft):
            for space in spaces:
                draft.put(
                    replace(space, name=_unused_name(draft, space), parent=0 if space.id == root.id else space.parent)
                )
            _require_clear(draft, spaces)
        gather_loose_pieces(draft, state.with_inner(state.spaces[root.id]))
        _announce(draft, "restoredSpace", root)


@contextmanager
def _editing(draft: Draft) -> Iterator[None]:
    require_host(draft)
    draft.unrestricted = True
    # A grip behind a veil is private, so it cannot be what stops an edit.
    with draft.despite_holds():
        yield


def _set_out(draft: Draft, spaces: Sequence[Space], at: Point, rename: bool) -> None:
    """New spaces, given as they would lie on the table, each before those inside it."""
    state, placed = draft.state, list[Space]()
    bearer = bearer_at(draft, at, spaces[0])
    if bearer and any(space.parent for space in spaces):
        raise Refused("not_allowed", f"{spaces[0].label} holds other spaces, so it cannot go on a piece.")
    with keeping_secrets(draft):
        for space in spaces:
            space = onto_face(draft, space, bearer, space.pose) if bearer else _onto_the_table(draft, space, space.pose)
            name = _unused_name(draft, space)
            if name != space.name and not rename:
                raise Refused("not_allowed", f"There is a space named {space.name!r} already.")
            if space.parent and not lies_within(region_of(space), region_of(state.spaces[space.parent])):
                raise Refused("overlap", f"{space.label} must lie wholly inside {state.spaces[space.parent].label}.")
            draft.put(replace(space, name=name))
            placed.append(state.spaces[space.id])
        _require_clear(draft, placed)
    for space in placed:
        if space.view != "public" and not (space.owner if bearer else state.owner(state.spaces[space.id])):
            raise Refused("not_allowed", f"{space.label} is hidden, so it needs an owner.")
    gather_loose_pieces(draft, [state.spaces[space.id] for space in placed])


def _onto_the_table(draft: Draft, space: Space, pose: Pose) -> Space:
    width, height = draft.state.settings.size
    if abs(pose.x) > width / 2 or abs(pose.y) > height / 2:
        raise Refused("not_allowed", "That is past the edge of the table.")
    if left := draft.state.scene.placed.get(space.bearer):
        if relation(Region(pose, space.outline), Region(left.pose, left.outline)) not in ("apart", "near"):
            raise Refused("overlap", f"{space.label} would be half off its piece. Put it wholly on, or wholly off.")
        _require_room(draft, 1)
        space = replace(space, id=draft.state.last_space + 1)
    return posed(space, pose)


def _require_clear(draft: Draft, spaces: Sequence[Space]) -> None:
    if spaces[0].bearer:
        require_clear_on_face(draft, spaces)
    else:
        nest(draft, {space.id for space in spaces}, by_hand=True)


def _on_the_table(draft: Draft, handle: int) -> Space:
    space = named_space(draft, handle)
    if not space.on_table:
        raise Refused("not_allowed", f"{space.label} is not on the table. It stays with its seat.")
    if not _can_be_seen(draft, space):
        raise Refused("no_access", f"{space.label} is on a piece in a private area. Bring that out first.")
    return space


def _can_be_seen(draft: Draft, space: Space) -> bool:
    bearer = draft.state.pieces.get(space.bearer)
    return not space.bearer or bool(bearer and not draft.state.veil(bearer.place) and draft.state.in_play(space))


def _settings(text: str) -> SpaceSettings:
    try:
        settings = SpaceSettings.model_validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        key = ".".join(map(str, first["loc"]))[:100]
        raise Refused("not_allowed", f"The space's setting `{key}` is wrong: {first['msg']}.") from None
    _require_sound(settings)
    return settings


def _require_sound(settings: SpaceSettings) -> None:
    if settings.at is None or settings.scope != "shared":
        raise Refused("not_allowed", "A space that is added at the table needs `at`, and is not per seat.")
    if settings.shape == "polygon" and crosses_itself(settings.points):
        raise Refused("not_allowed", "That outline crosses itself, or encloses nothing.")
    if settings.layout and settings.spaces:
        raise Refused("not_allowed", "A layout cannot hold other spaces.")
    for _, fault in board_faults(settings):
        raise Refused("not_allowed", fault)


def _require_known_names(draft: Draft, settings: SpaceSettings) -> None:
    definition = draft.state.definition
    for _, fault in unknown_names(settings, definition.sets, definition.file.sequences):
        raise Refused("not_allowed", fault)
    if settings.grid and any(cell.art and cell.art not in definition.art for cell in settings.grid.named.values()):
        raise Refused("not_allowed", "A cell's `art` must be the path of a picture that the game uses already.")
    if settings.variants:
        raise Refused("not_allowed", "A table has its variant already, so a space that is added takes no `variants`.")


def _require_room(draft: Draft, more: int) -> None:
    if len(draft.state.table_spaces) + more > MAX_SPACES:
        raise Refused("full", f"A table holds at most {MAX_SPACES:,} spaces.")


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
