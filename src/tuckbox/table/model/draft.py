"""A draft is an action in progress. It writes straight to the state, and remembers enough to roll it all back."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from math import inf
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tuckbox.game.schema.steps import Happening
from tuckbox.table.model.access import Veil, veils_of
from tuckbox.table.model.backs import with_back_kept
from tuckbox.table.model.change import Change, Sighting
from tuckbox.table.model.events import Event, Verb
from tuckbox.table.model.growth import Growth, GrowthCheck
from tuckbox.table.model.records import NOWHERE, OPEN_TABLE, Piece, Record, is_piece
from tuckbox.table.model.refusal import Refused, TooHeavy
from tuckbox.table.model.scene import Placed
from tuckbox.table.model.scene_updates import survey
from tuckbox.table.model.state import TableState

_QUICK_READS, _QUICK_WRITES, _QUICK_ARRIVALS = 1_000, 250, 50
"""Each is some milliseconds of work. A piece that changes place costs most, as its face may have to be laid out."""


class Actor(Struct, frozen=True):
    """Who acts, and what only the room around the table knows."""

    seat: int = 0
    host: bool = False
    find: Callable[[int], int | None] = lambda handle: None
    """The piece that this actor knows by a handle."""
    find_space: Callable[[int], int | None] = lambda handle: None
    held: Mapping[int, str] = {}
    """Pieces in someone else's grip, and whose."""
    now: int = 0
    """Milliseconds on the server's clock."""
    growth_check: GrowthCheck | None = None
    """None for one who may add as much as the table holds."""
    must_be_quick: bool = False
    """The action stops with `TooHeavy` once it proves large. The scene must then be surveyed before the next."""

    leads_blind: bool = False
    """A host who is a stranger to the game's designer."""

    @property
    def has_every_card(self) -> bool:
        """Also those that the game does not deal."""
        return self.host and not self.leads_blind

    def require_not_held(self, piece_id: int) -> None:
        if piece_id in self.held:
            raise Refused("held", f"{self.held[piece_id]} is holding that.")


class Load(Struct):
    """What goes along with one piece."""

    base: int
    start: Placed
    riders: dict[int, int]
    """Each with the piece by which it belongs to the load, which comes before it."""
    played: bool = False


class Unsettled(Struct):
    """What the table has yet to see to, once the rule has run."""

    written: dict[int, Record | None] = {}
    """Each as it was before this stage."""
    put_down: set[int] = set()
    uncovered: set[int] = set()
    """Piles and spaces whose top card left."""
    loads: list[Load] = []
    in_motion: set[int] = set()
    """Nothing can land on these or in their spaces."""
    heirs: dict[int, int] = {}
    """The card that each dissolved pile has become."""
    happened: list[tuple[Happening, list[int]]] = []
    """What a trigger may be waiting for, and the records do not show."""


class Draft:
    def __init__(self, state: TableState, actor: Actor, random: Random) -> None:
        self.state = state
        self.actor = actor
        self.random = random
        self.in_setup = False
        self.unrestricted = False
        """The table itself is at work, and every space is within its reach."""
        self.automatic = False
        """A sequence is running."""
        self.restoring = False
        """An undo or redo: what it has written is where it belongs."""
        self.unplaced: set[int] | None = None
        """While several edits are made as one, the spaces that have yet to be found clear of the rest."""
        self.before: dict[int, Record | None] = {}
        self._events: list[Event] = []
        self._joined: dict[int, None] = {}
        """The pieces of the last event, while the steps of a sequence are adding to it."""
        self.stage = 0
        self.end_stage: Callable[[], None] = self.next_stage
        """Lets the table settle, and the triggers take note, of what a rule has done so far."""
        self.mixed: dict[int, int] = {}
        """Each with the stage in which it was last mixed."""
        self.disturbed: set[int] = set()
        """Pieces that changed place or were mixed, and places whose members or order changed."""
        self.crossed: set[int] = set()
        """Pieces that passed through a veil, and the spaces where those veils begin."""
        self.copied: dict[int, int] = {}
        """The original of each copy that was made."""
        self.sighting: Sighting | None = None
        self.unsettled = Unsettled()
        self.stamp = state.last_stamp + 1
        self._held = actor.held
        self._growth = Growth(actor.growth_check) if actor.growth_check else None
        self._came_from: dict[int, tuple[Veil | None, bool]] = {}
        self._marks = state.marks

    def __enter__(self) -> None:
        """Applies the whole action, or none of it."""
        if self.actor.must_be_quick:
            self.state.most_reads = self.state.reads + _QUICK_READS

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        self.state.most_reads = inf
        if failure:
            self._roll_back()
            if failure is not TooHeavy:
                survey(self.state)

    @property
    def events(self) -> list[Event]:
        if self._joined:
            self._events[-1], self._joined = replace(self._events[-1], pieces=tuple(self._joined)), {}
        return self._events

    @events.setter
    def events(self, events: list[Event]) -> None:
        self._events, self._joined = events, {}

    @contextmanager
    def despite_holds(self) -> Iterator[None]:
        held, self._held = self._held, {}
        try:
            yield
        finally:
            self._held = held

    def next_stage(self) -> None:
        """The table has settled, and a step of a sequence follows."""
        self.stage += 1
        self.unsettled, self.disturbed, self.crossed, self._came_from = Unsettled(), set(), set(), {}

    def note(self, happening: Happening, pieces: Sequence[Piece]) -> None:
        self.unsettled.happened.append((happening, [piece.id for piece in pieces]))

    def require_may_add(self, pieces: int) -> None:
        """Every write is counted anyway. This is for a rule that does much work before its first."""
        if self._growth:
            self._growth.expect(pieces)
        if self.actor.must_be_quick and pieces > _QUICK_ARRIVALS:
            raise TooHeavy

    def write(self, record_id: int, record: Record | None) -> None:
        """Store a record exactly as given, or remove it."""
        old = self.state.records.get(record_id)
        if record_id in self._held:
            self.actor.require_not_held(record_id)
        if self.actor.must_be_quick and (len(self.before) > _QUICK_WRITES or len(self.disturbed) > _QUICK_ARRIVALS):
            raise TooHeavy
        if self._growth:
            self._growth.count(old, record, record_id not in self.before)
        self.before.setdefault(record_id, old)
        self.unsettled.written.setdefault(record_id, old)
        self.state.write(old, record)
        if isinstance(old, Piece) and isinstance(record, Piece):
            if old.place != record.place:
                self.disturbed.update((record_id, old.place, record.place))
            elif old.z != record.z:
                self.disturbed.add(old.place)

    def put(self, record: Record) -> None:
        self.write(record.id, replace(record, stamp=self.stamp))

    def update(self, piece: Piece, **fields: Any) -> Piece:
        """Change a piece. What it leaves or joins is stamped too, so that an undo notices."""
        old = self.state.pieces[piece.id]
        return self.alter(old, replace(old, stamp=self.stamp, **fields))

    def alter(self, old: Piece, new: Piece) -> Piece:
        """`old` is the piece as it is now, and `new` has this action's stamp."""
        if self.state.has_own_backs or new.plain_back:
            new = with_back_kept(self.state, new, old.place)
        self.write(new.id, new)
        if old.place != OPEN_TABLE or new.place != OPEN_TABLE:
            self._note_places(new, old.place)
        if old.link != new.link:
            hosts = {link.host for link in (old.link, new.link) if link}
            with self.despite_holds():
                for host in hosts & self.state.pieces.keys():
                    self._touch(host)
        return new

    def create(self, model: Piece) -> Piece:
        """A new piece like this one."""
        piece = replace(model, id=self.state.last_piece + 1, stamp=self.stamp)
        if self.state.has_own_backs:
            piece = with_back_kept(self.state, piece, NOWHERE)
        self.write(piece.id, piece)
        if piece.kind != "pile":
            self._note_places(piece, NOWHERE)
        return piece

    def destroy(self, piece: Piece) -> None:
        """With all that is inside it, and its spaces, which must be empty."""
        state = self.state
        for inside in state.members(piece.id):
            self.destroy(inside)
        self.update(piece, place=NOWHERE)
        for space in state.spaces_on(piece.id):
            self.write(space.id, None)
        self.write(piece.id, None)

    def has_crossed(self, piece_id: int) -> bool:
        """Whether a piece passed through a veil, by itself or in its pile."""
        place = self.state.pieces[piece_id].place
        return piece_id in self.crossed or (is_piece(place) and place in self.crossed)

    def mix(self, cards: Iterable[Piece]) -> None:
        mixing = {card.id: card for card in cards}
        for index, event in enumerate(self.events) if mixing else ():
            if not event.before_mixing and not mixing.keys().isdisjoint(event.pieces):
                self._events[index] = replace(event, before_mixing=True)
        for card in mixing.values():
            self.mixed[card.id] = self.stage
            self.disturbed.update((card.id, card.place))

    def mixed_since(self, piece_id: int, stage: int) -> bool:
        return self.mixed.get(piece_id, stage) > stage

    def tell(self, verb: Verb, pieces: Sequence[Piece], **details: Any) -> None:
        """Say what was done to these pieces. What stayed behind a veil is said only to those concerned."""
        by_hearers: dict[tuple[int, ...] | None, list[int]] = {}
        for piece in pieces:
            by_hearers.setdefault(self._hearers(piece.id), []).append(piece.id)
        for hearers, ids in by_hearers.items():
            self.announce(Event(verb, tuple(ids), heard_by=hearers, **details))

    def announce(self, event: Event) -> None:
        """Events that differ only in their pieces become one. A place behind a veil is named by where that begins."""
        source, target = event.source and self.state.veil(event.source), event.target and self.state.veil(event.target)
        if source or target:
            event = replace(event, source=veils_of(source)[-1].space if source else event.source)
            event = replace(event, target=veils_of(target)[-1].space if target else event.target)
        if self.automatic or self.mixed:
            event = replace(event, automatic=self.automatic, after_mixing=bool(self.mixed))
        if self.automatic and self._events and _are_alike(self._events[-1], event):
            self._joined = self._joined or dict.fromkeys(self._events[-1].pieces)
            self._joined.update(dict.fromkeys(event.pieces))
            return
        # The steps of a sequence are told in their order.
        events = self.events
        for index in range(len(events) - 1 if self.automatic else 0, len(events)) if events else ():
            if joined := _as_one(events[index], event):
                events[index] = joined
                return
        events.append(event)

    def finish(self) -> Change:
        records, edits = self.state.records, []
        for key, before in self.before.items():
            if before or key in records:
                edits.append((before, records.get(key)))
        return Change(self.actor.seat, tuple(edits), tuple(self.events), tuple(self.mixed), self.sighting)

    def _roll_back(self) -> None:
        change = self.finish()
        self.state.apply(replace(change, edits=tuple((after, before) for before, after in change.edits)))
        self.state.marks = self._marks

    def _note_places(self, piece: Piece, came_from: int) -> None:
        state = self.state
        for place in (came_from, piece.place):
            if is_piece(place) or (came_from != piece.place and state.is_bag(place)):
                self._touch(place)
        if came_from == piece.place:
            return
        left, entered = state.veil(came_from), state.veil(piece.place)
        self._came_from.setdefault(piece.id, (left, came_from == NOWHERE))
        if left != entered:
            self.crossed.add(piece.id)
            for veil in {*veils_of(left)} ^ {*veils_of(entered)}:
                self.crossed.add(veil.space)
                self._touch(veil.space)

    def _hearers(self, piece_id: int) -> tuple[int, ...] | None:
        place = self.state.pieces[piece_id].place
        veil = self.state.veil(place)
        if self.crossed and self.has_crossed(piece_id):
            left, is_new = self._came_from[piece_id if piece_id in self.crossed else place]
            entered, passed = veils_of(veil), veils_of(left)
            shared = [each for each in entered if each in passed]
            sides = [side[: len(side) - len(shared)] for side in ((entered,) if is_new else (entered, passed))]
            if all(side and not side[-1].counted for side in sides):
                return tuple(sorted({seat for side in sides for seat in side[-1].seers}))
            veil = shared[0] if shared else None
        if veil is None:
            return None
        return tuple(sorted({self.actor.seat, veil.holder} & veil.seers if veil.holder else veil.seers))

    def _touch(self, record_id: int) -> None:
        record = self.state.records[record_id]
        self.unsettled.written.setdefault(record_id, record)
        if record.stamp != self.stamp:
            self.put(record)


def _are_alike(first: Event, second: Event) -> bool:
    return replace(first, pieces=second.pieces) == second and not (second.verb == "dealt" and second.seats)


def _as_one(first: Event, second: Event) -> Event | None:
    if _are_alike(first, second):
        return replace(second, pieces=tuple(dict.fromkeys(first.pieces + second.pieces)))
    to_more_seats = second.verb == "dealt" and set(first.seats).isdisjoint(second.seats)
    if to_more_seats and replace(first, pieces=second.pieces, seats=second.seats) == second:
        return replace(second, pieces=first.pieces + second.pieces, seats=first.seats + second.seats)
    return None
