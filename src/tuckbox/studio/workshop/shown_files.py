"""Remembers the pictures and fonts that the Studio has named to its page. A token can fetch nothing else."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tuckbox.faces.pictures.levels import ScreenPicture, screen_picture
from tuckbox.game.content.measured_pictures import MeasuredPictures
from tuckbox.game.content.rasters import UnusablePicture
from tuckbox.game.content.svg_files import picture_content
from tuckbox.game.text.paths import GameFolder
from tuckbox.sight.gallery import Gallery


class GalleryFiles(NamedTuple):
    paths_by_digest: dict[str, str]
    pictures: dict[str, ScreenPicture]
    font_digests: dict[str, str]

    @classmethod
    def of(cls, gallery: Gallery) -> "GalleryFiles":
        return cls(gallery.paths_by_digest(), gallery.pictures, gallery.font_digests)


class ShownFiles:
    def __init__(self) -> None:
        self.pictures: dict[str, ScreenPicture] = {}
        """By token."""
        self.font_digests: dict[str, str] = {}
        self.latest: list[ScreenPicture] = []
        """Those of the game as it was last shown."""
        self._files: dict[str, tuple[Path, str]] = {}
        """By digest: a game's folder, and a path in it."""
        self._stored: dict[str, Callable[[], bytes | None]] = {}

    def note(self, folder: Path, gallery: Gallery) -> None:
        self._files |= {digest: (folder, path) for digest, path in gallery.paths_by_digest().items()}
        self.pictures |= gallery.pictures
        self.font_digests |= gallery.font_digests
        self.latest = list(gallery.pictures.values())

    def note_stored(self, gallery: GalleryFiles, read: Callable[[str, str], bytes | None]) -> None:
        """Those of a revision, which the folder may no longer have. `read` takes a path and a digest."""
        self._stored |= {digest: partial(read, path, digest) for digest, path in gallery.paths_by_digest.items()}
        self.pictures |= gallery.pictures
        self.font_digests |= gallery.font_digests

    def picture_in(self, folder: Path, file: Path) -> ScreenPicture | None:
        """For one that the game need not use yet."""
        path = file.relative_to(folder).as_posix()
        measured = MeasuredPictures(GameFolder(folder)).of([path])[path]
        if measured.fault:
            return None
        art = measured.art
        self._files[art.digest] = folder, path
        return next((each for each in self.latest if each.digest == art.digest), screen_picture(file.name, art))

    def original(self, digest: str) -> bytes | None:
        if digest in self._stored:
            return self._stored[digest]()
        try:
            return picture_content(*self._files[digest])
        except (KeyError, UnusablePicture):
            return None
