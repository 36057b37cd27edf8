"""Finds what each viewer can see and do in a space, by putting pieces there and letting everyone try."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from tuckbox.client.picture import TablePicture
from tuckbox.game.content.definition import PieceSet
from tuckbox.playtest.audit.audit_room import HOST, AuditRoom
from tuckbox.protocol.requests import AnyCommand, Undo
from tuckbox.protocol.views import PieceView
from tuckbox.table.actions.new_pieces import new_pieces
from tuckbox.table.model import commands
from tuckbox.table.model.draft import Actor, Draft
from tuckbox.table.model.records import OPEN_TABLE, Space
from tuckbox.table.model.refusal import Refused
from tuckbox.table.model.scene_updates import survey
from tuckbox.table.model.state import TableState
from tuckbox.table.placement.acceptance import accepts
from tuckbox.table.placement.options import PlacementOptions
from tuckbox.table.placement.put_down import put_down

EVERY_FACE = "every face"
SOME_FACES = "what is face up"
TOP_FACE = "the top face"
BACKS = "backs"
TOP_BACK = "the top back"
HOW_MANY = "how many"
NOTHING = "nothing"
FACES = (EVERY_FACE, SOME_FACES, TOP_FACE)

# Any other refusal, such as that the space is full, is about the moment and not about who asks.
_FORBIDDEN = ("no_access", "not_allowed", "unknown_piece")


class Powers(NamedTuple):
    sees: str
    can: tuple[str, ...]


class Probe:
    def __init__(self, start: TableState, spaces: Sequence[Space]) -> None:
        """`start` is changed: each of the spaces gets pieces to look at, and the table a spare to put there."""
        self._start = start
        self._spares: dict[int, int] = {}
        for space in spaces:
            if piece_set := _something_for(start, space):
                for _ in range(max(1, 2 - start.count(space.id))):
                    _add(start, piece_set, space.id)
                self._spares[space.id] = _add(start, piece_set, OPEN_TABLE)
        self._audit_room = AuditRoom(start, Random(0))

    def powers(self, space: Space) -> dict[int, Powers]:
        """Of each seat, and of a spectator."""
        viewers = [viewer for viewer in self._audit_room.guests if viewer != HOST]
        return {viewer: Powers(self._sees(space, viewer), tuple(self._can(space, viewer))) for viewer in viewers}

    def _sees(self, space: Space, viewer: int) -> str:
        picture, place, pieces = self._look(space, viewer)
        if not pieces:
            if place not in picture.spaces:
                return NOTHING
            if picture.spaces[place].listed and not self._audit_room.state.count(space.id):
                return SOME_FACES
            return NOTHING if picture.counts[place].count is None else HOW_MANY
        seen = [piece.card is not None for piece in pieces]
        if space.arrangement == "stack" and len(pieces) == 1:
            return TOP_FACE if any(seen) else TOP_BACK
        if not any(seen):
            return BACKS
        # In the open, whatever is turned down is hidden, however the pieces happen to lie now.
        return EVERY_FACE if all(seen) and picture.spaces[place].view != "public" else SOME_FACES

    def _can(self, space: Space, viewer: int) -> Iterator[str]:
        for verb in ("take", "add", "peek", "search"):
            command = self._command(verb, space, viewer)
            if command and self._is_allowed(viewer, command):
                yield verb

    def _command(self, verb: str, space: Space, viewer: int) -> AnyCommand | None:
        """Made just before it is tried, since the try before may have ended some handles."""
        picture, place, pieces = self._look(space, viewer)
        if verb == "take":
            return commands.TakeOut(place)
        if verb == "add":
            spare = self._audit_room.ledger.pictures.view_of(self._spares.get(space.id, 0), picture.seat)
            return commands.Send((spare.id,), place) if spare else None
        if verb == "peek":
            has_backs = pieces and self._sees(space, viewer) != EVERY_FACE
            return commands.Peek((pieces[0].id,)) if has_backs else None
        return commands.Search(place) if self._audit_room.state.count(space.id) else None

    def _is_allowed(self, viewer: int, command: AnyCommand) -> bool:
        if refusal := self._audit_room.attempt(viewer, command):
            return refusal.code not in _FORBIDDEN
        looked = isinstance(command, commands.Peek | commands.Search)
        if self._audit_room.attempt(viewer, commands.EndLook(viewer, viewer) if looked else Undo()):
            self._audit_room = AuditRoom(self._start, Random(0), self._audit_room.ledger.gallery)
        return True

    def _look(self, space: Space, viewer: int) -> tuple[TablePicture, int, list[PieceView]]:
        """The viewer's picture, their id for the space (0 if they have none), and the pieces that they see in it."""
        picture, ledger = self._audit_room.guests[viewer].picture, self._audit_room.ledger
        known = not space.bearer or ledger.pictures.view_of(space.bearer, picture.seat)
        place = ledger.handles.of_place(space.id, picture.seat) if known else 0
        return picture, place, [p for p in picture.pieces.values() if place and p.space == place and not p.count]


def _something_for(state: TableState, space: Space) -> PieceSet | None:
    """Prefers more of what is in the space already, and otherwise something with a face to hide."""
    there, own = state.tally(space.id), state.definition.own_sets
    taken = (each for each in state.definition.sets.values() if accepts(space, each))
    return max(
        taken, key=lambda each: (each.name in there, each.name in own, bool(each.cards), each.two_sided), default=None
    )


def _add(state: TableState, piece_set: PieceSet, place: int) -> int:
    """It comes face up, as a played card does, for the space to turn as it will. Returns 0 if there is no room."""
    draft = Draft(state, Actor(), Random(0))
    try:
        with draft:
            [piece] = new_pieces(draft, piece_set, [next(iter(piece_set.cards), "")])
            put_down(draft, [draft.update(piece, face_up=True)], place, PlacementOptions(played=True))
    except Refused:
        return 0
    survey(state)
    return piece.id
