"""Summarises a game for the lobby. It is worked out again only when the game's files have changed."""

import os
import posixpath
from contextlib import suppress
from itertools import islice
from pathlib import Path

from msgspec import Struct, json

from tuckbox.faces.pictures.cache import READY_MADE
from tuckbox.file_stamps import stamp_of
from tuckbox.folder_walk import entries_in
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.loading.configurations import configuration_files, from_file
from tuckbox.game.loading.game_files import files_of
from tuckbox.game.loading.load import EXAMPLES, game_file_in, load_game
from tuckbox.game.revisions.revision import Revision
from tuckbox.game.text.characters import storable
from tuckbox.game.text.problems import GameError, problems_of
from tuckbox.studio.files.game_file import settings_in
from tuckbox.studio.library.listing import Listing, listing_of

_WATCHED = ("", "data", "configurations")
_MOST_WATCHED = 500


class VariantSummary(Struct):
    key: str
    name: str
    description: str


class ConfigurationSummary(Struct, rename="camel"):
    file: str
    name: str
    players: int = 0
    variant: str = ""
    left_out: list[str] = []
    broken: list[str] = []


class Summary(Struct, rename="camel", kw_only=True):
    title: str
    version: str
    changed_at: float
    content: str = ""
    """The id of the revision that its files make."""
    min_players: int = 1
    max_players: int = 1
    players: int = 1
    variants: list[VariantSummary] = []
    configurations: list[ConfigurationSummary] = []
    broken: list[str] = []
    """Why it does not load."""


class Summaries:
    def __init__(self) -> None:
        self._known: dict[Path, tuple[Summary, list[str]]] = {}
        """Each with the files that its game reads, which may lie in any folder."""

    def of(self, folder: Path) -> Summary:
        if folder.parent == EXAMPLES and (ready := ready_made_summary(folder)).is_file():
            return json.decode(ready.read_bytes(), type=Summary)
        known, used = self._known.get(folder, (None, []))
        stamps = _stamps(folder, used)
        version = f"{hash(tuple(stamps.items())):x}"
        if known is None or known.version != version:
            changed_at = max((each.modified for each in stamps.values()), default=0) / 1e9
            known, now_used = _summary(folder, version, changed_at)
            self._known[folder] = known, now_used or used
        return known


def ready_made_summary(example: Path) -> Path:
    """Loading all the examples would keep the first visit to the lobby waiting."""
    return READY_MADE / f"{example.name}.json"


def summary_of_an_example(example: Path) -> bytes:
    return json.encode(_summary(example, "", 0)[0])


def _stamps(folder: Path, used: list[str]) -> Listing:
    stamps = listing_of(folder, (each for each in used if posixpath.dirname(each) not in _WATCHED))
    for path in islice((path for place in _WATCHED for path in entries_in(folder / place)), _MOST_WATCHED):
        with suppress(OSError):
            if not path.name.startswith(".") and path.is_file() and (stamp := stamp_of(path)):
                stamps[os.fspath(path)] = stamp
    return stamps


def _summary(folder: Path, version: str, changed_at: float) -> tuple[Summary, list[str]]:
    try:
        game = load_game(folder)
    except GameError as error:
        broken = list(map(str, problems_of(error)))
        return Summary(title=title_of_a_broken_game(folder), version=version, changed_at=changed_at, broken=broken), []
    file = game.definition.file
    summary = Summary(
        title=file.name,
        version=version,
        changed_at=changed_at,
        content=Revision(game.definition).id,
        min_players=file.players.min,
        max_players=file.players.max,
        players=file.players.usual,
        variants=[VariantSummary(key, each.name or key, each.description) for key, each in file.variants.items()],
        configurations=[_configuration(game, each) for each in configuration_files(game)],
    )
    return summary, files_of(game)


def title_of_a_broken_game(folder: Path) -> str:
    with suppress(GameError, OSError):
        file = game_file_in(folder)
        if isinstance(name := (settings_in(file.name, file.read_bytes()) or {}).get("name"), str) and name.strip():
            return name
    return storable(folder.name)


def _configuration(game: LoadedGame, file: str) -> ConfigurationSummary:
    path = Path(storable(file))
    try:
        found = from_file(game, file)
    except GameError as error:
        return ConfigurationSummary(path.name, path.stem, broken=list(map(str, problems_of(error))))
    saved, players = found.definition.configuration, game.definition.file.players
    assert saved
    seats, left_out = min(max(saved.players, players.min), players.max), [each.message for each in found.warnings]
    return ConfigurationSummary(path.name, saved.name, seats, saved.variant or "", left_out)
