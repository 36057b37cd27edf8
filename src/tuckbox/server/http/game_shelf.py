"""Finds the games that a server offers by their ids: the examples, and the owner's own."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.loading.load import EXAMPLES, example_names
from tuckbox.game.revisions.revision import revision_of
from tuckbox.game.text.problems import GameError
from tuckbox.server.http.errors import BadRequest
from tuckbox.store.contract import Store, StoreError
from tuckbox.store.history import GameHistory
from tuckbox.store.identity import lineage_at, lineage_of
from tuckbox.store.pages import page_of, withdraw
from tuckbox.studio.library.games import Library, id_of
from tuckbox.studio.library.opening import game_or_stand_in
from tuckbox.studio.library.recent import RecentGames
from tuckbox.studio.library.summaries import Summaries, Summary


class GameShelf:
    """Every method reads the disk."""

    def __init__(self, library: Library, store: Store, named: LoadedGame | None = None) -> None:
        """The game that the command named is there even if the library cannot list it."""
        self.library, self._store = library, store
        self._named = {id_of(named.folder): named.folder / named.file} if named else {}
        self._summaries, self._recent = Summaries(), RecentGames()

    def examples(self) -> dict[str, Path]:
        return {name: EXAMPLES / name for name in example_names()}

    def folder(self, game: str) -> Path:
        return self.examples().get(game) or self.own_folder(game)

    def own_folder(self, game: str) -> Path:
        if folder := self.library.folders().get(game):
            return folder
        raise BadRequest("That is not one of your games. It may have been moved or deleted.", 404)

    def path(self, game: str) -> Path:
        return self._named.get(game) or self.folder(game)

    def lineage(self, game: str) -> str:
        return lineage_at(self._store, self.path(game))

    def own_path(self, game: str) -> Path:
        return self._named.get(game) or self.own_folder(game)

    def own_lineage(self, game: str) -> str:
        return lineage_at(self._store, self.own_path(game))

    def history(self, game: str) -> GameHistory:
        return GameHistory(self._store, self.lineage(game), self.path(game).resolve())

    def load(self, game: str, revision: str | None = None) -> LoadedGame:
        """As its files are, or else as that revision of it."""
        return self._recent.load(self.path(game)) if revision is None else self.history(game).game(revision)

    def load_own(self, game: str) -> LoadedGame:
        """For editing, so one that does not load has a stand-in."""
        return game_or_stand_in(self.own_path(game))[0]

    def summary(self, folder: Path) -> Summary:
        return self._summaries.of(folder)

    def has_changed_since(self, game: str, revision: int) -> bool:
        """A game that does not load has nothing newer to offer."""
        with suppress(BadRequest, GameError, OSError):
            is_a_folder = game not in self._named
            now = self.summary(self.folder(game)).content if is_a_folder else revision_of(self.load(game).definition).id
            return now not in ("", self.history(game).called(str(revision)).id)
        return False

    def titles(self) -> dict[str, str]:
        """Gives the present name of each of the owner's games that loads, by its lineage."""
        titles = {}
        for folder in self.library.folders().values():
            # Meeting a game may be written down, and a full disk must not close the lobby.
            with suppress(StoreError):
                if not (summary := self.summary(folder)).broken:
                    titles[lineage_at(self._store, folder)] = summary.title
        return titles

    def ids(self) -> dict[str, str]:
        """Gives the id of each of the owner's games and of each example, by its lineage."""
        ids = {}
        for game in (*self.examples(), *self.library.folders(), *self._named):
            with suppress(StoreError, BadRequest):
                ids[self.lineage(game)] = game
        return ids

    def add(self, name: str, original: LoadedGame | None) -> LoadedGame:
        """A name that one of the owner's games has already gets a number."""
        taken = {self.summary(folder).title for folder in self.library.folders().values()}
        names = (name if number == 1 else f"{name} {number}" for number in count(1))
        game = self.library.add(next(each for each in names if each not in taken), original)
        # A game that was removed by hand may have had this folder, a history and an editor.
        lineage_of(self._store, game, is_new=True)
        return game

    def delete(self, game: str) -> str:
        """Returns the id to restore it by."""
        folder, lineage = self.own_folder(game), self.own_lineage(game)
        deleted = self.library.delete(folder, self.summary(folder).title)
        self._store.withdraw_editor_key(lineage)
        if page := page_of(self._store, lineage):
            withdraw(self._store, page.key)
        self._store.set_fact("webhook", lineage, None)
        return deleted
