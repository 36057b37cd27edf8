"""Writes an archive: one zip file of a game, its art and its configurations."""

import json
import os
import shutil
import stat
import tempfile
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.loading.archives import ARCHIVE_FORMAT, MANIFEST, check_archive, is_litter
from tuckbox.game.loading.configurations import PRIVATE, is_configuration
from tuckbox.game.loading.game_files import files_of
from tuckbox.game.text.paths import slug
from tuckbox.game.text.problems import GameError, Problem

# The same game always gives the same bytes.
_DATED = (2020, 1, 1, 0, 0, 0)
_PACKED_ALREADY = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".xlsx", ".ods")


def file_stem(game: LoadedGame) -> str:
    return slug(game.definition.file.name, "game") + f"-revision-{game.revision}" * bool(game.revision)


def archive_name(game: LoadedGame) -> str:
    return f"{file_stem(game)}.tuckbox.zip"


def write_archive(game: LoadedGame, target: Path, more: Mapping[str, bytes] | None = None) -> int:
    """Of a game that has a folder, with these further files. It appears whole or not at all. Returns how many files."""
    if os.path.lexists(target):
        raise GameError([Problem(str(target), None, "This is there already. Choose another name, or remove it.")])
    files = files_of(game)
    for file in (file for file in files if any(map(is_litter, file.split("/")))):
        raise GameError([Problem(file, None, "The game uses this hidden file, which no archive holds. Rename it.")])
    manifest = json.dumps({"format": ARCHIVE_FORMAT, "name": game.definition.file.name}, indent=2) + "\n"
    try:
        with tempfile.TemporaryDirectory(prefix=".tuckbox-", dir=target.parent) as scratch:
            with zipfile.ZipFile(written := Path(scratch, "archive"), "w") as archive:
                archive.writestr(_entry(MANIFEST), manifest)
                for file in files:
                    name = file if file != game.file else "game.yaml"
                    with (game.folder / file).open("rb") as original, archive.open(_entry(name), "w") as packed:
                        shutil.copyfileobj(original, packed)
                for name, content in (more or {}).items():
                    archive.writestr(_entry(name), content)
            check_archive(written, target.name)
            if any(map(is_configuration, [*files, *(more or {})])):
                written.chmod(PRIVATE)
            _put_in_place(written, target)
    except OSError as error:
        at_fault = error.filename if error.filename and ".tuckbox-" not in str(error.filename) else target
        raise GameError([Problem(str(at_fault), None, f"The archive cannot be written: {error.strerror}.")]) from None
    return len(files) + len(more or {})


def _entry(name: str) -> zipfile.ZipInfo:
    entry = zipfile.ZipInfo(name, _DATED)
    entry.compress_type = zipfile.ZIP_STORED if name.lower().endswith(_PACKED_ALREADY) else zipfile.ZIP_DEFLATED
    entry.external_attr = (stat.S_IFREG | (PRIVATE if is_configuration(name) else 0o644)) << 16
    return entry


def _put_in_place(written: Path, target: Path) -> None:
    # Claiming the name first means that a file which has appeared meanwhile is not replaced.
    target.touch(exist_ok=False)
    try:
        written.replace(target)
    except OSError:
        with suppress(OSError):
            target.unlink()
        raise
