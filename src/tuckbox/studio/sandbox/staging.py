"""Sets up unsaved settings as a table, and remembers which setting each space and piece comes from."""

from dataclasses import dataclass
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tuckbox.game.checks.spaces import declared_spaces
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.revisions.revision import Revision
from tuckbox.game.schema.game_file import GameFile
from tuckbox.game.schema.space_layouts import spelled_out
from tuckbox.game.schema.space_settings import SpaceSettings
from tuckbox.game.text.document import Place
from tuckbox.geometry.pose import Pose
from tuckbox.room.ledger import Ledger, Snapshot
from tuckbox.room.membership import Membership, Person, hash_token
from tuckbox.sight.audience import audience_of
from tuckbox.studio.files.game_file import Settings, value_at
from tuckbox.table.lifecycle.setup import set_up
from tuckbox.table.model.draft import Actor
from tuckbox.table.model.poses import frame_of
from tuckbox.table.model.records import Piece, Space
from tuckbox.table.model.state import TableState

DESIGNER_TOKEN = "the designer, in this process"
SEAT = 1
"""The file places each seat's spaces as this seat has them."""
AUDIENCE = audience_of(SEAT, True)


@dataclass(frozen=True)
class PieceSource:
    """Where a piece comes from."""

    made_by: Place
    put_by: Place
    """The step that last moved it."""


class SetupChoice(Struct, kw_only=True):
    """Which of a game's tables."""

    players: int | None = None
    variant: str | None = None

    def within(self, game: GameFile) -> tuple[int, str | None]:
        """The game may have been changed since the choice was made."""
        players = min(max(self.players or game.players.usual, game.players.min), game.players.max)
        return players, self.variant if self.variant in game.variants else None


class Staging:
    def __init__(self, settings: Settings, game: LoadedGame, showing: SetupChoice) -> None:
        """The same settings always give the same table, with the same ids. Raises `GameError`."""
        self.settings, self.game = settings, game
        players, self.variant = showing.within(game.definition.file)
        self.sources: dict[int, PieceSource] = {}
        self._places: dict[int, int] = {}
        self.random = Random(0)
        state = set_up(game, players, self.variant, self.random, self._note_step)
        # A game's annotations are locked in play, but here they can be dragged.
        records = [
            replace(each, locked=False) if isinstance(each, Piece) and each.kind == "annotation" else each
            for each in state.records.values()
        ]
        designer = Person(1, "Seat 1", hash_token(DESIGNER_TOKEN), host=True)
        membership = Membership("", "", {1: designer}, {SEAT: 1}, all_seeing=True)
        # With one secret, a picture keeps its token, and the browser fetches it once.
        self.ledger = Ledger(Revision(game.definition), Snapshot(bytes(32), records, state.marks, membership))
        self.state = self.ledger.state
        self.actor = Actor(
            SEAT,
            host=True,
            find=lambda handle: self.ledger.pictures.find(handle, AUDIENCE),
            find_space=lambda handle: self.ledger.pictures.find_space(handle, AUDIENCE),
        )
        self._declared = self._declarations()

    def declaration_of(self, space: Space) -> Place | None:
        """None for a player area, which no entry declares."""
        return self._declared.get(space.name, (None, None))[0]

    def frame_around(self, space: Space) -> Pose:
        """What its declared `at` counts from, for this copy of it."""
        own = self._declared[space.name][1]
        return frame_of(self.state, space).to_table(own.to_local(Pose(0, 0)))

    def as_played(self, declared: dict[str, Any]) -> dict[str, Any]:
        """A space's entry, with this table's variant written over it."""
        merged = declared | (value_at(declared, ("variants", self.variant or "")) or {})
        return {key: value for key, value in merged.items() if value is not None}

    def _declarations(self) -> dict[str, tuple[Place, Pose]]:
        """By the name that each has on the table."""
        found: dict[str, tuple[Place, Pose]] = {}
        for place, _ in declared_spaces(GameFile.model_validate(self.settings)):
            played = SpaceSettings.model_validate(self.as_played(value_at(self.settings, place)))
            found |= {name: (place, each.pose) for name, each in spelled_out(str(place[-1]), played).items()}
        return found

    def _note_step(self, state: TableState, step: Place) -> None:
        for piece in state.pieces.values():
            if self._places.get(piece.id) != piece.place:
                self._places[piece.id] = piece.place
                known = self.sources.get(piece.id)
                self.sources[piece.id] = PieceSource(known.made_by if known else step, step)
