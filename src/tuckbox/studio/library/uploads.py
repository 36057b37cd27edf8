"""Adds uploaded pictures, fonts and spreadsheets to a game's folder. None replaces a file unless asked to."""

import re
import threading
import unicodedata
from collections.abc import Sequence
from itertools import count
from pathlib import Path, PurePosixPath
from typing import Literal

from msgspec import Struct

from tuckbox.exchange.importers.files.rulebook import RulebookPage
from tuckbox.game.content.own_fonts import UnusableFont, tables_in
from tuckbox.game.content.picture_sizes import SUFFIXES, measure
from tuckbox.game.content.rasters import UnusablePicture
from tuckbox.game.loading.load import EXAMPLES
from tuckbox.game.text.paths import ForbiddenPath, GameFolder, is_reserved, slug
from tuckbox.sheets.card_sheet import shortened
from tuckbox.studio.files.refusals import NotSaved
from tuckbox.studio.files.writing import replace_files
from tuckbox.studio.library.listing import FONT_SUFFIXES, SHEET_SUFFIXES

_DEEPEST = 8
_LONGEST_NAME = 200
"""In bytes, without its number and its ending."""

_naming = threading.Lock()


class PutPicture(Struct, rename="camel"):
    path: str
    outcome: Literal["added", "unchanged", "replaced", "taken"]
    """If it is taken, a different picture is there, and has been left as it is."""


def add_file(folder: Path, name: str, content: bytes, may_share: bool = True) -> str:
    """Its path in the folder, which gets a number if another file has its name. With `may_share`, a twin will do.

    The folders in `name` are dropped, but for `icons/`.
    """
    given = PurePosixPath(name.replace("\\", "/"))
    suffix, stem = given.suffix.lower(), _usable_everywhere(given.stem)
    if suffix in SUFFIXES:
        require_picture(given.name, content)
    elif suffix in FONT_SUFFIXES:
        _require_font(given.name, content)
    elif suffix not in SHEET_SUFFIXES:
        kinds = "a picture (PNG, JPEG, WebP, GIF or SVG), a font (TTF, OTF or WOFF)"
        raise NotSaved(f"`{shortened(given.name)}` is neither {kinds} nor a spreadsheet (CSV, TSV, XLSX, XLS or ODS).")
    home = "art" if suffix in SUFFIXES else "fonts" if suffix in FONT_SUFFIXES else "data"
    home += "/icons" if home == "art" and given.parent.name == "icons" else ""
    with _naming:
        paths = (f"{home}/{stem}{_numbered(n)}{suffix}" for n in count(1))
        path = next(each for each in paths if _is_free_for(folder, {each: content if may_share else b""}))
        _write_missing(folder, {path: content})
        return GameFolder(folder).find(path) or path


def put_picture(folder: Path, written: str, content: bytes, replaces: bool) -> PutPicture:
    """Where a cell that says `written` finds it: in `art`, unless such a file is somewhere else already."""
    given = PurePosixPath(written.replace("\\", "/"))
    if given.suffix.lower() not in SUFFIXES or len(given.parts) > _DEEPEST:
        limit = f"PNG, JPEG, WebP, GIF or SVG, at most {_DEEPEST} folders deep"
        raise NotSaved(f"`{shortened(written)}` is not the path of a picture ({limit}).")
    require_picture(given.name, content)
    usable = "/".join(map(_usable_everywhere, (*given.parent.parts, given.stem))) + given.suffix.lower()
    with _naming:
        try:
            listing = GameFolder(folder)
            found = (listing.find(name, start) for name in (str(given), usable) for start in ("", "art", "data"))
            path = next(filter(None, found), None) or listing.place_for(f"art/{usable}")
        except ForbiddenPath as reason:
            raise NotSaved(f"`{shortened(written)}` {reason}.") from None
        is_there = (folder / path).exists()
        if is_there and _is_free_for(folder, {path: content}):
            return PutPicture(path, "unchanged")
        if is_there and not replaces:
            return PutPicture(path, "taken")
        replace_files(folder, {path: content})
        return PutPicture(path, "replaced" if is_there else "added")


def _usable_everywhere(name: str) -> str:
    """Changed no more than some system demands, as a sheet may name the file already."""
    allowed = re.sub(r'[<>:"/\\|?*\x00-\x1f\x7f-\x9f]', "_", unicodedata.normalize("NFC", name))
    usable = allowed.encode(errors="ignore")[:_LONGEST_NAME].decode(errors="ignore").strip(". ") or "file"
    return re.sub(r"\.|$", "_", usable, count=1) if is_reserved(usable) else usable


def add_rulebook(folder: Path, name: str, pages: Sequence[RulebookPage]) -> str:
    """Saves the pictures of its pages, and gives rules that show each above its words."""
    with _naming:
        for number in count(1):
            home = f"art/{slug(PurePosixPath(name).stem, 'rules')}{_numbered(number)}"
            files = {f"{home}/page-{at}.webp": page.picture for at, page in enumerate(pages, 1)}
            if _is_free_for(folder, files):
                break
        _write_missing(folder, files)
    shown = enumerate(zip(files, pages, strict=True), 1)
    return "".join(
        f"{block}\n\n" for at, (path, page) in shown for block in (f"![Page {at}]({path})", *page.paragraphs)
    )


def add_standard_deck(folder: Path) -> dict[str, str]:
    """The settings of a component for it."""
    original = EXAMPLES / "klondike"
    with _naming:
        for number in count(1):
            name = f"playing-cards{_numbered(number)}"
            files = {f"art/{name}/{each.name}": each.read_bytes() for each in (original / "art").iterdir()}
            files[f"data/{name}.csv"] = (
                (original / "data/cards.csv").read_bytes().replace(b"art/", f"art/{name}/".encode())
            )
            if _is_free_for(folder, files):
                break
        _write_missing(folder, files)
    return {"kind": "card", "size": "poker", "sheet": f"data/{name}.csv", "back": f"art/{name}/back.svg"}


def _numbered(number: int) -> str:
    return f"-{number}" if number > 1 else ""


def require_picture(name: str, content: bytes) -> None:
    try:
        measure(content)
    except UnusablePicture as reason:
        raise NotSaved(f"`{shortened(name)}` {reason}.") from None


def _require_font(name: str, content: bytes) -> None:
    try:
        tables_in(content)
    except UnusableFont as reason:
        raise NotSaved(f"`{shortened(name)}` {reason}.") from None


def _is_free_for(folder: Path, files: dict[str, bytes]) -> bool:
    """Whether each of these is missing, or is there with just this content."""
    listing = GameFolder(folder)
    try:
        return all(not (found := listing.find(p)) or (folder / found).read_bytes() == files[p] for p in files)
    except (ForbiddenPath, OSError) as reason:
        raise NotSaved(f"The folder of {next(iter(files))} cannot be used: {reason}.") from None


def _write_missing(folder: Path, files: dict[str, bytes]) -> None:
    listing = GameFolder(folder)
    replace_files(folder, {listing.place_for(path): new for path, new in files.items() if not listing.find(path)})
