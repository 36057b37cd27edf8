"""Picks the spaces and pieces that a step of a sequence means."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from tuckbox.game.content.matching import passes
from tuckbox.game.schema.kinds import KINDS
from tuckbox.game.schema.picks import HERE, Owner, PieceChoice, Spaces
from tuckbox.game.schema.space_layouts import number_in_layout
from tuckbox.game.schema.traits import Traits
from tuckbox.table.model.access import is_shown, seat_along
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.records import BOX, OPEN_TABLE, TRASH, Piece, Space, face_and_slot
from tuckbox.table.model.state import TableState
from tuckbox.table.placement.acceptance import is_among


class Cue(NamedTuple):
    """What a sequence runs for."""

    seat: int = 0
    """The acting player. 0 in setup, and for a host without a seat."""
    space: int = 0
    piece: int = 0
    """Those that fired the trigger."""
    asked: bool = True
    """A player asked for it, so a deal that cannot be completed is refused."""
    stage: int = 0
    """In which the trigger fired. Once the piece has been mixed after that, picking it would point it out."""


def spaces_meant(state: TableState, cue: Cue, choice: Spaces, owner: Owner | None = None) -> list[Space]:
    """An owner narrows the choice only if some of it is owned, so that one `owner` can serve a deck and a hand."""
    tag = choice.tag and choice.tag.strip().casefold()
    spaces = [space for space in spaces_in_play(state) if not tag or tag in space.tags]
    if choice.name:
        spaces = [space for name in choice.name for space in _called(name, spaces, cue)]
    return owned(state, cue, spaces, choice.owner or owner) if any(map(state.owner, spaces)) else spaces


def _called(name: str, spaces: Sequence[Space], cue: Cue) -> list[Space]:
    """A table knows nothing of layouts but the names that they gave to their spaces."""
    if named := [each for each in spaces if each.name == name]:
        return named
    if name == HERE:
        return [each for each in spaces if each.id == cue.space]
    laid_out = (each for each in spaces if number_in_layout(name, each.name))
    return sorted(laid_out, key=lambda each: number_in_layout(name, each.name))


def spaces_in_play(state: TableState) -> list[Space]:
    """In an order that anyone can see. The ids of spaces on faces would tell which card carries which."""

    def position(space: Space) -> tuple[float, ...]:
        if not space.bearer:
            return (space.id,)
        bearer, outer = state.pieces[space.bearer], state.outer(space)
        return (*(position(outer) if outer else (0,)), bearer.z, face_and_slot(space.id)[1])

    state.count_reads(len(state.spaces))
    return sorted(filter(state.in_play, state.spaces.values()), key=lambda s: (bool(s.bearer), position(s)))


def owned(state: TableState, cue: Cue, spaces: Sequence[Space], owner: Owner | None) -> list[Space]:
    if owner is None or owner == "all":
        return list(spaces)
    seats = seats_meant(state, cue, owner)
    return [space for space in spaces if state.owner(space) in seats]


def seats_meant(state: TableState, cue: Cue, owner: Owner) -> list[int]:
    """With no one acting, no one is to the left or the right either, and there are no teams."""
    seats, here = range(1, state.settings.seats + 1), state.spaces.get(cue.space)
    match owner:
        case "all" | "others":
            return [seat for seat in seats if owner == "all" or seat != cue.seat]
        case "team" | "partners" | "opponents":
            team = [seat for seat in seats if (seat - cue.seat) % state.definition.file.players.teams == 0]
            meant = set(seats) - set(team) if owner == "opponents" else team
            return [seat for seat in seats if cue.seat and seat in meant and (owner == "team" or seat != cue.seat)]
        case "acting":
            seat = cue.seat
        case "left" | "right":
            seat = cue.seat and seat_along(state, cue.seat, 1 if owner == "left" else -1)
        case "here":
            seat = state.owner(here) if here else 0
        case _:
            seat = owner
    return [seat] if seat in seats else []


def places_meant(state: TableState, cue: Cue, pick: PieceChoice) -> list[int]:
    if pick.space:
        return [space.id for space in spaces_meant(state, cue, pick.space, pick.owner)]
    spaces = [space.id for space in owned(state, cue, spaces_in_play(state), pick.owner)]
    return [OPEN_TABLE, *spaces] if pick.owner in (None, "all") else spaces


def holders_among(state: TableState, places: Sequence[int]) -> list[Piece]:
    open_places = (place for place in places if not state.is_bag(place))
    return [piece for place in open_places for piece in state.members(place) if KINDS[piece.kind].dispenses]


def picked_in(draft: Draft, cue: Cue, pick: PieceChoice, place: int) -> Iterator[Piece]:
    """From the top, with piles opened out."""
    state = draft.state
    if pick.this:
        piece = state.pieces.get(cue.piece)
        is_there = piece and piece.kind != "pile" and place in (piece.place, _where_it_lies(state, piece))
        is_known = is_there and not draft.mixed_since(cue.piece, cue.stage)
        pieces: Iterable[Piece] = [piece] if piece and is_known and is_wanted(state, pick, piece.component) else []
    else:
        pieces = _of_the_wanted_components(state, pick, place)
    if pick.whose:
        seats = seats_meant(state, cue, pick.whose)
        pieces = (piece for piece in pieces if piece.whose in seats and may_read(draft, pick, piece, cue.seat))
    return (piece for piece in pieces if not pick.where or _passes(draft, cue, pick, piece))


def picked(draft: Draft, cue: Cue, pick: PieceChoice, most: int | None = None) -> list[Piece]:
    """At most so many from the top of each place. What is in a bag is out of the table's reach too."""
    places = (place for place in places_meant(draft.state, cue, pick) if not draft.state.is_bag(place))
    return [piece for place in places for piece in islice(picked_in(draft, cue, pick, place), most)]


def picked_that(draft: Draft, cue: Cue, pick: PieceChoice, is_able: Callable[[Traits], bool]) -> list[Piece]:
    """For a step that finds its own sort of piece. The other sorts are not read."""
    named = pick.kinds or KINDS
    kinds = tuple(kind for kind, its in KINDS.items() if is_able(its) and (kind in named or its.piles_with in named))
    pieces = picked(draft, cue, pick.model_copy(update={"kinds": kinds})) if kinds else []
    return [piece for piece in pieces if is_able(KINDS[piece.kind])]


def may_read(draft: Draft, pick: PieceChoice, piece: Piece, seat: int) -> bool:
    """Unless the game says otherwise, a sequence knows no more than its player, or it could reveal hidden cards."""
    return draft.in_setup or pick.read_hidden or is_shown(draft.state, piece, seat)


def is_in_play(state: TableState, piece: Piece) -> bool:
    """On the table or in a hand, by itself or in a pile."""
    place = _where_it_lies(state, piece)
    return place not in (TRASH, BOX) and place not in state.pieces and not state.is_bag(place)


def _where_it_lies(state: TableState, piece: Piece) -> int:
    return state.pieces[piece.place].place if state.is_pile(piece.place) else piece.place


def _of_the_wanted_components(state: TableState, pick: PieceChoice, place: int) -> Iterator[Piece]:
    there = state.components_in(place)
    state.count_reads(len(there))
    for member in state.some_from_top(place, {each for each in there if not each or is_wanted(state, pick, each)}):
        if member.kind == "pile":
            yield from _of_the_wanted_components(state, pick, member.id)
        else:
            yield member


def is_wanted(state: TableState, pick: PieceChoice, component: str) -> bool:
    return pick.component in (None, component) and is_among(state.definition.sets[component], pick.kinds, pick.tags)


def _passes(draft: Draft, cue: Cue, pick: PieceChoice, piece: Piece) -> bool:
    state = draft.state
    state.count_reads(len(pick.where))
    return may_read(draft, pick, piece, cue.seat) and passes(pick.where, state.read(piece), state.settings.seats)
