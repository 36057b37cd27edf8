"""Decides when a seat has seen a face that it did not know. Every kind of action is judged here, and only here.

It compares the table before an action with the table after it, so no command has to think of it. The rules against
peeking, the log's word of it, and what an undo counts as revealing all follow from here.

A face counts as seen as soon as a seat could look at it unnoticed. Waiting for the look itself would mean telling the
others of what is done inside a hidden space. Making a copy of a face counts as a peek at it, as nothing holds the copy
to the rules of the place where the original lies.
"""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from tuckbox.table.model.access import forbids_looking, is_blind_to, sees_face, who_forbids_looking
from tuckbox.table.model.change import Change, Sighting
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.events import Event
from tuckbox.table.model.phrases import space_name
from tuckbox.table.model.places import Places, PlacesBefore
from tuckbox.table.model.records import OPEN_TABLE, LookKind, LookRecord, Piece, Settings, Space, same_but_for_stamp
from tuckbox.table.model.refusal import Refused

Seats = frozenset[int]
_NOBODY: Seats = frozenset()


class _Sight:
    """Who sees which faces, at one moment. Seat 0 is anyone without a seat."""

    def __init__(self, places: Places) -> None:
        self.places = places
        self._everyone = frozenset(range(places.settings.seats + 1))
        self._vantages: dict[int, _Vantage] = {}

    def shown(self, piece: Piece) -> Seats:
        vantage = self.vantage(piece.place)
        if vantage.top not in (None, piece.id):
            return _NOBODY
        return vantage.face_up if piece.face_up else vantage.face_down

    def known(self, piece: Piece) -> Seats:
        """Those who are shown it, and those who were until it was turned down in private."""
        return self.shown(piece).union(piece.seen_by) if piece.seen_by else self.shown(piece)

    def unnoticed(self, piece: Piece) -> Seats:
        """Those who can turn it up, dig it out or unpack it where the others cannot watch."""
        return self.vantage(piece.place).unnoticed

    def vantage(self, place: int) -> "_Vantage":
        if place not in self._vantages:
            self._vantages[place] = self._vantage(place)
        return self._vantages[place]

    def _vantage(self, place: int) -> "_Vantage":
        places = self.places
        veil, holder = places.veil(place), places.pieces.get(place)
        seers = veil.seers - veil.blind if veil else self._everyone
        unnoticed = seers if veil and not forbids_looking(places, place, "peek") else _NOBODY
        if places.is_bag(place):
            seers = _NOBODY
        elif holder and holder.kind != "pile":
            seers &= self.shown(holder)
        top = places.top(place) if places.shows_only_top(place) else None
        return _Vantage(seers, seers if veil and veil.blind else _NOBODY, top.id if top else None, unnoticed)


class _Vantage(NamedTuple):
    """Who sees the pieces of one place."""

    face_up: Seats
    face_down: Seats
    top: int | None
    """The only piece that shows, if the rest are covered."""
    unnoticed: Seats


def note_sightings(draft: Draft, by_hand: Collection[int]) -> None:
    """Call this at the end of an action. `by_hand` are the records that the player's own command wrote."""
    if not _only_slid(draft):
        _Sightings(draft, by_hand).note()


def note_uncovered(draft: Draft, reversed_change: Change) -> None:
    """For an undo, which shows nothing new but what has since been slid under the pieces that it takes away."""
    written = (after.stamp for _, after in reversed_change.edits if isinstance(after, Piece))
    if (stamp := max(written, default=None)) is not None and not _only_slid(draft):
        _Sightings(draft, ()).note_uncovered_since(stamp)


def _only_slid(draft: Draft) -> bool:
    """The most common action by far, which must stay cheap."""
    pieces = draft.state.pieces
    for key, old in draft.before.items():
        new = pieces.get(key)
        if not (new and type(old) is Piece and old.place == new.place == OPEN_TABLE and old.face_up == new.face_up):
            return False
    return not (draft.mixed or (draft.automatic and _shows_in_secret(draft)))


def _shows_in_secret(draft: Draft) -> bool:
    return any(event.verb == "showedInSecret" for event in draft.events)


class _Sightings:
    def __init__(self, draft: Draft, by_hand: Collection[int]) -> None:
        self._draft, self._state, self._by_hand = draft, draft.state, by_hand
        self._earlier = PlacesBefore(draft.state, draft.before)
        self._then, self._now = _Sight(self._earlier), _Sight(draft.state)
        self._is_edit = any(
            isinstance(new or old, Settings | Space) and not _is_borne(new or old) and not same_but_for_stamp(old, new)
            for old, new in ((old, draft.state.records.get(key)) for key, old in draft.before.items())
        )
        self._is_public = any(event.heard_by is None for event in draft.events)
        self._seats: set[int] = set()
        self._looked_at: set[int] = set()
        self._news: dict[Event, None] = {}

    def note(self) -> None:
        draft = self._draft
        for key in draft.before:
            if (look := self._state.looks.get(key)) and look.by:
                self._note_look(look)
        self._note_secret_showing()
        self._note_copies()
        self._note_faces()
        self._note_recall()
        self._remember_faces_turned_down()
        for event in sorted(self._news, key=lambda event: (event.seats, event.source, event.of or "")):
            draft.announce(event)
        if self._seats:
            draft.sighting = Sighting(tuple(sorted(self._seats)), tuple(sorted(self._looked_at)))

    def note_uncovered_since(self, stamp: int) -> None:
        newer = (each for each in self._may_show_anew() if each.id not in self._draft.before and each.stamp > stamp)
        seats = {seat for each in newer if each.card for seat in self._now.shown(each) - self._then.known(each)}
        if seats:
            self._draft.sighting = Sighting(tuple(sorted(seats)), ())

    def _note_look(self, look: LookRecord) -> None:
        """A seat may always show a face that it sees. Showing a face that it cannot see counts as a peek."""
        state = self._state
        for card in (state.pieces[key] for key in look.cards):
            is_offered = look.kind == "show" and sees_face(card, state.veil(card.place), look.by)
            kind: LookKind | None = None if is_offered else "search" if look.kind == "search" else "peek"
            _require_may_look(state, card.place, kind, look.seat, look.by)
            if look.seat not in self._now.known(card):
                self._seats.add(look.seat)
                self._note_looked_at(state, card)

    def _note_secret_showing(self) -> None:
        """The game's own step may show any face. It counts for every seat, or a later undo would tell who saw one."""
        if _shows_in_secret(self._draft):
            self._seats.update(range(self._state.settings.seats + 1))

    def _note_copies(self) -> None:
        draft, earlier, seat = self._draft, self._earlier, self._draft.actor.seat
        whole, refusals = set(draft.copied.values()), list[Refused]()
        for original in filter(None, map(earlier.pieces.get, sorted(whole))):
            holder = earlier.pieces.get(original.place)
            is_dispensed = holder and holder.kind == "bowl" and holder.id not in whole
            is_own = seat in self._then.known(original) or seat in self._then.unnoticed(original)
            if is_dispensed or is_own or not self._has_a_secret(original):
                continue
            kind: LookKind = "search" if holder and holder.kind == "pile" and holder.id in whole else "peek"
            try:
                _require_may_look(earlier, original.place, kind, seat, seat, "A copy would reveal hidden cards. ")
            except Refused as refusal:
                refusals.append(refusal)
            self._seats.add(seat)
            self._note_looked_at(earlier, original)
            self._news[Event("sighted", source=self._source(original), of="copied")] = None
        if refusals:
            # Not the first: an id says which row a card was made from.
            raise min(refusals, key=str)

    def _note_faces(self) -> None:
        draft, then, now = self._draft, self._then, self._now
        # Whether a shuffle showed something new must not depend on where it put each card.
        mixed = [old for old in map(self._original, draft.mixed) if old]
        knew_all = frozenset.intersection(*map(then.known, mixed)) if mixed else _NOBODY
        had_all = frozenset.intersection(*map(then.unnoticed, mixed)) if mixed else _NOBODY
        told = self._told()
        for piece in self._may_show_anew():
            shown, unnoticed = now.shown(piece), now.unnoticed(piece)
            old = self._original(piece.id) if shown or unnoticed else None
            if old is None:
                continue
            knew, had = (knew_all, had_all) if piece.id in draft.mixed else (then.known(old), then.unnoticed(old))
            gained = (shown | (unnoticed - had)) - knew
            self._seats |= gained
            if (unannounced := gained - had) and 0 not in shown and not self._is_edit:
                self._require_no_peek(old, piece, unannounced)
                if not self._is_told(old, piece, told):
                    self._news[self._news_of(old, unannounced)] = None

    def _news_of(self, old: Piece, seats: Seats) -> Event:
        """A bag is called by its name, as it may have gone behind a veil along with its cards."""
        source = self._source(old)
        bag = self._state.pieces.get(source)
        name = self._state.definition.sets[bag.component].label if bag and bag.kind == "bag" else ""
        return Event("sighted", source=source, name=name, seats=tuple(sorted(seats)))

    def _note_recall(self) -> None:
        """Gathering one of several sets that look alike shows everyone which was which."""
        draft, state = self._draft, self._state
        is_recall = state.lookalikes.groups and any(event.verb == "recalled" for event in draft.events)
        if is_recall and any(old.component in state.lookalikes for old in map(self._original, draft.mixed) if old):
            self._seats.update(range(state.settings.seats + 1))

    def _require_no_peek(self, old: Piece, piece: Piece, seats: Seats) -> None:
        """Turning a card up where it lies, out of the others' sight, is a peek."""
        seat, space = self._draft.actor.seat, self._state.space_at_place(piece.place)
        was_in = self._earlier.space_at_place(old.place)
        turned = piece.face_up and not old.face_up and piece.id in self._by_hand
        stayed = space and was_in and space.id == was_in.id
        if turned and stayed and seat in seats and forbids_looking(self._state, piece.place, "peek"):
            _require_may_look(self._state, piece.place, "peek", seat, seat)

    def _remember_faces_turned_down(self) -> None:
        draft, state = self._draft, self._state
        for key in list(draft.before):
            old, piece = draft.before[key], state.pieces.get(key)
            if piece is None or not (piece.seen_by or (isinstance(old, Piece) and old.face_up > piece.face_up)):
                continue
            veil, seen_by = state.veil(piece.place), _NOBODY
            if veil and isinstance(old, Piece) and old.place == piece.place and not piece.face_up:
                seen_by = _NOBODY if key in draft.mixed or veil.blind else self._then.known(old)
            if seen_by != set(piece.seen_by):
                with draft.despite_holds():
                    draft.write(key, replace(piece, seen_by=tuple(sorted(seen_by))))

    def _may_show_anew(self) -> Iterable[Piece]:
        """What the action wrote, what that uncovered, and what it carried into other sight."""
        state = self._state
        if self._is_edit:
            return [piece for piece in state.pieces.values() if piece.kind != "pile"]
        found: dict[int, Piece] = {}
        places = set()
        for key, old in self._draft.before.items():
            if isinstance(old, Piece):
                places.add(old.place)
            if piece := state.pieces.get(key):
                found[key] = piece
                places.update((piece.place, key))
            places.update(state.face_spaces.get(key, ()) if piece else (key,))
        for place in places:
            found.update((piece.id, piece) for piece in self._uncovered_in(place))
        return [piece for piece in found.values() if piece.kind != "pile"]

    def _uncovered_in(self, place: int) -> Iterator[Piece]:
        state, earlier = self._state, self._earlier
        if place <= OPEN_TABLE or not state.count(place) or not (place in earlier.pieces or place in earlier.spaces):
            return
        then, now = self._then.vantage(place), self._now.vantage(place)
        if then == now:
            return
        if now.top and then._replace(top=now.top) == now:
            inside: Iterable[Piece] = [state.pieces[now.top]]
        else:
            inside = state.members(place)
        for piece in inside:
            yield piece
            for inner in (piece.id, *state.face_spaces.get(piece.id, ())):
                yield from self._uncovered_in(inner)

    def _original(self, key: int) -> Piece | None:
        """A piece as it was before the action. For a copy, its original; and None for one that is quite new."""
        while key in self._draft.copied:
            key = self._draft.copied[key]
        return self._earlier.pieces.get(key)

    def _told(self) -> dict[int, bool]:
        """The pieces that everyone who may know is told of, and for each whether that says where it came from."""
        told: dict[int, bool] = {}
        for event in self._draft.events:
            says_whence = bool(event.source or event.automatic or event.verb in ("tookBlind", "copied"))
            for key in event.pieces:
                if event.heard_by is None or self._draft.has_crossed(key):
                    told[key] = says_whence or told.get(key, False)
        return told

    def _is_told(self, old: Piece, piece: Piece, told: dict[int, bool]) -> bool:
        earlier = self._earlier
        if piece.id in self._draft.mixed and self._is_public:
            # To say where this very card came from would follow it through the shuffle.
            return True
        holder = self._state.pieces.get(piece.place)
        if piece.id not in told and holder and holder.id in told and holder.id == old.place:
            # The log names the holder. That is not enough for a bag that was full of secrets in everyone's sight.
            return holder.kind != "bag" or bool(earlier.veil(old.place))
        return piece.id in told and (told[piece.id] or earlier.outermost(old).place <= OPEN_TABLE)

    def _source(self, old: Piece) -> int:
        """A place that the log can name, and that says no more than the others know of where the piece lay."""
        earlier, state = self._earlier, self._state
        if veil := earlier.veil(old.place):
            while veil.outer:
                veil = veil.outer
            return veil.space if veil.space in state.spaces else OPEN_TABLE
        place = old.place if earlier.is_bag(old.place) else earlier.outermost(old).place
        return place if place < OPEN_TABLE or place in state.records else OPEN_TABLE

    def _note_looked_at(self, places: Places, card: Piece) -> None:
        if not places.veil(card.place):
            self._looked_at.update((card.stamp, places.outermost(card).stamp))

    def _has_a_secret(self, piece: Piece) -> bool:
        """Judged by what shows of it, so that the answer gives nothing away."""
        if piece.component in self._state.lookalikes:
            return True
        pieces = self._state.definition.sets.get(piece.component)
        return bool(pieces and (pieces.cards or pieces.fields or len(pieces.states) > 1 or pieces.kind == "card"))


def _is_borne(record: object) -> bool:
    return isinstance(record, Space) and bool(record.bearer)


def _require_may_look(places: Places, place: int, kind: LookKind | None, seat: int, by: int, cause: str = "") -> None:
    """`by` lets `seat` look. With no `kind`, the only bar is that the cards face away from that seat."""
    if is_blind_to(places.veil(place), seat):
        raise Refused("not_allowed", f"{cause}Those cards face away from their owner, who may not look at them.")
    space = kind and who_forbids_looking(places, place, kind, (seat, by))
    if not space:
        return
    if not getattr(space, kind or ""):
        doing = "peeking into" if kind == "peek" else "searching"
        raise Refused("not_allowed", f"{cause}This game does not allow {doing} {space_name(space, by)}.")
    do = "peek into" if kind == "peek" else "search"
    raise Refused("not_allowed", f"{cause}Only its owner may {do} {space_name(space, by)}.")
