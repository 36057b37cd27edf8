"""Records which links the owner has approved for a game. That is kept in the data folder, where no game can write."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec
from filelock import FileLock

from tuckbox.game.loading.lineage import id_in, place_at
from tuckbox.store.opening import data_folder
from tuckbox.studio.files.refusals import NotSaved


class ApprovedLink(msgspec.Struct):
    is_public: bool = False
    """It has led to the open internet, so it may never lead to a private address."""
    fetched_at: float = 0
    tried_at: float = 0
    problem: str = ""
    """Why the last try failed."""
    digests: tuple[str, ...] = ()
    """Of the last few replies. A copy that is none of them has been edited."""


class LinkNotes(msgspec.Struct):
    format: int = 1
    keep_fresh: bool = False
    links: dict[str, ApprovedLink] = {}
    """By the digest of the link."""

    def of(self, link: str) -> ApprovedLink | None:
        return self.links.get(digest_of(link.strip().encode()))

    def approve(self, link: str) -> ApprovedLink:
        return self.links.setdefault(digest_of(link.strip().encode()), ApprovedLink())


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def notes_of(folder: Path) -> LinkNotes:
    """Notes that cannot be read approve nothing."""
    for file in _files(folder):
        with suppress(OSError, msgspec.DecodeError):
            return msgspec.json.decode(file.read_bytes(), type=LinkNotes)
    return LinkNotes()


@contextmanager
def changing_notes(folder: Path) -> Iterator[LinkNotes]:
    """Other threads and programs wait meanwhile."""
    file, *earlier = _files(folder)
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(file.with_suffix(".lock")):
            yield (notes := notes_of(folder))
            file.with_suffix(".new").write_bytes(msgspec.json.encode(notes))
            file.with_suffix(".new").replace(file)
            for each in earlier:
                each.unlink(missing_ok=True)
    except OSError as error:
        raise NotSaved(f"The notes on this game's links cannot be kept in {file.parent}: {error.strerror}.") from None


def _files(folder: Path) -> list[Path]:
    """By the game's id, which follows it when it moves, or by its place until it has one."""
    names = filter(None, (id_in(folder), digest_of(place_at(folder).encode())))
    return [data_folder() / "linked" / f"{name}.json" for name in names]
