"""Tracks what each seat learns in a game, and whether it may. It shares no code with the table's rules for that.

A twin cannot show these leaks: a card that a seat has seen is never swapped, however the seat came to see it.
"""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from tuckbox.game.content.matching import could_pass
from tuckbox.game.schema.steps import ShowStep
from tuckbox.playtest.audit.audit_room import AuditRoom, Deed
from tuckbox.playtest.audit.entitlement import Entitlement
from tuckbox.playtest.audit.picture_checks import Slip
from tuckbox.protocol.requests import Redo, Undo
from tuckbox.protocol.views import Line
from tuckbox.table.model import commands
from tuckbox.table.model.change import Change
from tuckbox.table.model.records import LookRecord, Piece

_ITS_OWN = -1
"""In place of a step, for a card that was a seat's own to see from the start."""


class _Copy(NamedTuple):
    """Of a card that its maker did not know."""

    step: int
    is_forbidden: bool
    keeps_an_order: bool


@dataclass
class _Mind:
    known: set[int] = field(default_factory=set)
    """The pieces whose faces it has seen, and could have followed since."""
    lost_track_of: set[int] = field(default_factory=set)
    """The pieces that it lost track of in a shuffle. If that is undone, it learns nothing new."""
    in_private: dict[int, int] = field(default_factory=dict)
    """The pieces that it can get at unwatched, each with the step that brought it there."""
    copies: dict[int, _Copy] = field(default_factory=dict)
    last_learned: int = _ITS_OWN
    """The latest step that gave it a face which it went on to see."""
    steps_by_stamp: dict[int, int] = field(default_factory=dict)


class Knowledge:
    def __init__(self, audit_room: AuditRoom) -> None:
        self.learned = 0
        """How many times a seat came to see a face that it did not know."""
        self._audit_room = audit_room
        self._minds: dict[int, _Mind] = {}
        self._told = [True]
        """For each step, whether the table heard of it. The first is the setup."""
        self._actor = 0
        self._deed: Deed | None = None
        self._originals: list[tuple[Piece, bool, bool]] = []
        """What is about to be copied: each piece, whether it is in a pile that is, and whether the actor may look."""
        self._sealed: dict[int, int] = {}
        self._slips: list[tuple[int, Slip]] = []
        self._to_be_told: list[tuple[int, int, str]] = []
        self._undid_across = False
        self._has_faced_away = False
        """A holder is not shown a card of its own that faces away from it."""

    def before(self, viewer: int, deed: Deed) -> None:
        state, seat = self._audit_room.state, self._audit_room.seat_of(viewer)
        self._actor, self._deed, self._originals, self._sealed = seat, deed, [], {}
        if isinstance(deed, commands.Copy | commands.Paste | commands.Flip):
            entitlement = Entitlement(state)
            found = (self._audit_room.ledger.pictures.find(handle, seat) for handle in deed.pieces)
            for piece, is_piled in self._within(state.pieces[each] for each in found if each):
                may_look = entitlement.may_look(piece.place, seat, "search" if is_piled else "peek")
                if not isinstance(deed, commands.Flip):
                    self._originals.append((piece, is_piled, may_look))
                elif not piece.face_up and entitlement.bans_looking(piece.place, "peek"):
                    self._sealed[piece.id] = piece.place

    def note(self, change: Change, entitlement: Entitlement, shuffled: Collection[int]) -> None:
        """Call this at the start, and after each change."""
        state, step = self._audit_room.state, len(self._told)
        if is_new_game := self._deed is None or any(event.verb == "setUp" for event in change.events):
            self._minds.clear()
        made = [piece for old, piece in change.edits if isinstance(piece, Piece) and not old]
        self._note_undo(change, step)
        self._has_faced_away |= any(space.view == "othersOnly" for space in state.spaces.values())
        for look in state.looks.values():
            if not look.by and (is_new_game or any(new is look for _, new in change.edits)):
                self._note_showing(look)
        public = entitlement.faces(0)
        for seat in range(1, state.settings.seats + 1):
            is_new = is_new_game or seat not in self._minds
            mind, faces = self._minds.setdefault(seat, _Mind()), entitlement.faces(seat)
            own = set(state.pieces) if is_new else self._note_made(seat, made, shuffled)
            lost = mind.known.intersection(shuffled) - faces
            mind.known -= lost
            mind.lost_track_of |= lost
            if isinstance(self._deed, Undo | Redo):
                mind.known |= mind.lost_track_of & faces
            mind.in_private = {
                piece: _ITS_OWN if piece in own else mind.in_private.get(piece, step)
                for piece in entitlement.in_private(seat)
            }
            for piece in sorted(faces - mind.known - own):
                if state.pieces[piece].card:
                    self._learn(seat, state.pieces[piece], piece in public, entitlement)
            mind.known |= faces

    def after(self, lines: Collection[Line]) -> tuple[int, Slip] | None:
        """`lines` are what a spectator got in this step. Returns a seat, and what it should not have been sent."""
        self._told.append(bool(lines))
        for seat, step, card in self._to_be_told:
            if not self._told[step]:
                self._slip(seat, f"the face of {card}, which they saw with no line in the log")
        if self._undid_across and not self._audit_room.ledger.membership.undo_reveals:
            self._slip(self._actor, "an undo back past a card that they had seen, which the host had forbidden")
        elif self._undid_across and lines and not any(line.notable for line in lines):
            self._slip(self._actor, "an undo back past a card that they had seen, which was not announced")
        self._to_be_told, self._undid_across = [], False
        return self._slips[0] if self._slips else None

    def _note_made(self, seat: int, made: Iterable[Piece], shuffled: Collection[int]) -> set[int]:
        """Returns those that tell this seat nothing of any other card."""
        mind, own = self._minds[seat], set()
        for piece in made:
            alike = [
                each for each in self._originals if (each[0].component, each[0].card) == (piece.component, piece.card)
            ]
            if (
                seat != self._actor
                or not alike
                or any(o.id in mind.known or o.id in mind.in_private for o, _, _ in alike)
            ):
                own.add(piece.id)
                continue
            is_piled = all(is_piled for _, is_piled, _ in alike)
            is_forbidden = not any(may_look for _, _, may_look in alike)
            mind.copies[piece.id] = _Copy(len(self._told), is_forbidden, is_piled and piece.id not in shuffled)
        return own

    def _learn(self, seat: int, piece: Piece, is_public: bool, entitlement: Entitlement) -> None:
        mind, state = self._minds[seat], self._audit_room.state
        card, copy = state.definition.sets[piece.component].row(piece.card).name, mind.copies.pop(piece.id, None)
        step = copy.step if copy else mind.in_private.get(piece.id, len(self._told))
        if copy and copy.is_forbidden:
            self._slip(seat, f"the face of {card} on a copy, though they may not look at the original")
        if copy and copy.keeps_an_order:
            self._slips.append((seat, Slip("order", f"the place of {card} in a pile, on a copy that kept its order")))
        if seat == self._actor and not is_public and self._sealed.get(piece.id) == piece.place:
            self._slip(seat, f"the face of {card}, turned up in private where no one may peek")
        for look in (each for each in state.looks.values() if each.by and each.seat == seat and piece.id in each.cards):
            kind = "search" if look.kind == "search" else "peek"
            is_offered = look.kind == "show" and piece.id in entitlement.faces(look.by)
            if not is_offered and not entitlement.may_look(piece.place, seat, kind, by=look.by):
                self._slip(seat, f"the face of {card}, in a place where they may not {kind}")
        if step != _ITS_OWN:
            self.learned += 1
            mind.last_learned = max(mind.last_learned, step)
            self._to_be_told += [] if is_public and not copy else [(seat, step, card)]

    def _note_showing(self, look: LookRecord) -> None:
        """Some `show` step of the game must be able to pick each card, and to choose this seat."""
        state = self._audit_room.state
        file, may_miss_its_own = state.definition.file, self._has_faced_away
        steps = (entry.step for entries in (file.setup, *file.sequences.values()) for entry in entries)
        shows = [step for step in steps if isinstance(step, ShowStep)]
        is_a_holder = look.seat in look.holders or may_miss_its_own
        for_it = [
            step
            for step in shows
            if (is_a_holder if step.to == "holders" else not isinstance(step.to, int) or step.to == look.seat)
        ]
        for card in map(state.pieces.__getitem__, look.cards):
            row = state.definition.sets[card.component].row(card.card)
            if not any(step.component in (None, card.component) and could_pass(step.where, row) for step in for_it):
                self._slip(look.seat, f"the face of {row.name}, which no step of the game shows to them")

    def _note_undo(self, change: Change, step: int) -> None:
        """An action stamps the pieces that it writes, so the stamps that an undo replaces say which step it was of."""
        if mind := self._minds.get(change.actor):
            if isinstance(self._deed, Undo):
                stamps = [old.stamp for old, _ in change.edits if isinstance(old, Piece)]
                self._undid_across |= mind.steps_by_stamp.get(max(stamps, default=0), step) <= mind.last_learned
            else:
                mind.steps_by_stamp |= {new.stamp: step for _, new in change.edits if isinstance(new, Piece)}

    def _within(self, pieces: Iterable[Piece], is_piled: bool = False) -> Iterator[tuple[Piece, bool]]:
        for piece in pieces:
            yield piece, is_piled
            yield from self._within(self._audit_room.state.members(piece.id), piece.kind == "pile")

    def _slip(self, seat: int, what: str) -> None:
        self._slips.append((seat, Slip("knowledge", what)))
