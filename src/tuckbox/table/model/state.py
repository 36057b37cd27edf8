"""The state holds a table's records, with the indexes that let an action cost only what it touches."""

from bisect import bisect_left, insort
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from math import inf
from typing import TypeVar

from msgspec import Struct

from tuckbox.faces.lookalikes import lookalikes_in
from tuckbox.game.content.definition import CardRow, Definition
from tuckbox.game.content.live_values import value_rules
from tuckbox.geometry.lookup import OutlineIndex
from tuckbox.geometry.outline import Outline
from tuckbox.table.model.access import Veil
from tuckbox.table.model.change import Change
from tuckbox.table.model.places import Places
from tuckbox.table.model.records import (
    FIRST_PIECE,
    OPEN_TABLE,
    TURN,
    LookRecord,
    Piece,
    QuestionRecord,
    Record,
    Settings,
    Space,
    Turn,
    VoteRecord,
    same_but_for_stamp,
)
from tuckbox.table.model.refusal import TooHeavy
from tuckbox.table.model.scene import Scene

K = TypeVar("K")

_FEW = 8
"""Up to one piece in so many, sorting those is quicker than going through them all."""
_DEEPEST_FACE = 8
"""Of mats in one another's spaces, how many deep still show their own."""


class Marks(Struct, array_like=True, frozen=True):
    """The highest values ever used, so that none is used twice."""

    piece: int = FIRST_PIECE
    space: int = 0
    stamp: int = 0
    z: int = 0
    """Only pieces in plain sight raise this, so it tells nothing of moves made in private."""


class TableState(Places):
    def __init__(self, definition: Definition, records: Iterable[Record] = (), marks: Marks | None = None) -> None:
        self.definition = definition
        self.values = value_rules(definition.card_schema)
        self.lookalikes = lookalikes_in(definition)
        self.has_own_backs = any(each.own_backs for each in definition.sets.values())
        self.records: dict[int, Record] = {}
        self.pieces: dict[int, Piece] = {}
        self.spaces: dict[int, Space] = {}
        """All but those in the trash. One on a face is here even while it is not in play."""
        self.table_spaces: dict[int, Space] = {}
        self.face_spaces: dict[int, dict[int, Space]] = {}
        """By the piece that carries them."""
        self.looks: dict[int, LookRecord] = {}
        self.questions: dict[int, QuestionRecord] = {}
        self.votes: dict[int, VoteRecord] = {}
        self.running_timers: set[int] = set()
        self.on_read: Callable[[Piece], None] | None = None
        """Hears of each face that decides an outcome. The audit listens here."""
        self.is_withheld: Callable[[int], bool] | None = None
        """During an action, whether a card keeps its set's outline although it lies face up."""
        self.can_glimpse_shapes = bool(definition.file.sequences) and any(
            row.size != each.size for each in definition.sets.values() for row in each.cards.values()
        )
        self.put_down_on: dict[int, set[int]] = {}
        self.attached: dict[int, set[int]] = {}
        """By their host."""
        self.piece_count = 0
        """A pile is not counted, but its cards are."""
        self.reads = 0
        """How many pieces have been gone through. It measures the work that leaves no change behind."""
        self.most_reads = inf
        self.marks = marks or Marks()
        self.scene = Scene()
        self.outlines: dict[tuple[str, str, int, bool], Outline] = {}
        self._order: dict[int, list[tuple[float, int]]] = {}
        self._by_component: dict[int, dict[str, set[int]]] = {}
        """By place. A pile's component is the empty name."""
        self._positioned: dict[int, dict[str, set[int]]] = {}
        """The pieces that have an offset, by place and spot."""
        self._veils: dict[int, Veil | None] = {}
        self._inner: dict[int, list[int]] | None = None
        self._index: OutlineIndex[int] | None = None
        for record in sorted(records, key=lambda record: isinstance(record, Piece)):
            self.write(None, record)

    @property
    def marks(self) -> Marks:
        return Marks(self.last_piece, self.last_space, self.last_stamp, self.highest_z)

    @marks.setter
    def marks(self, marks: Marks) -> None:
        self.last_piece, self.last_space = marks.piece, marks.space
        self.last_stamp, self.highest_z = marks.stamp, marks.z

    @property
    def turn(self) -> int:
        """The seat that has the turn marker, or 0."""
        record = self.records.get(TURN)
        return record.seat if isinstance(record, Turn) else 0

    def count_reads(self, pieces: int) -> None:
        self.reads += pieces
        if self.reads > self.most_reads:
            raise TooHeavy

    def count(self, place: int) -> int:
        return len(self._order.get(place, ()))

    def members(self, place: int) -> list[Piece]:
        """From the bottom up."""
        order = self._order.get(place, ())
        self.count_reads(len(order))
        return [self.pieces[piece] for _, piece in order]

    def member(self, place: int, index: int) -> Piece:
        return self.pieces[self._order[place][index][1]]

    def from_top(self, place: int) -> Iterator[Piece]:
        return (self.pieces[piece] for _, piece in reversed(self._order.get(place, [])))

    def components_in(self, place: int) -> Collection[str]:
        return self._by_component.get(place, {}).keys()

    def some_from_top(self, place: int, components: Collection[str]) -> Iterator[Piece]:
        """Those of these components, which must be there. A few among many are found without reading the rest."""
        groups = [self._by_component[place][component] for component in components]
        if (wanted := sum(map(len, groups))) * _FEW < self.count(place):
            self.count_reads(wanted)
            pieces = (self.pieces[piece] for group in groups for piece in group)
            yield from sorted(pieces, key=lambda piece: (piece.z, piece.id), reverse=True)
            return
        for piece in self.from_top(place):
            self.count_reads(1)
            if piece.component in components:
                yield piece

    def top(self, place: int) -> Piece | None:
        order = self._order.get(place)
        return self.pieces[order[-1][1]] if order else None

    def at_or_above(self, place: int, z: float) -> Iterator[Piece]:
        order = self._order.get(place, [])
        return (self.pieces[order[index][1]] for index in range(bisect_left(order, (z, 0)), len(order)))

    def on_spot(self, place: int, spot: str) -> list[Piece]:
        """From the bottom up."""
        there = self._positioned.get(place, {}).get(spot, ())
        return sorted((self.pieces[piece] for piece in there), key=lambda piece: piece.z)

    def attached_to(self, host: int) -> list[Piece]:
        """By slot."""
        cards = (self.pieces[card] for card in self.attached.get(host, ()))
        return sorted(cards, key=lambda card: (card.link and card.link.slot, card.z))

    def is_spread(self, place: int) -> bool:
        return place in self._positioned

    def positioned_in(self, place: int) -> Iterator[int]:
        return (piece for there in self._positioned.get(place, {}).values() for piece in there)

    def read(self, piece: Piece) -> CardRow:
        """The one way in which a rule learns what is on a card."""
        if self.on_read:
            self.on_read(piece)
        return self.definition.sets[piece.component].row(piece.card)

    def tally(self, place: int) -> dict[str, int]:
        """The pieces of each component in a place, with its piles opened out."""
        there = self._by_component.get(place, {})
        tally = {component: len(pieces) for component, pieces in there.items() if component}
        self.count_reads(len(there))
        for pile in there.get("", ()):
            for component, count in self.tally(pile).items():
                tally[component] = tally.get(component, 0) + count
        return tally

    def cards_in(self, pieces: Iterable[Piece]) -> list[Piece]:
        """These pieces with each pile opened out, bottom first."""
        cards = []
        for piece in pieces:
            if piece.kind == "pile":
                cards += self.members(piece.id)
            else:
                cards.append(piece)
        return cards

    def as_they_are(self, pieces: Iterable[Piece]) -> list[Piece]:
        """For pieces that may have been written since they were read."""
        now = []
        for piece in pieces:
            now.append(self.pieces[piece.id])
        return now

    def uppermost(self, piece: Piece) -> Piece:
        """A pile's top card, or else the piece itself."""
        return (self.top(piece.id) or piece) if piece.kind == "pile" else piece

    def with_inner(self, space: Space) -> list[Space]:
        """This space and those on the table inside it, each before its own inner ones."""
        if self._inner is None:
            self._inner = {}
            for each in sorted(self.table_spaces):
                self._inner.setdefault(self.table_spaces[each].parent, []).append(each)
        inner = self._inner.get(space.id, ())
        return [space, *(each for child in inner for each in self.with_inner(self.spaces[child]))]

    def in_plain_sight(self, place: int) -> bool:
        """Whether the pieces of a place lie on the table itself, where everyone sees them."""
        if place == OPEN_TABLE:
            return True
        space = self.table_spaces.get(place)
        return space is not None and space.on_table and not self.veil(place)

    def shows_its_spaces(self, piece: Piece, depth: int = 0) -> bool:
        """Whether a piece lies where the spaces on its upper face are in play."""
        space = self.spaces.get(piece.place)
        if space is None or piece.link:
            return piece.place == OPEN_TABLE and not piece.link
        veil = self.veil(space.id)
        # Where pieces face outwards, a space on one would tell the holder which it is, and the others its facing.
        if not space.holds_piles or space.role == "hand" or (veil and veil.blind):
            return False
        return depth < _DEEPEST_FACE and self.in_play(space, depth + 1)

    def in_play(self, space: Space, depth: int = 0) -> bool:
        bearer = self.pieces.get(space.bearer)
        return bearer is None or (bearer.face_up == space.on_front and self.shows_its_spaces(bearer, depth))

    def spaces_on(self, piece: int) -> list[Space]:
        """Of both faces."""
        spaces = self.face_spaces.get(piece)
        return [spaces[each] for each in sorted(spaces)] if spaces else []

    def contents_of(self, piece: int) -> list[Piece]:
        """What is in the spaces on a piece, and in the spaces on those, each after the piece that carries it."""
        inside = (member for space in self.spaces_on(piece) for member in self.members(space.id))
        return [each for member in inside for each in (member, *self.contents_of(member.id))]

    def table_spaces_covering(self, x: float, y: float) -> list[Space]:
        """The most deeply nested first, then the smallest, the nearest of two points, and the oldest."""
        if self._index is None:
            on_table = (space for space in self.table_spaces.values() if space.on_table)
            self._index = OutlineIndex(self.settings.size, ((s.pose, s.outline, s.id) for s in on_table))
        found = self._index.covering(x, y)
        if len(found) > 1:
            found.sort(key=partial(self._precedence, x, y))
        return list(map(self.spaces.__getitem__, found)) if found else []

    def _precedence(self, x: float, y: float, space_id: int) -> tuple[int, float, float, int]:
        space = self.spaces[space_id]
        distance = (space.x - x) ** 2 + (space.y - y) ** 2 if space.outline.shape == "point" else 0
        return -len(self.around(space)), round(space.outline.area), distance, space.id

    def apply(self, change: Change) -> None:
        # Spaces go first, as a piece's place decides whether it raises the marks.
        for before, after in sorted(change.edits, key=lambda edit: isinstance(edit[0] or edit[1], Piece)):
            self.write(before, after)

    def write(self, before: Record | None, after: Record | None) -> None:
        """Swap one record for another. The only way that the state changes."""
        if isinstance(before, Piece):
            self._remove_piece(before)
        elif before is not None:
            self._remove(before)
        if isinstance(after, Piece):
            self._add_piece(after)
        elif after is not None:
            self._add(after)
        if after is not None and after.stamp > self.last_stamp:
            self.last_stamp = after.stamp
        record = before or after
        if type(record) in (Space, Settings) and not same_but_for_stamp(before, after):
            if isinstance(record, Space) and record.bearer:
                self.scene.stale_pieces.add(record.bearer)
            else:
                self._veils, self._inner, self._index, self.scene.all_stale = {}, None, None, True

    def _add_piece(self, piece: Piece) -> None:
        place = piece.place
        self.records[piece.id] = self.pieces[piece.id] = piece
        self.piece_count += piece.kind != "pile"
        if place not in self._order:
            self._order[place], self._by_component[place] = [], {}
        insort(self._order[place], (piece.z, piece.id))
        self._by_component[place].setdefault(piece.component, set()).add(piece.id)
        for base in piece.on:
            self.put_down_on.setdefault(base, set()).add(piece.id)
        if piece.offset:
            self._positioned.setdefault(place, {}).setdefault(piece.spot, set()).add(piece.id)
        if piece.link:
            self.attached.setdefault(piece.link.host, set()).add(piece.id)
        if piece.details and piece.details.since:
            self.running_timers.add(piece.id)
        self.scene.stale_pieces.add(piece.id)
        if place > OPEN_TABLE:
            self.scene.stale_places.add(place)
        if piece.id > self.last_piece:
            self.last_piece = piece.id
        if piece.z > self.highest_z and self.in_plain_sight(place):
            self.highest_z = int(piece.z)

    def _remove_piece(self, piece: Piece) -> None:
        place = piece.place
        del self.records[piece.id], self.pieces[piece.id]
        self.piece_count -= piece.kind != "pile"
        order = self._order[place]
        del order[bisect_left(order, (piece.z, piece.id))]
        _strike(self._by_component[place], piece.component, piece.id)
        if not order:
            del self._order[place], self._by_component[place]
        for base in piece.on:
            _strike(self.put_down_on, base, piece.id)
        if piece.link:
            _strike(self.attached, piece.link.host, piece.id)
        if piece.offset:
            _strike(self._positioned[place], piece.spot, piece.id)
            if not self._positioned[place]:
                del self._positioned[place]
        if piece.details:
            self.running_timers.discard(piece.id)
        self.scene.stale_pieces.add(piece.id)
        if place > OPEN_TABLE:
            self.scene.stale_places.add(place)

    def _add(self, record: Record) -> None:
        self.records[record.id] = record
        if isinstance(record, Space):
            bearer = record.bearer
            if not bearer:
                self.last_space = max(self.last_space, record.id)
            if not record.trashed_with:
                self.spaces[record.id] = record
                (self.face_spaces.setdefault(bearer, {}) if bearer else self.table_spaces)[record.id] = record
        elif isinstance(record, LookRecord):
            self.looks[record.id] = record
        elif isinstance(record, QuestionRecord):
            self.questions[record.id] = record
        elif isinstance(record, VoteRecord):
            self.votes[record.id] = record
        elif isinstance(record, Settings):
            self.settings = record

    def _remove(self, record: Record) -> None:
        del self.records[record.id]
        if isinstance(record, Space) and not record.trashed_with:
            bearer = record.bearer
            del self.spaces[record.id], (self.face_spaces[bearer] if bearer else self.table_spaces)[record.id]
            if bearer and not self.face_spaces[bearer]:
                del self.face_spaces[bearer]
        elif isinstance(record, LookRecord):
            del self.looks[record.id]
        elif isinstance(record, QuestionRecord):
            del self.questions[record.id]
        elif isinstance(record, VoteRecord):
            del self.votes[record.id]


def _strike(index: dict[K, set[int]], key: K, piece: int) -> None:
    index[key].remove(piece)
    if not index[key]:
        del index[key]
