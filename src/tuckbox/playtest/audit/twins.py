"""Plays an episode again, changing everything that some viewers may not know. They must get the same bytes."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from tuckbox.game.content.live_values import ValueRule
from tuckbox.game.schema.card_schema import Transfer
from tuckbox.playtest.audit.audit_room import AuditRoom, Deed
from tuckbox.playtest.audit.chance import Chance, spot_of
from tuckbox.playtest.audit.entitlement import printed_for_all
from tuckbox.playtest.audit.episode import Episode, EpisodeStep
from tuckbox.playtest.audit.picture_checks import Card, Slip
from tuckbox.protocol.frames import Frame, messages_in
from tuckbox.protocol.messages import Patch, Refusal
from tuckbox.table.model.commands import Adjust, BringDeck, Choose, Write
from tuckbox.table.model.records import Piece
from tuckbox.table.model.state import TableState

Likeness = Callable[[Piece], Hashable]


@dataclass
class TwinChanges:
    """How twins differed from the games that they repeated."""

    cards: int = 0
    """Cards that started with another face."""
    shuffled: int = 0
    """Cards that a shuffle put elsewhere."""
    hands: int = 0
    """Hands that were in another order."""
    notes: int = 0
    """Things that were written in other words."""
    values: int = 0
    """Counters and live values that were changed by another amount."""
    decks: int = 0
    """Decks that were brought with other cards."""


class Parting(NamedTuple):
    """Where a viewer's bytes first differ."""

    viewer: int
    step: int
    """How many steps had been taken. One more than there are is a viewer who joins again at the end."""
    slip: Slip


class Twin:
    def __init__(self, episode: Episode, viewers: Sequence[int], changes: TwinChanges) -> None:
        """The viewers must know the same. What is changed is added to `changes`."""
        self._episode = episode
        self._viewers = viewers
        self._unknown = episode.unknown_to(viewers[0])
        self._counted = episode.counted_by(viewers[0])
        self._changes = changes
        self._never_seen = [piece for piece in episode.start.pieces.values() if self._unknown.get(piece.id) == 0]

    def parting(self) -> Parting | None:
        found = self._replay(self._changes, reorder=True)
        if found is None or found.slip.kind == "log":
            return found
        return self._replay(TwinChanges(), reorder=False) or found

    def _replay(self, changes: TwinChanges, reorder: bool) -> Parting | None:
        """Without `reorder` only faces differ, which tells the two kinds of leak apart."""
        episode, seed = self._episode, self._episode.deal.seed
        # A card with a space on it can be told from the others by that space.
        movable = {piece: step for piece, step in self._unknown.items() if reorder and piece not in episode.bearers}
        pieces = list(episode.start.pieces.values())
        faces = _other_faces(self._likeness, self._never_seen, Random(seed))
        ids = _other_ids(episode.start, self._likeness, {piece for piece, step in movable.items() if step == 0})
        records = [record for record in episode.start.records.values() if not isinstance(record, Piece)]
        changed = []
        for piece in pieces:
            component, card = faces.get(piece.id, (piece.component, piece.card))
            changed.append(replace(piece, id=ids.get(piece.id, piece.id), component=component, card=card))
        start, chance = TableState(episode.start.definition, [*records, *changed], episode.start.marks), Chance(seed)
        changes.cards += len(faces)
        twin, next_step = AuditRoom(start, chance, episode.audit_room.ledger.gallery), 0
        # A card that was seen may move too, in a shuffle after which it never is again.
        chance.is_unknown = lambda piece: piece in movable and movable[piece] <= next_step
        chance.likeness = self._likeness
        for step, viewer, first, second in self._news(twin, changes, reorder):
            if first != second:
                return Parting(viewer, step, _slip(first, second, reorder))
            next_step = step + 1
        changes.shuffled += chance.moved
        return None

    def _news(
        self, twin: AuditRoom, changes: TwinChanges, reorder: bool
    ) -> Iterator[tuple[int, int, list[Frame], list[Frame]]]:
        """What each viewer got at each step, in the episode and in the twin."""
        episode, first = self._episode, self._episode.audit_room
        heard = episode.heard_at_first
        for viewer in self._viewers:
            yield 0, viewer, first.guests[viewer].frames[: heard[viewer]], twin.guests[viewer].frames
        for number, step in enumerate(episode.steps, 1):
            if reorder and step.aside and step.aside.unaware.issuperset(self._viewers):
                changes.hands += twin.attempt(step.actor, step.aside.deed) is None
            in_secret = step.applied and step.concerns and all(self._unknown.get(each) == 0 for each in step.concerns)
            deed = self._otherwise(step, changes) if in_secret else step.deed
            if isinstance(deed, Choose) and step.applied and number > episode.last_tally:
                deed = replace(deed, option=0)
            twin.do(step.actor, deed)
            for viewer in self._viewers:
                since, until = heard[viewer], step.heard[viewer]
                yield number, viewer, first.guests[viewer].frames[since:until], twin.guests[viewer].frames[since:]
            heard = step.heard
        for viewer in self._viewers:
            yield len(episode.steps) + 1, viewer, first.rejoin(viewer).frames, twin.rejoin(viewer).frames

    def _otherwise(self, step: EpisodeStep, changes: TwinChanges) -> Deed:
        """What else could have been done to pieces that the viewers never see."""
        deed, rules = step.deed, self._episode.start.values
        if isinstance(deed, Write) and deed.text:
            if deed.field not in rules or rules[deed.field].visible_when != "always":
                changes.notes += 1
                return replace(deed, text=f"{deed.text}1")
        elif isinstance(deed, Adjust) and deed.name in rules:
            if _stays_secret(rules[deed.name]) and self._counted.isdisjoint(step.concerns):
                changes.values += 1
                return replace(deed, by=deed.by + 1)
        elif isinstance(deed, BringDeck):
            parts = tuple(replace(part, cards=tuple(map(self._another_card, part.cards))) for part in deed.parts)
            changes.decks += parts != deed.parts
            return replace(deed, parts=parts)
        return deed

    def _another_card(self, wanted: tuple[str, str, int]) -> tuple[str, str, int]:
        """One that no seat names later, or a search would find it."""
        component, key, copies = wanted
        others = (card for card in self._never_seen if card.component == component and card.card != key)
        alike = (card.card for card in others if self._likeness(card) == self._likeness(replace(card, card=key)))
        return component, next(alike, key), copies

    def _likeness(self, piece: Piece) -> Hashable:
        """Pieces that agree in this can pass for each other."""
        episode, state = self._episode, self._episode.start
        if piece.kind == "pile":
            return None
        pieces = state.definition.sets[piece.component]
        own = pieces.row(piece.card).back
        is_shown = (piece.component, piece.card) in episode.backs_shown
        back = (own and (piece.component, own)) if is_shown else None
        home = piece.home if episode.has_sent_home else None
        return episode.lookalike_sets.of(piece.component), back, printed_for_all(state, piece), home


def twins_of(episode: Episode, changes: TwinChanges) -> list[Twin]:
    """One for each viewer, except that those who know the same can share one."""
    alike: defaultdict[object, list[int]] = defaultdict(list)
    for viewer in episode.audit_room.guests:
        unaware = tuple(viewer in step.aside.unaware for step in episode.steps if step.aside)
        alike[tuple(episode.unknown_to(viewer).items()), frozenset(episode.counted_by(viewer)), unaware].append(viewer)
    return [Twin(episode, viewers, changes) for viewers in alike.values()]


def _stays_secret(rule: ValueRule) -> bool:
    """A count that a flip moves to another counter comes under that one's rule."""
    return rule.visible_when == "faceUp" and not (rule.counter and isinstance(rule.counter.on_flip, Transfer))


def _other_faces(likeness: Likeness, unknown: Iterable[Piece], random: Random) -> dict[int, Card]:
    """A new face for each card that can have one, from the others that look like it."""
    faces: dict[int, Card] = {}
    for cards in _look_alikes(likeness, unknown):
        copies = Counter(map(_face, cards))
        ranks = {key: random.random() for key in copies}
        cards.sort(key=lambda card: ranks[_face(card)])
        # With like cards side by side, a shift by the longest run gives as many as can be another face.
        shift = max(copies.values())
        pairs = zip(cards, cards[shift:] + cards[:shift], strict=True)
        faces |= {card.id: _face(other) for card, other in pairs if _face(card) != _face(other)}
    return faces


def _face(piece: Piece) -> Card:
    return piece.component, piece.card


def _other_ids(start: TableState, likeness: Likeness, movable: Collection[int]) -> dict[int, int]:
    """As if setup's shuffles had come out differently. The server's id for a card says which row it was made from."""
    free = (
        p for p in start.pieces.values() if p.id in movable and not (start.count(p.id) or p.id in start.put_down_on)
    )
    return {
        card.id: other.id
        for cards in _look_alikes(likeness, (piece for piece in free if piece.card))
        for card, other in zip(cards, cards[1:] + cards[:1], strict=True)
    }


def _look_alikes(likeness: Likeness, pieces: Iterable[Piece]) -> Iterable[list[Piece]]:
    groups: defaultdict[Hashable, list[Piece]] = defaultdict(list)
    for piece in sorted(pieces, key=spot_of):
        groups[likeness(piece)].append(piece)
    return groups.values()


def _slip(first: list[Frame], second: list[Frame], reordered: bool) -> Slip:
    for one, other in zip_longest(_words(first), _words(second), fillvalue=""):
        if one != other:
            return Slip("log", f'the words "{one}", which with other hidden cards were "{other}"')
    if reordered:
        return Slip("order", "something that depends on the order of hidden cards")
    return Slip("face", "something that depends on a hidden face or value")


def _words(frames: list[Frame]) -> Iterator[str]:
    for message in (message for frame in frames for message in messages_in(frame)):
        if isinstance(message, Patch):
            yield from (line.text for line in message.log)
        elif isinstance(message, Refusal):
            yield message.reason
