"""Lays out a game's spaces for a number of seats, at the start and when seats are added or removed."""

from collections.abc import Mapping, Sequence
from itertools import product

from msgspec.structs import replace

from tuckbox.game.schema.game_file import PLAYER_AREA, GameFile
from tuckbox.game.schema.space_settings import SpaceSettings
from tuckbox.geometry.outline import Outline
from tuckbox.geometry.pose import Pose, reach
from tuckbox.geometry.square_seating import box_round
from tuckbox.table.actions.votes import go_on_without_lost_seats
from tuckbox.table.model.commands import SetSeats
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.events import Event
from tuckbox.table.model.handlers import rule
from tuckbox.table.model.records import TURN, Settings, Space, Turn
from tuckbox.table.model.refusal import Refused
from tuckbox.table.model.space_from_settings import space_from
from tuckbox.table.model.space_to_settings import declared_in, first_copies
from tuckbox.table.model.state import TableState
from tuckbox.table.placement.selection import require_host
from tuckbox.table.placement.spilling import Spilled, set_down
from tuckbox.table.spaces.edit_guards import require_room
from tuckbox.table.spaces.move import empty_out, let_go_of_strays, posed, reshaped, shift
from tuckbox.table.spaces.nesting import keeping_secrets, nest
from tuckbox.table.spaces.seating import first_player_area, seated, seated_as_declared

SpaceIds = Mapping[tuple[str, int], int]
"""By name, and by the seat whose copy it is."""


@rule
def set_seats(draft: Draft, command: SetSeats) -> None:
    require_host(draft)
    require_player_count(draft.state.definition.file, command.count)
    if command.count != draft.state.settings.seats:
        reseat(draft, command.count)


def reseat(draft: Draft, seats: int) -> None:
    """Seats' spaces move round the table, pieces and all. The pieces of a seat that goes are left on the table."""
    state, before = draft.state, draft.state.settings
    draft.unrestricted = True
    with draft.despite_holds():
        with keeping_secrets(draft):
            lost = [space for space in state.table_spaces.values() if space.per_seat and space.owner > seats]
            spilled = take_away(draft, lost)
            draft.put(replace(state.settings, seats=seats))
            moved = move_seats(draft, before)
            added = copy_for_seats(draft, list(first_copies(state).values()), range(before.seats + 1, seats + 1))
            nest(draft, {space.id for space in (*moved, *added)}, by_hand=False)
        set_down(draft, spilled + let_go_of_strays(draft, moved))
    for record in list(state.records.values()):
        # A trashed space belongs to the old layout, and has nowhere to come back to.
        if (isinstance(record, Space) and record.trashed_with) or (isinstance(record, Turn) and record.seat > seats):
            draft.write(record.id, Turn(TURN, draft.stamp, 0) if isinstance(record, Turn) else None)
    for question in [each for each in state.questions.values() if each.seat > seats]:
        draft.write(question.id, None)
    draft.announce(Event("seated", count=seats))
    go_on_without_lost_seats(draft)


def take_away(draft: Draft, spaces: Sequence[Space]) -> list[Spilled]:
    """Removes spaces permanently, with the spaces inside them. Returns their pieces."""
    spilled = [each for space in spaces for each in empty_out(draft, space)]
    for space_id in sorted({inner.id for space in spaces for inner in draft.state.with_inner(space)}, reverse=True):
        draft.write(space_id, None)
    return spilled


def move_seats(draft: Draft, before: Settings, adding_areas: bool = False) -> list[Space]:
    """With their spaces, to where they belong now that the seats or the table's settings have changed."""
    state = draft.state
    outermost = [s for s in state.table_spaces.values() if not any(o.per_seat for o in state.around(s))]
    roots = [(s, _for_more_or_fewer(state, s, before, state.settings)) for s in outermost if s.per_seat]
    own = [box_round(model.pose, model.outline.extent) for _, model in roots if model.on_table]
    own += [box_round(*first_player_area(state.settings))] * adding_areas
    draft.put(after := seated(state, state.settings, outermost, list(dict.fromkeys(own))))
    moved = []
    for space, model in roots:
        pose = after.seat_frame(space.owner).to_table(model.pose) if space.on_table else after.seat_edge(space.owner)
        moved += shift(draft, space, posed(model, pose))
    return moved


def copy_for_seats(draft: Draft, models: Sequence[Space], seats: Sequence[int]) -> list[Space]:
    """Empty copies of per-seat spaces as they now are, turned round the table. They have yet to be nested."""
    state, table = draft.state, draft.state.settings
    require_room(draft, len(models) * len(seats))
    ids = {key: state.last_space + number for number, key in enumerate(product((m.name for m in models), seats), 1)}
    copies = []
    for model, seat in product(models, seats):
        pose = table.seat_frame(seat).to_table(table.seat_frame(model.owner).to_local(model.pose))
        outer = declared_in(state, model)
        copy = posed(model, pose if model.on_table else table.seat_edge(seat))
        parent = ids.get((outer.name, seat), 0) if outer else 0
        copies.append(replace(copy, id=ids[model.name, seat], owner=seat, parent=parent))
    for copy in copies:
        draft.put(copy)
    return copies


def require_player_count(game: GameFile, count: int) -> None:
    low, high = game.players.min, game.players.max
    if not low <= count <= high:
        allowed = str(low) if low == high else f"{low} to {high}"
        raise Refused(
            "not_allowed", f"{game.name} is for {allowed} {'player' if high == 1 else 'players'}, not {count}."
        )


def lay_out(draft: Draft, known: SpaceIds) -> None:
    """All the game's spaces, on a table that has none. Those that it had before get their ids back."""
    state = draft.state
    declared, areas = state.definition.table_spaces(state.settings.variant), state.definition.file.table.player_areas
    draft.put(seated_as_declared(state, declared, areas))
    spaces = _declare(draft, declared, known, areas=False)
    spaces += add_player_areas(draft, known) if areas else ()
    nest(draft, {space.id for space in spaces}, by_hand=False)


def add_player_areas(draft: Draft, known: SpaceIds | None = None) -> list[Space]:
    pose, size = first_player_area(draft.state.settings)
    area = {"at": pose[:2], "size": size, "scope": "perSeat", "role": "play", "rotate": "keep"}
    return _declare(draft, {PLAYER_AREA: SpaceSettings.model_validate(area)}, known or {}, areas=True)


def _declare(draft: Draft, declared: Mapping[str, SpaceSettings], known: SpaceIds, areas: bool) -> list[Space]:
    state = draft.state
    table = state.settings
    spaces: list[Space] = []

    def add(name: str, settings: SpaceSettings, seat: int, frame: Pose, parent: int) -> None:
        pose = frame.to_table(settings.pose) if settings.at else table.seat_edge(seat)
        space = space_from(known.get((name, seat), state.last_space + 1), name, settings, pose, seat, parent)
        spaces.append(replace(space, player_area=areas))
        draft.put(spaces[-1])
        for inner_name, inner in settings.spaces.items():
            add(inner_name, inner, seat, pose, space.id)

    for name, settings in declared.items():
        for seat in range(table.seats + 1):
            if bool(seat) == (settings.scope == "perSeat"):
                add(name, settings, seat, table.seat_frame(seat) if seat else Pose(0, 0), 0)
    return spaces


def _for_more_or_fewer(state: TableState, space: Space, before: Settings, after: Settings) -> Space:
    """As it would be for the first seat, before any frame. A player area is never too small for the spaces in it."""
    if not space.player_area:
        return replace(space, **before.seat_frame(space.owner).to_local(space.pose)._asdict())
    pose, (width, depth) = first_player_area(after)
    for inner in state.with_inner(space)[1:]:
        local = space.pose.to_local(inner.pose)
        across, down = reach(inner.outline.extent, local.rotation)
        width, depth = max(width, 2 * (abs(local.x) + across)), max(depth, 2 * (abs(local.y) + down))
    return reshaped(replace(space, **pose._asdict()), Outline("rectangle", (width, depth)))
