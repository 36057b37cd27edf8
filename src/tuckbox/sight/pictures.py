"""Keeps every audience's picture of a table up to date, at a cost that depends only on what a change touches."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from operator import attrgetter
from typing import TypeVar

from tuckbox.game.schema.kinds import KINDS
from tuckbox.protocol.messages import Patch
from tuckbox.protocol.views import LookView, Onlooker, PieceView, QuestionView, SpaceCount, SpaceOutline
from tuckbox.sight.audience import PUBLIC, audience_of, seat_of, sees_into
from tuckbox.sight.differences import Differences, Shelf
from tuckbox.sight.handles import Handles
from tuckbox.sight.look_signs import onlookers
from tuckbox.sight.projection import Projection, moved_to
from tuckbox.sight.touched import Touched, pieces_slid_by, touched_by
from tuckbox.table.model.access import Veil, veils_of
from tuckbox.table.model.change import Change
from tuckbox.table.model.records import (
    NOWHERE,
    OPEN_TABLE,
    TURN,
    LookRecord,
    Piece,
    QuestionRecord,
    Record,
    Space,
    Turn,
    VoteRecord,
    face_and_slot,
    is_piece,
)
from tuckbox.table.model.scene_updates import covered_or_uncovered
from tuckbox.table.model.state import TableState
from tuckbox.table.placement.card_values import owner_of, owners_change_values

V = TypeVar("V")

_rank = attrgetter("z")


class Pictures:
    def __init__(self, state: TableState, handles: Handles, art_tokens: Mapping[str, str], all_seeing: bool) -> None:
        self._state = state
        self._handles = handles
        self._project = Projection(state, handles, art_tokens)
        self._pieces: Shelf[PieceView] = Shelf()
        self._spaces: Shelf[SpaceOutline] = Shelf()
        self._counts: Shelf[SpaceCount] = Shelf()
        self._looks: Shelf[LookView] = Shelf()
        self._questions: Shelf[QuestionView] = Shelf()
        self._onlookers: Shelf[tuple[Onlooker, ...]] = Shelf()
        """As one record, the table's."""
        self._tells_owners = owners_change_values(state)
        self._turn = 0
        self._tops: dict[int, int] = {}
        self._seats: Sequence[int] = ()
        self._all_seeing: Sequence[int] = ()
        self.redraw(all_seeing)

    def whole(self, audience: int) -> Patch:
        """In an order that follows from the picture itself, and so says nothing of its history."""
        return Patch(
            pieces=tuple(sorted(self._pieces.all_for(audience), key=lambda view: view.id)),
            counts=tuple(sorted(self._counts.all_for(audience), key=lambda view: view.space)),
            looks=tuple(sorted(self._looks.all_for(audience), key=lambda view: (view.seat, view.by))),
            spaces=self.spaces(audience),
            turn=self._turn,
            questions=tuple(sorted(self._questions.all_for(audience), key=lambda view: view.id)),
            onlookers=self._onlookers.view(OPEN_TABLE, audience),
        )

    def spaces(self, audience: int) -> tuple[SpaceOutline, ...]:
        return tuple(sorted(self._spaces.all_for(audience), key=lambda view: view.id))

    def everything(self) -> Patch:
        """With nothing hidden or covered. For a program that holds the whole table anyway; never for the wire."""
        state, audience = self._state, audience_of(0, all_seeing=True)
        pieces = [self._project.piece(piece, None, audience) for piece in state.pieces.values()]
        for view, piece in zip(pieces, state.pieces.values(), strict=True):
            view.z = piece.z
        spaces = list(filter(state.in_play, state.spaces.values()))
        return Patch(
            pieces=tuple(pieces),
            counts=tuple(self._project.count(space, audience) for space in spaces),
            spaces=tuple(self._project.space(space, audience) for space in spaces),
            turn=self._turn,
        )

    def view_of(self, piece: int, audience: int) -> PieceView | None:
        return self._pieces.view(piece, audience)

    def find(self, handle: int, audience: int) -> int | None:
        """A covered card keeps its handle, but cannot be named by it until it shows again."""
        piece = self._handles.piece(handle, audience)
        return piece if piece is not None and self._pieces.view(piece, audience) else None

    def find_space(self, handle: int, audience: int) -> int | None:
        space = self._handles.place(handle, audience)
        return space if space is not None and self._spaces.view(space, audience) else None

    def follow(self, change: Change) -> Differences:
        """Call this once the change is in the state."""
        if slid := pieces_slid_by(change):
            return self._slide(slid)
        for card in change.mixed:
            self._handles.forget(card)
        touched = touched_by(self._state, change)
        if touched is None:
            gone = (before.id for before, after in change.edits if isinstance(before, Piece) and not after)
            return self.redraw(bool(self._all_seeing), gone)
        return self._refresh(touched)

    def redraw(self, all_seeing: bool, gone: Iterable[int] = ()) -> Differences:
        """For when the audiences or the spaces themselves have changed."""
        state = self._state
        self._seats = range(1, state.settings.seats + 1)
        self._all_seeing = [audience_of(seat, True) for seat in (0, *self._seats)] if all_seeing else ()
        spaces = {*state.spaces, *self._spaces.records()}
        pieces = {*state.pieces, *self._pieces.records(), *gone}
        places = {*spaces, *self._tops, *filter(state.is_pile, state.pieces)}
        looks, questions = (
            {*state.looks, *self._looks.records()},
            {*state.questions, *state.votes, *self._questions.records()},
        )
        return self._refresh(Touched(pieces, places, spaces, looks, questions))

    def _slide(self, pieces: list[Piece]) -> Differences:
        differences = Differences()
        for piece in sorted(pieces, key=_rank) if len(pieces) > 1 else pieces:
            old, own = self._pieces.get(piece.id), {}
            for audience, view in old.own.items():
                own[audience] = moved_to(view, piece)
            differences.pieces[piece.id] = self._pieces.swap(piece.id, old.public and moved_to(old.public, piece), own)
        return differences

    def _refresh(self, touched: Touched) -> Differences:
        state, differences = self._state, Differences()
        pieces, counted = touched.pieces, set(touched.spaces)
        for place in touched.places:
            if place > OPEN_TABLE:
                pieces.update(covered_or_uncovered(state, self._tops, place))
                if place in state.spaces:
                    counted.add(place)
                    for veil in veils_of(state.veil(place)):
                        counted.add(veil.space)
                elif (around := state.space_at_place(place)) and around.show_total:
                    counted.add(around.id)
        # New handles are numbered in this order, so it must be one that their viewers can see for themselves.
        in_order = sorted(pieces, key=self._visible_order) if len(pieces) > 1 else pieces
        # A view names other pieces too, so all have their handles before any is projected.
        for piece_id, listed in [(piece_id, self._name(piece_id)) for piece_id in in_order]:
            views = self._piece_views(state.pieces[piece_id]) if listed else (None, {})
            differences.pieces[piece_id] = self._pieces.swap(piece_id, *views)
        for space_id in touched.spaces:
            outlines = self._space_views(space_id, self._project.space, self._seats)
            differences.spaces.append(self._spaces.swap(space_id, *outlines))
        for space_id in counted:
            veils = veils_of(state.veil(space_id))
            counts = self._space_views(space_id, self._project.count, veils[-1].seers if veils else ())
            differences.counts.append(self._counts.swap(space_id, *counts))
        for look_id in sorted(touched.looks):
            differences.looks.append(self._looks.swap(look_id, None, self._look_views(state.looks.get(look_id))))
        for key in sorted(touched.questions, reverse=True):
            differences.questions.append(self._questions.swap(key, *self._question_views(state.records.get(key))))
        if state.looks or touched.looks:
            differences.onlookers.append(self._onlookers.swap(OPEN_TABLE, *self._onlooker_views()))
        turn = state.records[TURN]
        if isinstance(turn, Turn) and turn.seat != self._turn:
            differences.turn = self._turn = turn.seat
        return differences

    def _visible_order(self, piece_id: int) -> tuple[float, ...]:
        state = self._state
        piece = state.pieces.get(piece_id)
        if piece is None:
            return (NOWHERE,)
        if is_piece(piece.place):
            return (*self._visible_order(piece.place), -1, piece.z)
        space = state.spaces.get(piece.place)
        if space and space.bearer:
            return (*self._visible_order(space.bearer), face_and_slot(space.id)[1], piece.z)
        return piece.place, piece.z

    def _name(self, piece_id: int) -> bool:
        """Give and take away a piece's handles. Returns whether it shows: one in a bag or under another does not."""
        state, handles = self._state, self._handles
        piece = state.pieces.get(piece_id)
        place = piece.place if piece else NOWHERE
        if place == OPEN_TABLE:
            handles.ensure(piece_id, PUBLIC)
            return True
        if piece is None or (not state.is_pile(place) if is_piece(place) else state.is_bag(place)):
            handles.forget(piece_id)
            return False
        veil = state.veil(place)
        if veil:
            handles.conceal(piece_id, veil, self._seats)
        if self._tops.get(place, piece_id) != piece_id:
            return False
        for audience in self._seers(veil) if veil else (PUBLIC,):
            handles.ensure(piece_id, audience)
        return True

    def _seers(self, veil: Veil) -> list[int]:
        return sorted(veil.seers.intersection(self._seats))

    def _piece_views(self, piece: Piece) -> tuple[PieceView | None, dict[int, PieceView]]:
        veil = self._state.veil(piece.place)
        owner_sees_more = (piece.marks and not piece.face_up) or (self._tells_owners and KINDS[piece.kind].has_values)
        if veil:
            special: Iterable[int] = self._seers(veil)
        elif piece.place == OPEN_TABLE and not (piece.on or piece.link or owner_sees_more):
            special = self._handles.seats_with_their_own(piece.id)
        else:
            space = self._state.space_at_place(piece.place)
            named = (
                piece.id,
                piece.place,
                space.bearer if space else 0,
                piece.link.host if piece.link else 0,
                *piece.on,
            )
            special = [seat for each in named for seat in self._handles.seats_with_their_own(each)]
            if owner_sees_more and (owner := owner_of(self._state, piece)) in self._seats:
                special.append(owner)
        own = {audience: self._project.piece(piece, veil, audience) for audience in (*special, *self._all_seeing)}
        return None if veil else self._project.piece(piece, None, PUBLIC), own

    def _space_views(
        self, space_id: int, project: Callable[[Space, int], V], seats: Iterable[int]
    ) -> tuple[V | None, dict[int, V]]:
        """`seats` are those who may be shown something other than the public is."""
        state = self._state
        space = state.spaces.get(space_id)
        if space is None or not state.in_play(space):
            return None, {}
        bearer = space.bearer
        over_bearer, own = state.veil(bearer), {}
        public = project(space, PUBLIC) if sees_into(over_bearer, PUBLIC) else None
        for audience in {*seats, *self._handles.seats_with_their_own(bearer), *self._all_seeing}:
            is_shown = audience != PUBLIC and audience <= len(self._seats) and sees_into(over_bearer, audience)
            if is_shown and (view := project(space, audience)) != public:
                own[audience] = view
        return public, own

    def _look_views(self, look: LookRecord | None) -> dict[int, LookView]:
        if look is None:
            return {}
        concerned = [
            each for each in (*self._seats, *self._all_seeing) if seat_of(each) in (look.seat, look.by or look.seat)
        ]
        return {audience: self._project.look(look, audience) for audience in concerned}

    def _onlooker_views(self) -> tuple[tuple[Onlooker, ...] | None, dict[int, tuple[Onlooker, ...]]]:
        def seen_by(audience: int) -> tuple[Onlooker, ...] | None:
            return onlookers(self._state, partial(self.view_of, audience=audience))

        public, others = seen_by(PUBLIC), (*self._seats, *self._all_seeing)
        return public, {each: own or () for each in others if (own := seen_by(each)) != public}

    def _question_views(self, question: Record | None) -> tuple[QuestionView | None, dict[int, QuestionView]]:
        if isinstance(vote := question, VoteRecord):
            return QuestionView(-vote.id, vote.text, vote.options, vote.of_seats, vote.anonymous, vote.waiting), {}
        if not isinstance(question, QuestionRecord):
            return None, {}
        view = QuestionView(-question.id, question.trigger.ask or "")
        if not question.seat:
            return view, {}
        return None, {each: view for each in (*self._seats, *self._all_seeing) if seat_of(each) == question.seat}
