"""Records a game's revisions with their pictures and fonts, and brings one back without the game's files."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from tuckbox.game.content.definition import Definition, LoadedGame
from tuckbox.game.loading.lineage import pictures_and_fonts
from tuckbox.game.revisions.revision import Revision, stored_revision
from tuckbox.game.text.paths import ForbiddenPath, GameFolder
from tuckbox.game.text.problems import GameError, Problem
from tuckbox.sheets.card_sheet import shortened
from tuckbox.store.contract import Store, StoredRevision
from tuckbox.store.identity import lineage_of

_MOST_LISTED = 20
_MOST_LOST = 5


@dataclass(frozen=True)
class GameHistory:
    """Every method may block."""

    store: Store
    lineage: str
    path: Path
    """The game's own file or folder, which may have broken or gone."""

    @classmethod
    def of(cls, store: Store, game: LoadedGame) -> "GameHistory":
        return cls(store, lineage_of(store, game), game.archive or game.folder / game.file)

    def revisions(self) -> list[StoredRevision]:
        return self.store.revisions(self.lineage)

    def record(self, game: LoadedGame) -> int:
        """Gives its number, which is an old one if the game has been just like this before."""
        if game.revision:
            return game.revision
        revision = Revision(game.definition)
        blobs = {**pictures_and_fonts(game), revision.digest: revision.read}
        with self.store.holding(blobs), self.store.adding(blobs):
            return self.store.note_revision(self.lineage, revision.id, revision.digest).number

    def called(self, wanted: str) -> StoredRevision:
        """By its number, or else the latest of that name."""
        known, wanted = self.revisions(), wanted.strip()
        named = (each for each in reversed(known) if each.name and each.name.casefold() == wanted.casefold())
        for found in (*(each for each in known if str(each.number) == wanted), *named):
            return found
        labels = [each.label for each in known[-_MOST_LISTED:]]
        earlier = [f"{known[0].number} to {each.number}" for each in known[:-_MOST_LISTED][-1:]]
        listed = f"It has {', '.join(earlier + labels)}." if known else "Playing, editing or exporting it makes one."
        message = f"The game has no revision `{shortened(wanted)}`. {listed}"
        raise GameError([Problem(self.path.name, None, message)])

    def definition(self, revision: StoredRevision) -> Definition:
        """A revision that was first met at a saved table was stored with that table, which is no part of it."""
        definition = stored_revision(self.store.blob(revision.digest) or b"").definition
        return definition.model_copy(update={"configuration": None}) if definition.configuration else definition

    def file(self, path: str, digest: str) -> bytes | None:
        """A picture or font. An export once stored none, so the game's own is taken if it is still the same."""
        if (stored := self.store.blob(digest)) is not None:
            return stored
        folder = GameFolder(self.path if self.path.is_dir() else self.path.parent)
        with suppress(OSError, ForbiddenPath):
            content = (folder.root / found).read_bytes() if (found := folder.find(path)) else b""
            if hashlib.sha256(content).hexdigest() == digest:
                self.store.keep({digest: lambda: content})
                return content
        return None

    def game(self, wanted: str) -> LoadedGame:
        """A revision, with its pictures and fonts in a folder that lasts for as long as the result is kept."""
        revision, scratch = self.called(wanted), TemporaryDirectory(prefix="tuckbox-")
        definition, folder, called = (
            self.definition(revision),
            Path(scratch.name).resolve(),
            f"Revision {revision.label}",
        )
        digests = {path: art.digest for path, art in definition.art.items()}
        lost = []
        try:
            for path, digest in (digests | {font.path: font.digest for font in definition.fonts}).items():
                if (content := self.file(path, digest)) is None:
                    lost.append(path)
                    content = _stand_in(definition, path)
                if (target := (folder / path).resolve()).is_relative_to(folder):
                    target.parent.mkdir(parents=True, exist_ok=True)
                    target.write_bytes(content)
        except OSError as error:
            raise GameError([Problem(called, None, f"Its pictures cannot be unpacked: {error.strerror}.")]) from None
        game = LoadedGame(definition, folder, called, (None,) * len(definition.file.setup), unpacked=scratch)
        warnings = (_loss(called, lost),) if lost else ()
        return replace(game, revision=revision.number, lost_files=frozenset(lost), warnings=warnings)


def _loss(called: str, paths: list[str]) -> Problem:
    named = ", ".join(f"`{shortened(path)}`" for path in paths[:_MOST_LOST])
    more = f" and {len(paths) - _MOST_LOST:,} more" if len(paths) > _MOST_LOST else ""
    return Problem(called, None, f"These were not stored, and have changed since, so they are blank: {named}{more}.")


def _stand_in(definition: Definition, path: str) -> bytes:
    """A picture has the lost one's shape, by which its card is laid out."""
    from io import BytesIO

    from PIL import Image

    if (art := definition.art.get(path)) is None:
        return b""
    if path.lower().endswith(".svg"):
        return f'<svg xmlns="http://www.w3.org/2000/svg" width="{art.width}" height="{art.height}"/>'.encode()
    Image.new("L", (round(art.width), round(art.height)), "lightgray").save(picture := BytesIO(), "PNG")
    return picture.getvalue()
