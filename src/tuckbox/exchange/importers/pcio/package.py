"""Opens a PlayingCards.io room's zip file. Members are read one by one, and never unpacked under their own names."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tuckbox.exchange.importers.tabletop.records import WIDGETS, Unfit, parsed, require_small
from tuckbox.game.content.rasters import MAX_PICTURE_BYTES
from tuckbox.game.loading.archives import MAX_FILES, MAX_UNPACKED_BYTES

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError, OSError)


class Package:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        entries = {each.filename.replace("\\", "/"): each for each in archive.infolist() if not each.is_dir()}
        if len(entries) > MAX_FILES:
            raise Unfit(f"It holds {len(entries):,} files, and the limit is {MAX_FILES:,}.")
        if (size := sum(entry.file_size for entry in entries.values())) > MAX_UNPACKED_BYTES:
            raise Unfit(f"It unpacks to {size / 2**20:,.0f} MiB, and the limit is {MAX_UNPACKED_BYTES // 2**20:,} MiB.")
        # Someone who unpacks a room and zips it again often puts it in a folder.
        widgets = min((name for name in entries if name.rpartition("/")[2] == WIDGETS), key=len, default=None)
        if widgets is None:
            raise Unfit(f"There is no {WIDGETS} in it, so it is not a room.")
        self._entries = {name.removeprefix(widgets.removesuffix(WIDGETS)): each for name, each in entries.items()}
        self.assets = sum(name.startswith("userassets/") for name in self._entries)

    def widgets(self) -> list[object]:
        require_small(self._entries[WIDGETS].file_size, WIDGETS)
        content = self._read(self._entries[WIDGETS])
        if content is None:
            raise Unfit(f"Its {WIDGETS} is damaged, has a password, or is compressed in an unusual way.")
        widgets = parsed(content, WIDGETS)
        if not isinstance(widgets, list):
            raise Unfit(f"Its {WIDGETS} is not a list of widgets.")
        return widgets

    def asset(self, name: str) -> bytes | None:
        entry = self._entries.get(name)
        return self._read(entry) if entry and entry.file_size <= MAX_PICTURE_BYTES else None

    def _read(self, entry: zipfile.ZipInfo) -> bytes | None:
        # The other methods can fill the memory before any size is checked.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            return None
        try:
            with self._archive.open(entry) as member:
                return member.read(entry.file_size)
        except _DAMAGE:
            return None


@contextmanager
def opened(path: Path) -> Iterator[Package]:
    try:
        archive = zipfile.ZipFile(path)
    except _DAMAGE:
        raise Unfit("This is not a whole zip file. It may be damaged, or only partly downloaded.") from None
    with archive:
        yield Package(archive)
