"""Opens an archive, or a game folder that someone zipped. All of it is checked before anything is written."""

import json
import os
import re
import shutil
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import takewhile
from pathlib import Path, PureWindowsPath

from tuckbox.game.text.paths import is_reserved
from tuckbox.game.text.problems import GameError, Problem
from tuckbox.sheets.card_sheet import shortened

ARCHIVE_FORMAT = 1
MANIFEST = "tuckbox-archive.json"
MAX_UNPACKED_BYTES = 2**30
MAX_FILES = 20_000

_GAME_FILES = ("game.yaml", "game.yml")
_LITTER = ("__macosx", "thumbs.db", "desktop.ini")
_DEEPEST = 20
_ENCRYPTED, _IN_UTF8 = 0x1, 0x800

Parts = tuple[str, ...]


class _Unfit(Exception):
    """The text is a sentence about the archive."""


def is_archive(path: Path) -> bool:
    """A workbook is a zip file too, but holds no game."""
    if path.suffix.lower() == ".zip":
        return True
    with suppress(OSError, ValueError, NotImplementedError, zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        return any(_parts(entry)[-1:] == (name,) for entry in archive.infolist() for name in (MANIFEST, *_GAME_FILES))
    return False


def is_plain_zip(path: Path) -> bool:
    """Whether it is a whole zip file of other things than a game of ours."""
    with suppress(OSError, ValueError, NotImplementedError, zipfile.BadZipFile):
        if path.suffix.lower() in (".zip", ".ttsmod"):
            with zipfile.ZipFile(path) as archive:
                names = (name.lower() for entry in archive.infolist() for name in _parts(entry)[-1:])
                return {MANIFEST, *_GAME_FILES}.isdisjoint(names)
    return False


def check_archive(path: Path, called: str) -> None:
    with _opened(path, called) as archive:
        _contents(archive)


def unpack(path: Path, folder: Path, is_a_game: bool = True) -> None:
    """Into a folder that is not there yet. If it fails, the folder is not there afterwards either."""
    with _opened(path, path.name) as archive:
        contents = _contents(archive, is_a_game)
        folder.mkdir()
        try:
            for parts, entry in contents.items():
                target = folder.joinpath(*parts)
                target.parent.mkdir(parents=True, exist_ok=True)
                # The reader stops at the size that the entry declares, so the limit holds even if that is a lie.
                with archive.open(entry) as packed, target.open("xb") as unpacked:
                    shutil.copyfileobj(packed, unpacked)
        except BaseException:
            shutil.rmtree(folder, ignore_errors=True)
            raise


@contextmanager
def _opened(path: Path, called: str) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(path) as archive:
            yield archive
    except _Unfit as unfit:
        raise GameError([Problem(called, None, str(unfit))]) from None
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError):
        message = "This is not a whole zip file. It may be damaged, or only partly downloaded."
        raise GameError([Problem(called, None, message)]) from None
    except OSError as error:
        raise GameError([Problem(called, None, f"This cannot be unpacked: {error.strerror or error}.")]) from None


def _contents(archive: zipfile.ZipFile, is_a_game: bool = True) -> dict[Parts, zipfile.ZipInfo]:
    """The game's files, by their paths from its folder."""
    entries = [(_safe_parts(entry), entry) for entry in archive.infolist()]
    files = [(parts, entry) for parts, entry in entries if not _is_folder(entry) and not any(map(is_litter, parts))]
    for parts, entry in files:
        if parts == (MANIFEST,):
            _require_readable(entry, parts)
            with archive.open(entry) as manifest:
                _require_known_format(manifest.read(10_000))
    root = (_root if is_a_game else _common_folder)([parts for parts, _ in files])
    inside = [(parts[len(root) :], entry) for parts, entry in files if parts[: len(root)] == root]
    inside = [(parts, entry) for parts, entry in inside if parts != (MANIFEST,)]
    if len(inside) > MAX_FILES:
        raise _Unfit(f"It holds {len(inside):,} files, and the limit is {MAX_FILES:,}.")
    if (size := sum(entry.file_size for _, entry in inside)) > MAX_UNPACKED_BYTES:
        raise _Unfit(f"It unpacks to {size / 2**20:,.0f} MiB, and the limit is {MAX_UNPACKED_BYTES // 2**20:,} MiB.")
    _require_distinct([parts for parts, _ in inside])
    for parts, entry in inside:
        _require_readable(entry, parts)
    return dict(inside)


def is_litter(name: str) -> bool:
    """Hidden, or left by a file manager."""
    return name.startswith(".") or name.casefold() in _LITTER


def _name(entry: zipfile.ZipInfo) -> str:
    name = entry.filename
    if not entry.flag_bits & _IN_UTF8:
        # macOS writes UTF-8 without saying so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _parts(entry: zipfile.ZipInfo) -> Parts:
    return tuple(part for part in _name(entry).split("/") if part not in ("", "."))


def _is_folder(entry: zipfile.ZipInfo) -> bool:
    return _name(entry).endswith("/") or not _parts(entry)


def _safe_parts(entry: zipfile.ZipInfo) -> Parts:
    name, parts = _name(entry), _parts(entry)
    shown = f"`{shortened(name)}`"
    if (name.startswith("/") and parts) or any(part == ".." or PureWindowsPath(part).drive for part in parts):
        raise _Unfit(f"{shown} would lie outside the game's folder, so nothing was unpacked.")
    if stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
        raise _Unfit(f"{shown} is a link, not a file, so nothing was unpacked. Zip the file that it points to.")
    return parts


def _require_readable(entry: zipfile.ZipInfo, parts: Parts) -> None:
    shown = f"`{shortened('/'.join(parts))}`"
    on_windows = os.name == "nt" and any(re.search(r'[<>:"|?*]|[. ]$', part) or is_reserved(part) for part in parts)
    if on_windows or len(parts) > _DEEPEST or any(len(part.encode()) > 255 or min(part) < " " for part in parts):
        raise _Unfit(f"{shown} is not a name that a file can have here.")
    if entry.flag_bits & _ENCRYPTED:
        raise _Unfit("It has a password. Unpack it yourself, and open the folder.")
    # The other methods can fill the memory before any size is checked.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise _Unfit(f"{shown} is compressed in an unusual way. Unpack the archive yourself, and open the folder.")


def _require_known_format(manifest: bytes) -> None:
    try:
        version = json.loads(manifest)["format"]
    except (ValueError, TypeError, KeyError, RecursionError):
        version = None
    if type(version) is not int:
        raise _Unfit(f"Its {MANIFEST} is damaged: it gives no `format`.")
    if version > ARCHIVE_FORMAT:
        raise _Unfit(f"It is in format {version}, and this tuckbox reads {ARCHIVE_FORMAT}. It needs a newer tuckbox.")


def _root(files: list[Parts]) -> Parts:
    """The folder of the game file that is nearest the top."""
    folders = sorted({parts[:-1] for parts in files if parts[-1].lower() in _GAME_FILES}, key=lambda p: (len(p), p))
    if not folders:
        raise _Unfit("There is no game.yaml in it. To make a game of what it holds, import it.")
    if folders[1:] and len(folders[1]) == len(folders[0]):
        one, other = (shortened("/".join(folder)) for folder in folders[:2])
        raise _Unfit(f"It holds more than one game, such as `{one}` and `{other}`. Unpack it, and open one of them.")
    return folders[0]


def _common_folder(files: list[Parts]) -> Parts:
    levels = zip(*(parts[:-1] for parts in files), strict=False)
    return tuple(names[0] for names in takewhile(lambda names: len(set(names)) == 1, levels))


def _require_distinct(files: list[Parts]) -> None:
    """As Windows and macOS tell names apart, so that an archive opens alike everywhere."""
    folded = [tuple(unicodedata.normalize("NFC", part).casefold() for part in parts) for parts in files]
    taken = {parts[:depth] for parts in folded for depth in range(1, len(parts))}
    for parts, written in zip(folded, files, strict=True):
        if parts in taken:
            raise _Unfit(f"Two things in it are named `{shortened('/'.join(written))}`, so nothing was unpacked.")
        taken.add(parts)
