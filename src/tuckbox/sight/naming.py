"""Chooses what the log calls pieces and places. A piece is named only to those who saw its face."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import islice

from msgspec.structs import replace

from tuckbox.game.schema.kinds import KINDS
from tuckbox.geometry.grids import JOINT
from tuckbox.protocol.views import PieceView
from tuckbox.sight.audience import PUBLIC
from tuckbox.sight.differences import Differences
from tuckbox.table.model.access import veils_of
from tuckbox.table.model.backs import could_be
from tuckbox.table.model.change import Change
from tuckbox.table.model.events import Event
from tuckbox.table.model.phrases import counted, in_mid_sentence
from tuckbox.table.model.records import BOX, TRASH, Piece, is_piece
from tuckbox.table.model.state import TableState
from tuckbox.table.placement.card_values import knows_exactly

_MOST_NAMED = 4
_OUT_OF_PLAY = {TRASH: "the trash", BOX: "the box"}


class Names:
    def __init__(
        self, state: TableState, change: Change, differences: Differences, name_of: Callable[[int], str]
    ) -> None:
        self._state = state
        self._change = change
        self._differences = differences
        self._mixed = frozenset(change.mixed)
        self.seat = name_of
        self.doer = change.actor
        """The seat that the sentence is about, or 0."""

    def pieces(self, event: Event, audience: int) -> str:
        sets, pieces = self._state.definition.sets, self._records(event.pieces)
        piles = len(event.pieces) - len(pieces)
        names: dict[str, int] = {}
        for piece in pieces:
            if self._face_known(event, piece.id, audience):
                name = sets[piece.component].row(piece.card).name
                names[name] = names.get(name, 0) + 1
        parts, rest = [], len(pieces)
        for name, count in islice(names.items(), _MOST_NAMED):
            parts.append(one_line(name) + (f" \N{MULTIPLICATION SIGN}{count}" if count > 1 else ""))
            rest -= count
        if rest:
            noun = self.noun(event, audience)
            parts.append(
                counted(rest, noun) if not parts else f"another {noun}" if rest == 1 else f"{rest} more {noun}s"
            )
        if piles:
            parts.append(counted(piles, "pile"))
        return listed(parts)

    def noun(self, event: Event, audience: int) -> str:
        """They are called cards only where this audience could tell as much from their backs."""
        for piece in self._records(event.pieces):
            if KINDS[piece.kind].piles_with != "card":
                return "piece"
            places = [piece.place, self._before.get(piece.id, piece).place]
            if piece.id in self._mixed:
                places = [
                    event.target if event.before_mixing else places[0],
                    event.source if event.after_mixing else places[1],
                ]
            if any(map(self._shows_no_backs, places)) and not any(self._views(event, piece.id, audience)):
                return "piece"
        return "card"

    def faces_now(self, event: Event, audience: int) -> list[tuple[Piece, PieceView]]:
        views = ((piece, self._views(event, piece.id, audience)[1]) for piece in self._records(event.pieces))
        return [(piece, view) for piece, view in views if view and view.card is not None]

    def mark(self, event: Event, audience: int) -> str | None:
        """What a counter or live value reads now, if this audience knows that, and it is the same on all the cards."""
        state, rule, readings = self._state, self._state.values[event.name], set()
        for card in self._records(event.pieces):
            view = self._views(event, card.id, audience)[1]
            if view is None or card.id not in state.pieces or not knows_exactly(state, card, rule, audience):
                return None
            shown = (*view.marks.counters, *view.marks.values) if view.marks else ()
            readings.add(next((str(each[1]) for each in shown if each[0] == rule.name), "0" if rule.counter else ""))
        return one_line(readings.pop()) or None if len(readings) == 1 else None

    def host(self, event: Event, audience: int) -> str:
        return self.pieces(replace(event, pieces=(event.host,), before_mixing=True), audience)

    def spot(self, place: int, name: str) -> str:
        """A cell by its label or name. The names of nodes and edges are for programs, and are left out."""
        board = getattr(self._state.spaces.get(place), "board", None)
        cell = board and board.named.get(name)
        called = cell.label if cell and cell.label else "" if JOINT in name else name
        return f"{one_line(called)} on {self.place(place)}" if called else self.place(place)

    def place(self, place: int) -> str:
        state = self._state
        if is_piece(place):
            holder = state.pieces.get(place)
            return "a pile" if not holder or holder.kind == "pile" else could_be(state, holder, PUBLIC)[0].label
        space = state.spaces.get(place)
        if space is None:
            return _OUT_OF_PLAY.get(place, "the table")
        if not space.per_seat:
            return space.label
        whose = "their" if space.owner == self.doer else f"{self.seat(space.owner)}'s"
        return f"{whose} {in_mid_sentence(space.label)}"

    @cached_property
    def _before(self) -> dict[int, Piece]:
        return {before.id: before for before, _ in self._change.edits if isinstance(before, Piece)}

    def _records(self, ids: Sequence[int]) -> list[Piece]:
        """All but piles. One that is gone, back into its bowl, is as it was."""
        pieces = []
        for each in ids:
            if (piece := self._state.pieces.get(each) or self._before.get(each)) and piece.kind != "pile":
                pieces.append(piece)
        return pieces

    def _views(self, event: Event, piece: int, audience: int) -> tuple[PieceView | None, PieceView | None]:
        """Before the action and after it, but not from the far side of a shuffle: that would follow the card."""
        before, after = self._differences.views_of(piece, audience)
        if piece not in self._mixed:
            return before, after
        return None if event.after_mixing else before, None if event.before_mixing else after

    def _face_known(self, event: Event, piece: int, audience: int) -> bool:
        before, after = self._views(event, piece, audience)
        return bool((before and before.card is not None) or (after and after.card is not None))

    def _shows_no_backs(self, place: int) -> bool:
        state = self._state
        if is_piece(place) and place not in state.pieces:
            return place in self._before and self._shows_no_backs(self._before[place].place)
        for veil in veils_of(state.veil(place)):
            if state.spaces[veil.space].others_see != "everything":
                return True
        return state.is_bag(place)


def listed(parts: Sequence[str]) -> str:
    if len(parts) == 1:
        return parts[0]
    return " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))


def one_line(name: str, longest: int = 60) -> str:
    words = " ".join(name.split())
    return words if len(words) <= longest else f"{words[: longest - 1]}…"
