"""Runs `tuckbox revisions`, and finds the history of the game that a command names."""

from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

import msgspec

from tuckbox.cli.terminal import columns, plainly, say, showing_progress
from tuckbox.exchange.importers.opening import open_game
from tuckbox.game.loading.load import ReadOptions, locate
from tuckbox.game.revisions.revision import Revision
from tuckbox.game.text.problems import GameError
from tuckbox.playtest.report.plays import PlayedRevision, played_revisions, plays_of
from tuckbox.store.contract import Store, StoreError
from tuckbox.store.history import GameHistory
from tuckbox.store.identity import lineage_at
from tuckbox.store.opening import open_store


def history_named(store: Store, source: str, reading: ReadOptions) -> GameHistory:
    """A game's history is kept after its files have broken or gone."""
    path = Path(source)
    with suppress(GameError):
        path = locate(source)
    history = GameHistory(store, lineage_at(store, path), path.resolve())
    return history if history.revisions() else GameHistory.of(store, open_game(source, reading))


def list_revisions(source: str, reading: ReadOptions, store_url: str | None, as_json: bool) -> None:
    with (
        plainly(GameError, StoreError),
        showing_progress("Reading the history"),
        closing(open_store(store_url)) as store,
    ):
        lineage, current = history_named(store, source, reading).lineage, 0
        with suppress(GameError):
            files = Revision(open_game(source, reading).definition)
            current = next((each.number for each in store.revisions(lineage) if each.id == files.id), 0)
        revisions = played_revisions(store, lineage, plays_of(store, lineage), current)
    if as_json:
        say(msgspec.json.encode({"revisions": revisions}).decode())
    elif not revisions:
        say("This game has no revisions yet. Playing, editing or exporting it makes one.")
    else:
        for line in columns(["Revision", "Date", "Plays", "Name", ""], list(map(_cells, revisions))):
            say(line)
        say("\nTo play or export one, add --revision and its number. The Studio's History tab compares and restores.")


def _cells(revision: PlayedRevision) -> list[str]:
    date = f"{datetime.fromtimestamp(revision.created_at).astimezone():%Y-%m-%d %H:%M}"
    plays = f"{revision.plays:,}" + f" ({revision.plays_by_bots:,} by bots)" * bool(revision.plays_by_bots)
    return [str(revision.number), date, plays, revision.name, "the files now" * revision.is_current]
