"""Loads a game and starts it in this process, or joins a table on a server."""

import os
import warnings
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from random import Random, SystemRandom

from tuckbox.client.recording import Recording
from tuckbox.client.seat import Seat
from tuckbox.client.table import Table
from tuckbox.exchange.importers.opening import open_game
from tuckbox.game.content.definition import FieldValue, LoadedGame
from tuckbox.game.loading.configurations import configured
from tuckbox.game.loading.load import ReadOptions
from tuckbox.game.revisions.revision import revision_of
from tuckbox.room.ledger import Ledger
from tuckbox.room.membership import one_line


@dataclass(frozen=True, kw_only=True)
class Card:
    """One row of a catalogue."""

    key: str
    name: str
    count: int
    component: str
    fields: Mapping[str, FieldValue] = field(hash=False)


class Game:
    """Made by `load`."""

    def __init__(self, loaded: LoadedGame) -> None:
        self._loaded = loaded
        # While it is held, its tables share it.
        self._revision = revision_of(loaded.definition)

    @property
    def name(self) -> str:
        return self._loaded.definition.file.name

    @cached_property
    def cards(self) -> list[Card]:
        return [
            Card(key=row.key, name=row.name, count=row.count, component=component, fields=dict(row.fields))
            for component, card_set in self._loaded.definition.own_sets.items()
            for row in card_set.cards.values()
        ]

    def start(
        self,
        players: int | None = None,
        variant: str | None = None,
        seed: int | None = None,
        *,
        configuration: str | None = None,
        report: bool | str = False,
    ) -> Table:
        """The same seed and the same actions give the same game. Raises `GameError` if it cannot be set up.

        What a configuration has and the game no longer does is left out, with a `UserWarning` for each.
        With `report`, each game that the host ends is kept for the report: in the usual store, or in the one named.
        """
        random = SystemRandom() if seed is None else Random(seed)
        game = self._loaded if configuration is None else configured(self._loaded, configuration)
        for left_out in () if configuration is None else game.warnings:
            warnings.warn(str(left_out), stacklevel=2)
        ledger = Ledger.begin(game, players, variant, random)
        store = report if isinstance(report, str) else os.environ.get("TUCKBOX_STORE")
        return Table(ledger, random, Recording(game, ledger.in_play, store) if report else None)


def load(
    game: str | os.PathLike[str],
    *,
    encoding: str | None = None,
    separator: str | None = None,
    header_row: int | None = None,
    name_column: str | None = None,
    count_column: str | None = None,
    worksheet: str | None = None,
    hidden_rows: str | None = None,
) -> Game:
    """A game folder, an archive, an example's name, or anything that can be imported. Options are for spreadsheets.

    Raises `GameError`, with the file, place and cause of each problem.
    """
    options = ReadOptions(
        encoding=encoding, separator=separator, header_row=header_row,
        name_column=name_column, count_column=count_column, worksheet=worksheet, hidden_rows=hidden_rows,
        style="keyword",
    )  # fmt: skip
    return Game(open_game(game, options))


def connect(invite: str, seat: int | None = None, name: str = "Bot", record: bool = False) -> Seat:
    """Join a running table by its link: in a free seat, or else to watch.

    Raises `Refused` for a bad link or a taken seat, and `ConnectionError` if the server cannot be reached.
    """
    from tuckbox.client.remote import RemoteSession

    if not one_line(name):
        raise ValueError("Give this player a name that the others will see.")
    return Seat(RemoteSession(invite, name, seat or 0, record))
