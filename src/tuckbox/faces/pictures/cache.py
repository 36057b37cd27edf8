"""Keeps the tiles that have been drawn on disk, by content. Any of it may be deleted at any time."""

import os
import secrets
import zipfile
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from tuckbox.faces.pictures.levels import Batch, Tile

MOST_BYTES = 2_000_000_000
BYTES_BESIDE_A_TILE = 120
"""At most, for its entry in a batch's file."""
READY_MADE = Path(__file__).with_name("ready_made")
"""The examples' tiles, and what the lobby shows of them. `make generate` writes it."""

_VERSION = 1
"""Raise it when tiles are drawn differently."""


def file_name(batch: Batch) -> str:
    digest, width, height = batch.picture
    return f"{digest}-{width}x{height}-{batch.levels[0]}.{_VERSION}.zip"


def write_batch(file: Path, tiles: Mapping[Tile, bytes]) -> None:
    with zipfile.ZipFile(file, "w") as archive:
        for tile, content in tiles.items():
            archive.writestr(zipfile.ZipInfo(tile.name), content)


class TileCache:
    """Every method uses the disk. Reading changes nothing, so what is kept never depends on what was looked at."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def read(self, batch: Batch, tile: Tile) -> bytes | None:
        for folder in (READY_MADE, self._folder):
            try:
                with zipfile.ZipFile(folder / file_name(batch)) as archive:
                    return archive.read(tile.name)
            except OSError:
                continue
            except (zipfile.BadZipFile, KeyError, EOFError):
                # A power cut can leave a file half written.
                self._remove(self._folder / file_name(batch))
        return None

    def renew(self, batch: Batch) -> int | None:
        """Marks it as lately needed. Gives the bytes that it takes of the limit, or None if it is not there."""
        if (READY_MADE / file_name(batch)).is_file():
            return 0
        with suppress(OSError):
            os.utime(file := self._folder / file_name(batch))
            return file.stat().st_size
        return None

    def keep(self, batch: Batch, tiles: Mapping[Tile, bytes]) -> int:
        """Gives its size. After an `OSError`, nothing of it is left."""
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        scratch = self._folder / f"{secrets.token_hex(8)}.part"
        try:
            write_batch(scratch, tiles)
            return scratch.replace(self._folder / file_name(batch)).stat().st_size
        finally:
            self._remove(scratch)

    def make_room(self, for_bytes: int) -> int:
        """Removes what was needed longest ago. Gives how many more bytes then fit."""
        files = []
        for file in self._files():
            with suppress(OSError):
                files.append((file.stat(), file))
        free = MOST_BYTES - sum(found.st_size for found, _ in files)
        for found, file in sorted(files, key=lambda each: each[0].st_mtime_ns):
            if free >= for_bytes:
                break
            self._remove(file)
            free += found.st_size
        return free

    def forget(self, digests: Collection[str]) -> None:
        for file in self._files():
            if file.name.partition("-")[0] in digests:
                self._remove(file)

    def _files(self) -> list[Path]:
        return [*self._folder.glob("*.zip"), *self._folder.glob("*.part")]

    def _remove(self, file: Path) -> None:
        with suppress(OSError):
            file.unlink()
