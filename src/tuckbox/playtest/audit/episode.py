"""An episode is one short game of random play, recorded so that twins can play it again."""

from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from tuckbox.game.content.definition import LoadedGame
from tuckbox.playtest.audit.audit_room import HOST, SPECTATOR, AuditRoom, Deed, Wait
from tuckbox.playtest.audit.chance import Chance
from tuckbox.playtest.audit.curious_player import CuriousPlayer
from tuckbox.playtest.audit.entitlement import Entitlement
from tuckbox.playtest.audit.knowledge import Knowledge
from tuckbox.playtest.audit.lookalikes import LookalikeSets
from tuckbox.playtest.audit.picture_checks import Card, PictureCheck, Slip
from tuckbox.playtest.audit.random_picks import RandomPicker
from tuckbox.playtest.audit.random_player import a_while, someone
from tuckbox.protocol.requests import Hold, Inspect, Point, SetHouseRules, Undo
from tuckbox.sight.gallery import Gallery
from tuckbox.table.lifecycle.setup import set_up
from tuckbox.table.model import commands
from tuckbox.table.model.change import Change
from tuckbox.table.model.records import Piece

# The longer the play, the stranger the positions, but the fewer the cards that a viewer has not seen.
_LENGTHS = (15, 30, 30, 60)
_GESTURES = 0.15
_CURIOUS_GAMES = 0.4
_MIXING = ("shuffled", "shuffledBack", "cut", "reordered")


class EpisodeSeed(NamedTuple):
    """All that it takes to play an episode again."""

    players: int
    variant: str | None
    seed: int


class Aside(NamedTuple):
    """Something that the actor does first in a twin, and which the viewers `unaware` must not notice."""

    deed: Deed
    unaware: frozenset[int]


@dataclass
class EpisodeStep:
    actor: int
    deed: Deed
    applied: bool
    heard: dict[int, int]
    """How many frames each viewer had, once it was over."""
    concerns: tuple[int, ...] = ()
    """The pieces that it wrote on, counted on or brought."""
    aside: Aside | None = None

    @property
    def is_action(self) -> bool:
        return not isinstance(self.deed, Hold | Point | Inspect | Wait)


class Episode:
    def __init__(self, game: LoadedGame, deal: EpisodeSeed, gallery: Gallery | None = None) -> None:
        """It is played at once, to its end or to the first slip."""
        self.deal = deal
        self.steps: list[EpisodeStep] = []
        self.slip: tuple[int, Slip] | None = None
        """With the viewer who got it, at the last step."""
        self.start = set_up(game, deal.players, deal.variant, Random(f"the setup of {deal.seed}"))
        self._chance = Chance(deal.seed)
        self.audit_room = AuditRoom(self.start, self._chance, gallery, keep=True)
        self.heard_at_first = self._heard()
        self.bearers: set[int] = set()
        """Every piece that has had a space on it."""
        self.lookalike_sets = LookalikeSets(self.start)
        self.backs_shown: set[Card] = set()
        """Every card that has lain where a back of its own would show, or that it has none."""
        self._watches = {viewer: PictureCheck(self.audit_room, viewer) for viewer in self.audit_room.guests}
        self.knowledge = Knowledge(self.audit_room)
        self.chains = 0
        """How many the curious player tried."""
        self._cards = {piece.id: (piece.component, piece.card) for piece in self.start.pieces.values()}
        self._step_number = 0
        self.last_tally = 0
        """The last step that ended a vote. What is chosen after it stays secret."""
        self.has_sent_home = False
        """Then where a card goes tells which it was, as its game has asked. `SequenceLeaks` warns of that."""
        self._last_seen: dict[int, dict[int, int]] = {viewer: {} for viewer in self._watches}
        self._copies: set[int] = set()
        self._acted_on: set[int] = set()
        self._named: set[Card] = set()
        self.audit_room.on_change = self._note
        self.audit_room.state.on_read = lambda piece: self._acted_on.add(piece.id)
        self._note(Change(0, ()))
        self._check()
        self._play(Random(f"the players of {deal.seed}"))

    def unknown_to(self, viewer: int) -> dict[int, int]:
        """Each piece whose face decided nothing, with the step from which this viewer never sees that face again.

        0 is one that they never saw at all.
        """
        last_seen = self._last_seen[viewer]
        # No record says what a copy was made from, so one that is known gives away every card like it.
        named = self._named | {self._cards[piece] for piece in self._copies & {*last_seen, *self._acted_on}}
        free = (piece for piece, card in self._cards.items() if piece not in self._acted_on and card not in named)
        return {piece: last_seen.get(piece, -1) + 1 for piece in free}

    def counted_by(self, viewer: int) -> set[int]:
        """The cards whose counters this viewer may have been told as their owner, or as that of a copy."""
        return {piece for piece, card in self._cards.items() if card in self._watches[viewer].counted}

    def _play(self, random: Random) -> None:
        curiosity = Random(f"the curiosity of {self.deal.seed}")
        is_curious, length = curiosity.random() < _CURIOUS_GAMES, random.choice(_LENGTHS)
        if is_curious and curiosity.random() < 0.4:
            self._step(HOST, SetHouseRules(undo_reveals=False))
        while not self.slip and sum(step.is_action for step in self.steps) < length:
            if is_curious and curiosity.random() < 0.6:
                self._pry(curiosity.randint(1, self.deal.players), curiosity)
            while random.random() < _GESTURES:
                actor, random_player = someone(self.audit_room, random)
                self._step(actor, random_player.gesture())
            actor, random_player = someone(self.audit_room, random)
            self._step(actor, random_player.command())
            if wait := a_while(self.audit_room, random):
                self._step(HOST, wait)
        self._step(HOST, Inspect())
        # By now others have usually been at each seat's pieces, and a refusal must not say where those went.
        for seat in range(1, self.deal.players + 1):
            self._step(seat, Undo())
        for seat in range(1, self.deal.players + 1):
            self._play_from_hand(seat, random)

    def _pry(self, seat: int, random: Random) -> None:
        chain = CuriousPlayer(self.audit_room, seat, random).chain()
        with suppress(StopIteration):
            deed = next(chain)
            self.chains += 1
            while step := self._step(seat, deed):
                deed = chain.send(step.applied)

    def _play_from_hand(self, seat: int, random: Random) -> None:
        """In a twin the card is first moved to the other end of the hand, which leaves the rest in the same order.

        It comes last because the extra move would change what a later undo takes back.
        """
        state, picture = self.audit_room.state, self.audit_room.guests[seat].picture
        picker = RandomPicker(random, picture, state.settings.size)
        # A landing row would turn the card that is moved, and a stack has no other end to reach.
        plain = (space for space in picker.spaces if not space.landing and space.arrangement != "stack")
        hands = {space.id for space in plain if not space.on_table and space.seat == seat}
        card = min((piece for piece in picker.pieces if piece.space in hands), key=lambda p: p.z, default=None)
        if card is None or state.count(card.space) < 2:
            return
        entitlement, real = Entitlement(state), self.audit_room.ledger.pictures.find(card.id, picture.seat)
        guests = self.audit_room.guests
        unaware = frozenset(each for each in guests if entitlement.shut_out(card.space, self.audit_room.seat_of(each)))
        self._step(seat, Hold())
        step = self._step(seat, commands.Move((commands.Drop(card.id, *picker.point()),)))
        if step and all(piece.id != real for piece in state.members(card.space)):
            step.aside = Aside(commands.Send((card.id,), card.space, depth=0), unaware)

    def _step(self, actor: int, deed: Deed) -> EpisodeStep | None:
        if self.slip:
            return None
        audit_room = self.audit_room
        self._note_faces_acted_on(actor, deed)
        entries, known_pieces, marked = audit_room.ledger.number, len(self._cards), self._marked_by(actor, deed)
        self._step_number += 1
        self._chance.shuffled.clear()
        self.knowledge.before(actor, deed)
        overheard = len(audit_room.guests[SPECTATOR].frames)
        applied = audit_room.attempt(actor, deed) is None
        concerns = tuple(self._cards)[known_pieces:] if isinstance(deed, commands.BringDeck) else marked
        step = EpisodeStep(actor, deed, applied, self._heard(), concerns)
        self.steps.append(step)
        if audit_room.ledger.number != entries:
            self._check()
        self.slip = self.slip or self.knowledge.after(audit_room.lines_since(SPECTATOR, overheard))
        return step

    def _note_faces_acted_on(self, actor: int, deed: Deed) -> None:
        """A seat that picks a card or writes on one goes by its face."""
        state = self.audit_room.state
        if isinstance(deed, commands.Recall):
            self.lookalike_sets.single_out(deed.component)
        if isinstance(deed, commands.Pick):
            self._named.add((deed.component, deed.card))
        if isinstance(deed, commands.Write) and deed.field not in state.values:
            cards = {piece for piece in self._marked_by(actor, deed) if state.pieces[piece].kind == "card"}
            self._acted_on |= cards & Entitlement(state).faces(self.audit_room.seat_of(actor))

    def _marked_by(self, actor: int, deed: Deed) -> tuple[int, ...]:
        if not isinstance(deed, commands.Write | commands.Adjust):
            return ()
        state, seat = self.audit_room.state, self.audit_room.seat_of(actor)
        handles = deed.pieces if isinstance(deed, commands.Adjust) else (deed.piece,)
        found = (self.audit_room.ledger.pictures.find(handle, seat) for handle in handles)
        return tuple(state.uppermost(state.pieces[piece]).id for piece in found if piece)

    def _note(self, change: Change) -> None:
        if any(event.verb == "tallied" for event in change.events):
            self.last_tally = self._step_number
        self.has_sent_home |= any(event.verb == "sentHome" for event in change.events)
        if not any(event.verb == "setUp" for event in change.events):
            added = {piece for event in change.events if event.verb == "added" for piece in event.pieces}
            self._copies.update(
                p.id for old, p in change.edits if isinstance(p, Piece) and not old and p.id not in added
            )
        self._cards.update((p.id, (p.component, p.card)) for _, p in change.edits if isinstance(p, Piece))
        self.bearers.update(self.audit_room.state.face_spaces)
        told = (piece for event in change.events if event.verb in _MIXING for piece in event.pieces)
        # A timer's sequence may have shuffled, the timer too, and then been refused.
        rung = {piece for event in change.events if event.verb == "rang" for piece in event.pieces}
        kept = self._chance.shuffled & {record.id for _, record in change.edits if record} - rung
        entitlement, shuffled = Entitlement(self.audit_room.state), {*kept, *change.mixed, *told}
        self._chance.shuffled.clear()
        self.knowledge.note(change, entitlement, shuffled)
        self.lookalike_sets.note(self.audit_room.state)
        self.backs_shown.update((piece.component, piece.card) for piece in entitlement.own_backs())
        for viewer, watch in self._watches.items():
            watch.note(entitlement, shuffled)
            self._last_seen[viewer].update(dict.fromkeys(watch.faces, self._step_number))

    def _check(self) -> None:
        for viewer, watch in self._watches.items():
            if slip := watch.check():
                self.slip = self.slip or (viewer, slip)

    def _heard(self) -> dict[int, int]:
        return {viewer: len(guest.frames) for viewer, guest in self.audit_room.guests.items()}
