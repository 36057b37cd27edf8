"""Lists and reads the files of an import, within the limits."""

import io
import os
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from tuckbox.exchange.common.game_builder import Builder
from tuckbox.exchange.common.import_report import Guess
from tuckbox.game.content.picture_sizes import SUFFIXES
from tuckbox.game.content.rasters import UnusablePicture
from tuckbox.game.content.svg_files import WholePicture, whole_picture
from tuckbox.game.loading.archives import MAX_FILES, is_litter
from tuckbox.game.text.characters import storable
from tuckbox.game.text.paths import GameFolder
from tuckbox.game.text.problems import GameError, Problem
from tuckbox.sheets.card_sheet import SheetError
from tuckbox.sheets.decoding import decode, encoding_of, how_to_settle
from tuckbox.sheets.options import ReadOptions

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

MAX_NESTING = 50
MAX_SOURCE_BYTES = 500_000_000
MAX_FOLDER_DEPTH = 8


def refusal(source: Path, message: str, line: int | None = None) -> GameError:
    return GameError([Problem(name_of(source), line, message)])


def name_of(path: Path) -> str:
    return storable(path.name or path.resolve().name)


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


def opening_of(source: Path) -> str:
    """Enough of a text to know its kind by, or nothing for what is not text. Its accents may be wrong."""
    start = start_of(source, 16_384)
    encoding = encoding_of(start)
    return start.decode(encoding, "replace").lstrip("\ufeff") if encoding else ""


def text_of(source: Path, reading: ReadOptions, limit: int, builder: Builder) -> str:
    """A guess at its encoding is reported."""
    try:
        decoded = decode(content_of(source, limit), reading)
    except SheetError as error:
        raise refusal(source, error.remark.message, error.remark.line) from None
    if decoded.doubt:
        builder.report.guessed.append(Guess(how_to_settle(decoded, reading), "encoding", decoded.encoding))
    return decoded.text


def xml_elements(source: Path, tag: str, limit: int) -> Iterator["Element"]:
    from defusedxml import DefusedXmlException, ElementTree

    depth = 0
    try:
        for event, element in ElementTree.iterparse(io.BytesIO(content_of(source, limit).lstrip()), ("start", "end")):
            depth += 1 if event == "start" else -1
            if depth > MAX_NESTING:
                raise refusal(source, f"It is nested more than {MAX_NESTING} deep, which is the limit.")
            if event == "end" and element.tag == tag:
                yield element
    except DefusedXmlException:
        raise refusal(source, "It declares XML entities, which are never read.") from None
    except ElementTree.ParseError as error:
        raise refusal(source, f"This is not valid XML: {str(error).partition(':')[0]}.", error.position[0]) from None
    except (LookupError, ValueError):
        raise refusal(source, "Its encoding cannot be read. Save it as UTF-8.") from None


def files_in(folder: Path, depth: int = MAX_FOLDER_DEPTH, most: int | None = None) -> list[Path]:
    """In the order that a person would list them: 2 before 10. With `most`, it stops there and never raises."""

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
    for path in islice(walk(str(folder), depth), most):
        found.append(Path(path))
        if len(found) > MAX_FILES:
            raise refusal(folder, f"This folder holds more than {MAX_FILES:,} files, which is the limit.")
    return found


def is_picture(file: Path) -> bool:
    return file.suffix.lower() in SUFFIXES


def added_picture(file: Path, builder: Builder, within: GameFolder | None = None) -> str | None:
    """Its path in the game. One that cannot be used is reported as skipped."""
    try:
        return builder.add_art(Path(name_of(file)).stem, picture_at(file, within).content)
    except UnusablePicture as reason:
        builder.report.skip(name_of(file), f"The picture {reason}.")
        return None


def picture_at(file: Path, within: GameFolder | None) -> WholePicture:
    """An SVG takes in the pictures that it links to `within` a folder, or else within its own."""
    if not file.is_file():
        raise UnusablePicture("is not a file")
    file = file.parent.resolve() / file.name
    folder = within if within and file.is_relative_to(within.root) else GameFolder(file.parent)
    return whole_picture(folder, file.relative_to(folder.root).as_posix())


def _naturally(name: str) -> tuple[list[str | int], str]:
    parts = re.split(r"([0-9]+)", name.rpartition(".")[0].casefold() or name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], name
