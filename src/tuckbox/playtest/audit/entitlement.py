"""Works out who may know what, from the manual's rules. It shares no code with `sight`, which it checks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tuckbox.game.content.definition import FieldValue
from tuckbox.table.model.records import Piece, Space
from tuckbox.table.model.state import TableState


class OnTheBack(NamedTuple):
    """What a seat may be told of a card whose face it does not see."""

    names: frozenset[str] = frozenset()
    """Counters and live fields."""
    tally: int = 0


def printed_for_all(state: TableState, piece: Piece) -> tuple[FieldValue, ...]:
    """Its fields that are live and `always` visible. Only cards that agree in these can pass for each other."""
    names = [name for name, rule in state.values.items() if rule.visible_when == "always" and not rule.counter]
    if not names or piece.kind != "card":
        return ()
    fields = state.definition.sets[piece.component].row(piece.card).fields
    return tuple(fields.get(name, "") for name in names)


class Entitlement:
    """Of one moment: make another once the state has changed. Seat 0 is anyone without a seat."""

    def __init__(self, state: TableState) -> None:
        self._state = state
        self._places = {piece.place for piece in state.pieces.values()}
        self._chains: dict[int, list[Space]] = {}

    def shut_out(self, place: int, seat: int) -> bool:
        chain = self._spaces_around(place)
        for depth, space in enumerate(chain):
            if space.view != "public" and (not seat or (space.view == "owner" and seat != _owner(chain[depth:]))):
                return True
            if isinstance(space.view, tuple) and seat not in (*space.view, space.owner):
                return True
            if space.others_see != "everything" and not self._reaches(chain[depth:], seat):
                return True
        return False

    def in_a_bag(self, place: int) -> bool:
        if holder := self._state.pieces.get(place):
            return holder.kind == "bag" or self.in_a_bag(holder.place)
        return place in self._state.spaces and self._state.spaces[place].arrangement == "bag"

    def out_of_sight(self, place: int, seat: int) -> bool:
        """Whether a piece that goes there can be followed no further."""
        return self.shut_out(place, seat) or self.in_a_bag(place)

    def in_sight(self, seat: int) -> Iterator[Piece]:
        """The pieces that the seat may be shown, even if only their backs."""
        for place in self._places:
            if not self.out_of_sight(place, seat):
                yield from self._uncovered(place)

    def faces(self, seat: int) -> set[int]:
        """The pieces whose faces the seat may be sent now."""
        looked_at = (card for look in self._state.looks.values() if look.seat == seat for card in look.cards)
        showing = (piece.id for piece in self.in_sight(seat) if piece.kind != "pile" and self._faces(piece, seat))
        return {*looked_at, *showing}

    def in_private(self, seat: int) -> Iterator[int]:
        """The pieces that the seat can get at, and read, where no one else need be watching."""
        for place in self._places:
            is_private = self.shut_out(place, 0) and not self.shut_out(place, seat)
            if is_private and seat not in _facing_away(self._spaces_around(place)):
                yield from (piece.id for piece in self._state.members(place))

    def bans_looking(self, place: int, kind: str) -> bool:
        """`kind` is peek or search."""
        return any(getattr(space, kind) is False for space in self._spaces_around(place))

    def may_look(self, place: int, seat: int, kind: str, by: int = 0) -> bool:
        """`by` is a seat that offers the look."""
        chain = self._spaces_around(place)
        if seat in _facing_away(chain) or self.bans_looking(place, kind):
            return False
        return _owner(chain) in (0, seat, by) or any(kind in space.open_to for space in chain)

    def own_backs(self) -> Iterator[Piece]:
        """The pieces that may show someone a back of their own without their face, if they have one."""
        state = self._state
        for piece in state.pieces.values() if state.has_own_backs else ():
            if piece.kind == "pile":
                continue
            space, away = state.spaces.get(piece.place), _facing_away(self._spaces_around(piece.place))
            is_covered = piece.place in state.pieces or (space and space.arrangement in ("stack", "bag")) or away
            if state.definition.sets[piece.component].back_art_in_stacks or not (
                piece.face_up or piece.plain_back or is_covered
            ):
                yield piece

    def on_the_back(self, card: Piece, seat: int) -> OnTheBack:
        state, chain = self._state, self._spaces_around(card.place)
        holder, space = state.pieces.get(card.place), state.spaces.get(card.place)
        is_stacked = space.arrangement == "stack" if space else holder and holder.kind == "pile"
        if self.out_of_sight(card.place, seat) or (is_stacked and not card.face_up) or seat in _facing_away(chain):
            return OnTheBack()
        owns = seat != 0 and seat == (_owner(chain) or card.keeper)
        rules = state.values
        names = {name for name, rule in rules.items() if rule.visible_when == "always" or (owns and rule.counter)}
        tallied = (mark for mark in card.marks if rules[mark[0]].visible_when == "countOnly" and mark[0] not in names)
        return OnTheBack(frozenset(names), sum(int(value) if rules[name].counter else 1 for name, value in tallied))

    def _uncovered(self, place: int) -> list[Piece]:
        state = self._state
        holder, space = state.pieces.get(place), state.spaces.get(place)
        members = state.members(place)
        is_deck = space and space.arrangement == "stack" and not any(piece.offset for piece in members)
        return members[-1:] if is_deck or (holder and holder.kind == "pile") else members

    def _faces(self, piece: Piece, seat: int) -> bool:
        holder = self._state.pieces.get(piece.place)
        if (
            holder
            and holder.kind != "pile"
            and not (holder in self._uncovered(holder.place) and self._faces(holder, seat))
        ):
            return False
        facing_away = _facing_away(self._spaces_around(piece.place))
        return seat not in facing_away if facing_away else piece.face_up

    def _spaces_around(self, place: int) -> list[Space]:
        """Innermost first, through piles, holders and the pieces that carry spaces."""
        if place not in self._chains:
            holder, space = self._state.pieces.get(place), self._state.spaces.get(place)
            if space:
                self._chains[place] = [space, *self._spaces_around(space.bearer or space.parent)]
            else:
                self._chains[place] = self._spaces_around(holder.place) if holder else []
        return self._chains[place]

    def _reaches(self, chain: Sequence[Space], seat: int) -> bool:
        """By the first space's own `access`."""
        owner, seats = _owner(chain), self._state.settings.seats
        match chain[0].access if chain else "all":
            case "inherit":
                return self._reaches(chain[1:], seat)
            case "owner" if owner:
                return seat == owner
            case "neighbours" if owner:
                return seat in (owner, owner % seats + 1, (owner - 2) % seats + 1)
            case tuple(listed):
                return seat in listed
        return True


def _facing_away(chain: Sequence[Space]) -> set[int]:
    return {_owner(chain[depth:]) for depth, space in enumerate(chain) if space.view == "othersOnly"}


def _owner(chain: Sequence[Space]) -> int:
    return next((space.owner for space in chain if space.owner), 0)
