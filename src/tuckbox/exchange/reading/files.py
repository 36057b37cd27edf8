"""Getting at a source's files, within the limits."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from tuckbox.exchange.building import Builder
from tuckbox.game.archives import MAX_FILES, is_litter
from tuckbox.game.pictures import MAX_PICTURE_BYTES
from tuckbox.game.problems import GameError, Problem

MAX_SOURCE_BYTES = 500_000_000
MAX_FOLDER_DEPTH = 8


def refusal(source: Path, message: str, line: int | None = None) -> GameError:
    return GameError([Problem(name_of(source), line, message)])


def name_of(path: Path) -> str:
    """A name that the system could not decode holds characters that cannot be stored."""
    return (path.name or path.resolve().name).encode(errors="replace").decode()


def start_of(source: Path, length: int = 4096) -> bytes:
    """Nothing for what is not a file that can be read."""
    try:
        if source.is_file():
            with source.open("rb") as stream:
                return stream.read(length)
    except OSError:
        pass
    return b""


def content_of(source: Path, limit: int = MAX_SOURCE_BYTES) -> bytes:
    try:
        if source.stat().st_size > limit:
            raise refusal(source, f"The file is over the limit of {limit // 1_000_000} MB.")
        if not source.is_file():
            raise refusal(source, "This is not a file.")
        return source.read_bytes()
    except OSError as error:
        raise refusal(source, f"The file cannot be opened: {error.strerror}.") from None


def files_in(folder: Path, depth: int = MAX_FOLDER_DEPTH) -> list[Path]:
    """In the order that a person would list them: 2 before 10. Shortcuts to folders are not followed."""

    def walk(inner: str, levels: int) -> Iterator[str]:
        try:
            entries = [entry for entry in os.scandir(inner) if not is_litter(entry.name)]
        except OSError:
            return
        for entry in sorted(entries, key=lambda entry: _naturally(entry.name)):
            if not entry.is_dir(follow_symlinks=False):
                yield entry.path
            elif levels:
                yield from walk(entry.path, levels - 1)

    found = []
    for path in walk(str(folder), depth):
        found.append(Path(path))
        if len(found) > MAX_FILES:
            raise refusal(folder, f"This folder holds more than {MAX_FILES:,} files, which is the limit.")
    return found


def added_picture(file: Path, builder: Builder) -> str | None:
    """Its path in the game. One that cannot be used is reported as skipped."""
    try:
        return builder.add_art(Path(name_of(file)).stem, content_of(file, MAX_PICTURE_BYTES))
    except GameError as error:
        builder.report.skip(name_of(file), str(error).partition(": ")[2])
        return None


def _naturally(name: str) -> tuple[list[str | int], str]:
    parts = re.split(r"([0-9]+)", name.rpartition(".")[0].casefold() or name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], name
