"""Loads a game's own fonts, for the writing systems that the bundled fonts lack."""

import hashlib
import logging
from collections.abc import Collection, Sequence
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from tuckbox.file_stamps import Stamp, stamp_of
from tuckbox.game.content.definition import Font
from tuckbox.game.text.document import Document
from tuckbox.game.text.paths import ForbiddenPath, GameFolder
from tuckbox.sheets.card_sheet import shortened

MAX_FONT_BYTES = 30_000_000


class UnusableFont(Exception):
    """Its message goes on from the font's name."""


def own_fonts(paths: Sequence[str], characters: Collection[str], folder: GameFolder, document: Document) -> list[Font]:
    """Each with the widths of those of these characters that it has. One that cannot be used is left out."""
    fonts = []
    for index, written in enumerate(paths):
        place, named = ("fonts", index), f"The font `{shortened(written)}`"
        try:
            path = folder.find(written) or folder.find(written, "data")
        except ForbiddenPath as reason:
            document.error(place, f"{named} {reason}. Put the file in the game's folder.")
            continue
        if path is None:
            document.warn(place, f"{named} was not found, so it is left out.")
            continue
        try:
            stamp = stamp_of(file := folder.root / path)
            digest, widths = (_read if stamp and stamp.vouches() else _read.__wrapped__)(file, stamp)
            used = {each: widths[each] for each in sorted(characters) if each in widths}
            fonts.append(Font(path=path, digest=digest, widths=used))
        except OSError as error:
            document.warn(place, f"{named} cannot be opened ({error.strerror}), so it is left out.")
        except UnusableFont as reason:
            document.warn(place, f"{named} {reason}, so it is left out.")
    return fonts


@lru_cache(maxsize=16)
def _read(file: Path, _stamp: Stamp | None) -> tuple[str, dict[str, float]]:
    with file.open("rb") as stream:
        body = stream.read(MAX_FONT_BYTES + 1)
    return hashlib.sha256(body).hexdigest(), widths_in(body)


def widths_in(body: bytes) -> dict[str, float]:
    """In ems, of every character that the font has."""
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

    if len(body) > MAX_FONT_BYTES:
        raise UnusableFont(f"is over the limit of {MAX_FONT_BYTES // 1_000_000} MB")
    if body.startswith(b"ttcf"):
        raise UnusableFont("is a collection of several fonts")
    logging.getLogger("fontTools").setLevel(logging.CRITICAL)
    try:
        with TTFont(BytesIO(body)) as file:
            em, metrics, glyphs = file["head"].unitsPerEm, file["hmtx"], file.getBestCmap()
            widths = {
                chr(code): metrics[glyph][0] / em for code, glyph in (glyphs or {}).items() if glyph in metrics.metrics
            }
    except Exception:
        # A damaged font is reported with a dozen unrelated types of exception.
        raise UnusableFont("cannot be read as one TrueType, OpenType or WOFF font") from None
    if not glyphs:
        raise UnusableFont("has no Unicode characters")
    return widths
