"""Finds the riders: pieces that move with the piece that they lie on.

A drag or a turn takes all that rests on a piece. When the table moves one, it takes only what was put down on it.
Either way, what is in the spaces on its face goes too.
"""

from collections.abc import Sequence

from tuckbox.geometry.pose import Pose
from tuckbox.geometry.units import tidy, tidy_angle
from tuckbox.table.model.draft import Draft, Load
from tuckbox.table.model.records import OPEN_TABLE, Piece, Space, is_piece
from tuckbox.table.model.scene import Placed, layer_of
from tuckbox.table.model.scene_updates import Moves, survey
from tuckbox.table.placement.acceptance import objection
from tuckbox.table.placement.options import PlacementOptions
from tuckbox.table.placement.ordering import lies_freely
from tuckbox.table.placement.put_down import put_down
from tuckbox.table.placement.selection import out_of_reach
from tuckbox.table.placement.targets import land_at, spaces_at


def take_up(draft: Draft, pieces: Sequence[Piece]) -> tuple[list[Piece], set[int]]:
    """Note what rests on pieces that a player is about to drag or turn.

    Returns those of them that do not ride another, and the ids of those that must stay under something left behind.
    """
    state, unsettled = draft.state, draft.unsettled
    riding: set[int] = set()
    pinned, lying = set(), []
    for piece in pieces:
        unsettled.in_motion.add(piece.id)
        if piece.id in state.attached:
            riding |= state.attached[piece.id]
        if placed := state.scene.placed.get(state.outermost(piece).id):
            lying.append((placed, piece))
    for placed, piece in sorted(lying, key=lambda each: each[0].layer) if len(lying) > 1 else lying:
        if piece.id in riding:
            continue
        load = Load(piece.id, placed, {}, played=True)
        if _gather_resting(draft, load, riding):
            pinned.add(piece.id)
        if load.riders or piece.id in pinned:
            unsettled.loads.append(load)
            riding.update(load.riders)
    if not riding:
        return list(pieces), pinned
    unsettled.in_motion |= riding
    return [piece for piece in pieces if state.outermost(piece).id not in riding], pinned


def bring_riders(draft: Draft) -> None:
    """Once the rule has moved pieces, and again for whatever that shifts in turn."""
    state = draft.state
    moves = survey(state)
    if draft.unsettled.loads or state.put_down_on or state.face_spaces:
        _follow(draft, moves)


def _follow(draft: Draft, moves: Moves) -> None:
    state, unsettled = draft.state, draft.unsettled
    loads, unsettled.loads = unsettled.loads, []
    doubtful = set(unsettled.written)
    # Also of a card that a shuffle has left where it was, or it could be told from the rest.
    mixed = state.put_down_on.keys() & draft.mixed.keys()
    doubtful.update(rider for base in mixed for rider in state.put_down_on[base])
    settled = set(unsettled.written)
    starts: Moves = {}
    while moves or loads:
        starts = moves | starts
        doubtful.update(rider for base in moves for rider in state.put_down_on.get(base, ()))
        carried = {rider for load in loads for rider in load.riders} | {load.base for load in loads}
        for start in sorted(filter(None, moves.values()), key=layer_of):
            if start.id not in carried and (start.id in state.put_down_on or start.id in state.face_spaces):
                load = Load(start.id, start, {})
                _gather_put_down(draft, load, settled, carried)
                loads.append(load)
                carried.update(load.riders)
        for load in loads:
            _carry(draft, load, moves)
        settled |= carried
        doubtful |= carried
        moves, loads = survey(state), []
        for piece in carried:
            doubtful.update(state.put_down_on.get(piece, ()))
            moves.pop(piece, None)
    for piece in sorted(doubtful):
        _forget_lost_bases(draft, piece, {} if piece in settled else starts)


def note_what_is_beneath(draft: Draft) -> None:
    """For each piece that was put down, now that everything is where it will stay."""
    state = draft.state
    for piece_id in draft.unsettled.put_down:
        placed = state.scene.placed.get(piece_id)
        if placed and (bases := state.scene.beneath(placed)) and lies_freely(state, state.pieces[piece_id].place):
            draft.update(state.pieces[piece_id], on=tuple(sorted(base.id for base in bases)))


def carry_member(draft: Draft, piece: Piece, space: Space, old: Pose, new: Pose) -> None:
    """A piece keeps its place in a space, whose frame or bearer has gone from one pose to another."""
    pose = new.to_table(old.to_local(Pose(piece.x, piece.y, piece.rotation)))
    x, y = (tidy(pose.x), tidy(pose.y)) if space.keeps_positions else (0, 0)
    rotation = piece.rotation if space.rotate == "follow" or not space.on_table else tidy_angle(pose.rotation)
    if (x, y, rotation) != (piece.x, piece.y, piece.rotation):
        with draft.despite_holds():
            draft.update(piece, x=x, y=y, rotation=rotation)


def _gather_resting(draft: Draft, load: Load, taken: set[int]) -> bool:
    """Returns whether something that rests on it has to stay behind."""
    state, riders = draft.state, load.riders
    staying: list[Placed] = []
    # Whatever rests on a rider rests on the base too. Only what is in a space can hang over its edge.
    bases = [load.start, *_add_contents(draft, load, load.base)]
    for base in bases:
        for rider in state.scene.resting_on(base):
            # An attachment follows its host, and nothing else.
            if rider.id in riders or rider.id in taken or state.pieces[rider.id].link:
                continue
            # The piece that it is being lifted off may lie on one of its riders, and cannot come along.
            if rider.id in state.face_spaces and any(each.id == load.start.id for each in state.contents_of(rider.id)):
                continue
            if _may_ride(draft, state.pieces[rider.id], state.pieces[base.id]) and not any(
                map(rider.rests_on, staying)
            ):
                riders[rider.id] = load.base if base is load.start else base.id
                bases += _add_contents(draft, load, rider.id)
            else:
                staying.append(rider)
    return bool(staying) and any(each.id not in riders for each in staying)


def _may_ride(draft: Draft, rider: Piece, base: Piece) -> bool:
    space = draft.state.spaces.get(rider.place)
    return not (space and out_of_reach(draft, space)) and _is_free_to_ride(draft, rider, base.id)


def _is_free_to_ride(draft: Draft, rider: Piece, base: int) -> bool:
    """A piece that a space has arranged, or that is on another's face, belongs there more than to what is beneath."""
    space = draft.state.spaces.get(rider.place)
    if rider.id in draft.actor.held or rider.link:
        return False
    was_in = getattr(draft.before.get(base) or draft.state.pieces.get(base), "place", None)
    return space is None or (space.is_free and not space.bearer) or rider.place == was_in


def _add_contents(draft: Draft, load: Load, piece: int) -> list[Placed]:
    state = draft.state
    if piece not in state.face_spaces:
        return []
    contents = state.contents_of(piece)
    load.riders.update((each.id, state.spaces[each.place].bearer) for each in contents)
    return [placed for each in contents if (placed := state.scene.placed.get(each.id))]


def _gather_put_down(draft: Draft, load: Load, settled: set[int], taken: set[int]) -> None:
    """`settled` are those that this action has placed by themselves."""
    state = draft.state
    if load.base in draft.mixed:
        # A token that followed its card through a shuffle would mark it.
        return
    bases = [load.base]
    for base in bases:
        contents = [piece.id for space in state.spaces_on(base) for piece in state.members(space.id)]
        if draft.restoring:
            contents = [piece for piece in contents if piece not in settled]
        loose = (piece for piece in state.put_down_on.get(base, ()) if piece not in settled)
        for rider in (
            *contents,
            *sorted(piece for piece in loose if _is_free_to_ride(draft, state.pieces[piece], base)),
        ):
            if rider not in load.riders and rider not in taken and rider != load.base:
                load.riders[rider] = base
                bases.append(rider)


def _carry(draft: Draft, load: Load, moves: Moves) -> None:
    state, unsettled = draft.state, draft.unsettled
    end = state.scene.placed.get(_heir(draft, load.base))
    if end is None:
        return
    along = {load.base}
    loose: list[Placed] = []
    for rider, by_way_of in load.riders.items():
        piece = state.pieces.get(rider)
        spilled = piece is None or is_piece(piece.place) or (load.played and rider in unsettled.put_down)
        if piece is None or spilled or by_way_of not in along:
            continue
        space, was = state.spaces.get(piece.place), moves.get(rider)
        if (
            space
            and was
            and not was.veil
            and rider in draft.actor.held
            and was.pose != state.scene.placed.get(rider, was).pose
        ):
            unsettled.in_motion |= along
            with draft.despite_holds():
                land_at(draft, piece, was.pose[:2], PlacementOptions(angle=was.pose.rotation))
            continue
        along.add(rider)
        if space and space.bearer in along:
            carry_member(draft, piece, space, load.start.pose, end.pose)
            if load.start.veil != end.veil:
                draft.disturbed.update((rider, piece.place))
        elif placed := moves.get(rider) or state.scene.placed.get(rider):
            loose.append(placed)
    unsettled.in_motion |= along
    keep_rank = all(placed.layer > end.layer for placed in loose)
    for placed in sorted(loose, key=layer_of):
        _set_rider_down(draft, load, placed, end, keep_rank)


def _set_rider_down(draft: Draft, load: Load, placed: Placed, end: Placed, keep_rank: bool) -> None:
    piece = draft.state.pieces[placed.id]
    if end.id != load.start.id and load.start.id in piece.on:
        piece = draft.update(piece, on=tuple(sorted({*piece.on, end.id} - {load.start.id})))
    if keep_rank and (load.start.pose, load.start.veil) == (end.pose, end.veil):
        return
    pose = end.pose.to_table(load.start.pose.to_local(placed.pose))
    # What rests on a card that hangs over its mat's edge could be carried off the table.
    across, down = (side / 2 for side in draft.state.settings.size)
    pose = Pose(min(max(pose.x, -across), across), min(max(pose.y, -down), down), pose.rotation)
    place = place_for_rider(draft, piece, pose, end)
    if place is not None:
        at = {piece.id: pose[:2]}
        options = PlacementOptions(
            at, played=load.played, angle=pose.rotation, pushed=True, keep_rank=keep_rank, carried=True
        )
        put_down(draft, [piece], place, options)


def place_for_rider(draft: Draft, piece: Piece, pose: Pose, base: Placed) -> int | None:
    """A space that arranges its pieces would pull it off its base. None if it cannot follow that behind a veil."""
    for space in spaces_at(draft, pose[:2]):
        stays_on_its_board = space.board and space.id == piece.place and not piece.link
        if not (space.is_free or stays_on_its_board) or draft.state.veil(space.id) != base.veil:
            continue
        if space.id == piece.place or not (out_of_reach(draft, space) or objection(draft, space, [piece])):
            return space.id
    return None if base.veil else OPEN_TABLE


def _heir(draft: Draft, base: int) -> int:
    """What now stands for a piece: the pile that it joined, or the card that a pile came down to."""
    if draft.restoring:
        return base
    base = draft.unsettled.heirs.get(base, base)
    piece = draft.state.pieces.get(base)
    return piece.place if piece and draft.state.is_pile(piece.place) else base


def _forget_lost_bases(draft: Draft, piece_id: int, left_it: Moves) -> None:
    """A piece no longer rests on a base that slid from under it, even if the two still overlap."""
    state = draft.state
    piece = state.pieces.get(piece_id)
    if piece is None or not piece.on:
        return
    placed = state.scene.placed.get(piece_id) if lies_freely(state, piece.place) else None
    bases = (state.scene.placed.get(base) for base in piece.on if draft.restoring or base not in draft.mixed)
    beneath = (base for base in bases if placed and base and placed.rests_on(base))
    on = tuple(base.id for base in beneath if (left_it.get(base.id) or base).pose == base.pose)
    if on != piece.on:
        with draft.despite_holds():
            draft.update(piece, on=on)
