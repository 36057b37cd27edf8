"""Puts a space's pieces down again, or releases them, when its settings change."""

from collections.abc import Mapping, Sequence

from tuckbox.geometry.pose import Pose
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.poses import centre_of
from tuckbox.table.model.records import NOWHERE, Piece, Space
from tuckbox.table.model.state import TableState
from tuckbox.table.placement.acceptance import accepts, family
from tuckbox.table.placement.facing import turn_down
from tuckbox.table.placement.options import PlacementOptions
from tuckbox.table.placement.ordering import rearrange
from tuckbox.table.placement.put_down import as_one, can_pile, put_down
from tuckbox.table.placement.spilling import Spilled
from tuckbox.table.placement.targets import keeps


def refit(draft: Draft, old: Space, lay: Mapping[int, Pose]) -> list[Spilled]:
    """`lay` is where each piece that showed was drawn. Returns those that the space no longer takes.

    It never refuses, as a refusal would tell what a hidden space holds.
    """
    state, space = draft.state, draft.state.spaces[old.id]
    anew = _manner_of_holding(old) != _manner_of_holding(space)
    if not anew and (old.accepts, old.limit) == (space.accepts, space.limit):
        return []
    if old.arrangement == "bag" and (members := state.members(space.id)):
        rearrange(draft, members, draft.random.sample(members, len(members)))
        draft.mix(members)
        for piece in members:
            turn_down(draft, piece)
    members = state.members(space.id)
    if not space.holds_piles:
        members = state.cards_in(members)
    taken = [piece for piece in members if _is_taken(draft, space, piece, lay.get(piece.id) if anew else None)]
    staying = {piece.id for piece in taken[: space.limit]}
    spilled = _let_go(draft, space, [piece for piece in members if piece.id not in staying], lay)
    if anew:
        _put_down_again(draft, old, [state.pieces[piece.id] for piece in members if piece.id in staying], lay)
    return spilled


def lies_properly(state: TableState, space: Space, piece: Piece) -> bool:
    """Whether the record of a piece suits the way that its space now holds pieces."""
    if piece.kind == "pile" and not space.holds_piles:
        return state.count(piece.id) < 2
    on_its_board = bool(space.board.grid.find(piece.spot)) if space.board else not piece.spot
    return on_its_board and (space.keeps_positions or not (piece.x or piece.y))


def _manner_of_holding(space: Space) -> object:
    board = space.board and (space.board.grid, space.board.snap, space.board.grid.is_open and space.outline)
    return space.arrangement, space.on_table, space.holds_piles, board


def _is_taken(draft: Draft, space: Space, piece: Piece, pose: Pose | None) -> bool:
    state, piled = draft.state, piece.kind == "pile"
    if pose and space.keeps_positions and not keeps(draft, space, pose[:2]) and (piece.x or piece.y):
        return False
    return all(accepts(space, state.definition.sets[card.component], piled) for card in state.cards_in([piece]))


def _let_go(draft: Draft, space: Space, pieces: Sequence[Piece], lay: Mapping[int, Pose]) -> list[Spilled]:
    """What lay in a heap leaves as a pile for each kind."""
    state, centre = draft.state, centre_of(draft.state, space)
    veiled = bool(state.veil(space.id))
    for piece in pieces if veiled else ():
        turn_down(draft, piece)
    heaps: dict[object, list[Piece]] = {}
    in_a_heap = any(piece.id not in lay for piece in pieces)
    for piece in pieces:
        heaps.setdefault((in_a_heap and piece.kind != "pile" and family(state, piece)) or piece.id, []).append(piece)
    spilled = []
    for order, heap in enumerate(heaps.values()):
        lifted = draft.update(as_one(draft, [state.pieces[piece.id] for piece in heap]), place=NOWHERE)
        spilled.append(Spilled((order,), lifted, lay.get(heap[-1].id, centre), veiled))
    return spilled


def _put_down_again(draft: Draft, old: Space, pieces: Sequence[Piece], lay: Mapping[int, Pose]) -> None:
    state, space = draft.state, draft.state.spaces[old.id]
    apart = all(piece.id in lay for piece in pieces)
    at = {piece.id: lay[piece.id][:2] for piece in pieces if apart and keeps(draft, space, lay[piece.id][:2])}
    spots = {
        p.id: p.spot for p in pieces if space.board and not space.board.grid.is_open and space.board.grid.find(p.spot)
    }
    if space.is_free and len(pieces) > 1 and not apart and not state.veil(space.id) and can_pile(state, pieces):
        pieces = [as_one(draft, state.cards_in(pieces))]
    for pile in [piece for piece in state.members(space.id) if piece.kind == "pile" and piece not in pieces]:
        # Left to dissolve by itself, it would take up room until then.
        for card in state.members(pile.id):
            draft.update(card, place=space.id)
        draft.write(pile.id, None)
    options = PlacementOptions(at, depth=0, spots=spots, own_state=True, own_facing=True)
    put_down(draft, pieces, space.id, options)
