"""Remembers where setup put each piece, and puts pieces back there."""

from collections.abc import Sequence

from tuckbox.game.schema.steps import SendHomeStep
from tuckbox.geometry.pose import Pose
from tuckbox.geometry.units import tidy, tidy_angle
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.poses import frame_of
from tuckbox.table.model.records import BOX, OPEN_TABLE, Home, Piece
from tuckbox.table.model.state import TableState
from tuckbox.table.placement.containers import takes_in
from tuckbox.table.placement.options import PlacementOptions
from tuckbox.table.placement.put_down import as_one, can_pile, put_down


def remember_homes(draft: Draft) -> None:
    """At the end of setup. A game that never sends pieces home stores none."""
    state = draft.state
    steps = (entry.step for entries in state.definition.file.sequences.values() for entry in entries)
    if any(isinstance(step, SendHomeStep) for step in steps):
        for piece in [each for each in state.pieces.values() if each.kind != "pile" and not each.home]:
            draft.update(piece, home=_where_it_is(state, piece))


def _where_it_is(state: TableState, piece: Piece) -> Home | None:
    lying = state.pieces[piece.place] if state.is_pile(piece.place) else piece
    if (holder := state.pieces.get(lying.place)) and holder.kind == "bowl":
        return None
    frame, space = _frame(state, lying.place), state.spaces.get(lying.place)
    x, y, _ = frame.to_local(Pose(lying.x, lying.y))
    at = (tidy(x), tidy(y)) if lying.place == OPEN_TABLE or (space and space.keeps_positions) else (0, 0)
    angle = tidy_angle(lying.rotation - frame.rotation)
    return Home(lying.place, at, lying.spot, piece.face_up, angle, lying is not piece)


def _frame(state: TableState, place: int) -> Pose:
    space = state.spaces.get(place)
    return frame_of(state, space) if space and space.on_table else Pose(0, 0)


def is_away(state: TableState, piece: Piece) -> bool:
    """From a home that is still there."""
    home, now = piece.home, _where_it_is(state, piece)
    if home is None or now is None or (now.place, now.at, now.spot) == (home.place, home.at, home.spot):
        return False
    if space := state.spaces.get(home.place):
        return state.in_play(space)
    holder = state.pieces.get(home.place)
    return state.outermost(holder).place >= OPEN_TABLE if holder else home.place in (OPEN_TABLE, BOX)


def put_home(draft: Draft, pieces: Sequence[Piece], home: Home) -> None:
    """Given from the bottom."""
    state = draft.state
    if (holder := state.pieces.get(home.place)) and not takes_in(draft, holder, pieces):
        return
    x, y, angle = _frame(state, home.place).to_table(Pose(*home.at, home.rotation))
    pieces = [draft.update(piece, rotation=tidy_angle(angle), exhausted=False) for piece in pieces]
    if home.piled:
        stayed = [each for each in _lying_at(state, home) if can_pile(state, [each, *pieces])][:1]
        pieces = [draft.update(piece, face_up=home.face_up) for piece in pieces]
        if stayed and stayed[0].kind == "pile":
            put_down(draft, pieces, stayed[0].id)
            return
        pieces = [as_one(draft, [*stayed, *pieces])] if stayed or len(pieces) > 1 else pieces
    space = state.spaces.get(home.place)
    at = {each.id: (x, y) for each in pieces} if space is None or space.keeps_positions else {}
    spots = (
        {each.id: home.spot for each in pieces} if space and space.board and space.board.grid.find(home.spot) else {}
    )
    face_up = None if home.piled else home.face_up
    options = PlacementOptions(at, face_up=face_up, spots=spots, stays_a_pile=home.piled)
    put_down(draft, pieces, home.place, options)


def _lying_at(state: TableState, home: Home) -> list[Piece]:
    """What is left of the pile that was there."""
    there = ((each, _where_it_is(state, each)) for each in state.members(home.place) if not each.locked)
    return [each for each, now in there if now and (now.at, now.spot) == (home.at, home.spot)]
