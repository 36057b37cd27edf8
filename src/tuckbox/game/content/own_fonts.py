"""Loads a game's own fonts.

A definition holds each font's tables for shaping, without the outlines. So text can be laid out wherever the
definition is, with no file or store at hand.
"""

import base64
import hashlib
import logging
import unicodedata
import zlib
from collections.abc import Collection, Sequence
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any

from tuckbox.file_stamps import Stamp, stamp_of
from tuckbox.game.content.definition import Font
from tuckbox.game.text.document import Document
from tuckbox.game.text.paths import ForbiddenPath, GameFolder
from tuckbox.sheets.card_sheet import shortened

MAX_FONT_BYTES = 30_000_000

_MOST_UNPACKED = 3 * MAX_FONT_BYTES
_FOR_SHAPING = {"head", "hhea", "hmtx", "maxp", "cmap", "GDEF", "GSUB", "GPOS", "kern", "morx", "fvar", "avar", "HVAR"}
# A font with more, as for Chinese, is cut down to those that the game uses.
_MOST_CHARACTERS_KEPT = 1_500
_ALWAYS_KEPT = "".join(map(chr, range(0x20, 0x7F))) + "…−\u200c\u200d\u25cc"
_TOO_LARGE = f"is over the limit of {MAX_FONT_BYTES // 1_000_000} MB"


class UnusableFont(Exception):
    """Its message goes on from the font's name."""


def own_fonts(paths: Sequence[str], characters: Collection[str], folder: GameFolder, document: Document) -> list[Font]:
    """Each able to set at least those of these characters that it has. One that cannot be used is left out."""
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
            digest, tables = (_read if stamp and stamp.vouches() else _read.__wrapped__)(file, stamp)
            shaping = _packed(tables, frozenset(characters))
            fonts.append(Font(path=path, digest=digest, listed_as="" if written == path else written, shaping=shaping))
        except OSError as error:
            document.warn(place, f"{named} cannot be opened ({error.strerror}), so it is left out.")
        except UnusableFont as reason:
            document.warn(place, f"{named} {reason}, so it is left out.")
    return fonts


def shaping_tables(packed: str) -> bytes:
    """`Font.shaping` as a font file."""
    return zlib.decompressobj().decompress(base64.b64decode(packed), _MOST_UNPACKED)


def unpacked(body: bytes) -> bytes:
    """HarfBuzz does not read WOFF."""
    return _with_tables(body, None) if body.startswith(b"wOF") else body


def tables_in(body: bytes) -> bytes:
    """A font file with only what shaping needs. It refuses a font that some surface could not draw."""
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

    if len(body) > MAX_FONT_BYTES:
        raise UnusableFont(_TOO_LARGE)
    if body.startswith(b"ttcf"):
        raise UnusableFont("is a collection of several fonts")
    logging.getLogger("fontTools").setLevel(logging.CRITICAL)
    try:
        with TTFont(BytesIO(body), lazy=True) as file:
            if sum(getattr(each, "origLength", 0) for each in file.reader.tables.values()) > _MOST_UNPACKED:
                raise UnusableFont(_TOO_LARGE)
            has_outlines = any(tag in file and file.reader[tag] for tag in ("glyf", "CFF ", "CFF2"))
            if not has_outlines or "sbix" in file or ("COLR" in file and file.reader["COLR"][:2] != b"\0\0"):
                raise UnusableFont("has pictures for letters, of a kind that cannot be printed")
            if not (file["head"].unitsPerEm and file["hhea"].numberOfHMetrics and file.reader["hmtx"]):
                raise ValueError
        tables = _with_tables(body, _FOR_SHAPING)
    except UnusableFont:
        raise
    except Exception:
        # A damaged font is reported with a dozen unrelated types of exception.
        raise UnusableFont("cannot be read as one TrueType, OpenType or WOFF font") from None
    if not _harfbuzz().Face(tables).unicodes:
        raise UnusableFont("has no Unicode characters")
    return tables


@lru_cache(maxsize=16)
def _read(file: Path, _stamp: Stamp | None) -> tuple[str, bytes]:
    with file.open("rb") as stream:
        body = stream.read(MAX_FONT_BYTES + 1)
    return hashlib.sha256(body).hexdigest(), tables_in(body)


@lru_cache(maxsize=16)
def _packed(tables: bytes, characters: frozenset[str]) -> str:
    hb = _harfbuzz()
    if len((face := hb.Face(tables)).unicodes) > _MOST_CHARACTERS_KEPT:
        wanted, text = hb.SubsetInput(), "".join(characters)
        wanted.unicode_set.update(
            set(map(ord, _ALWAYS_KEPT + text + unicodedata.normalize("NFC", text) + text.upper()))
        )
        try:
            tables = hb.subset(face, wanted).blob.data
        except RuntimeError:
            raise UnusableFont("is damaged") from None
    return base64.b64encode(zlib.compress(tables)).decode()


def _with_tables(body: bytes, tags: Collection[str] | None) -> bytes:
    from fontTools.ttLib.sfnt import SFNTReader, SFNTWriter  # type: ignore[import-untyped]

    reader, file = SFNTReader(BytesIO(body)), BytesIO()
    kept = sorted(tag for tag in reader.tables if tags is None or tag in tags)
    writer = SFNTWriter(file, len(kept), reader.sfntVersion)
    for tag in kept:
        writer[tag] = reader[tag]
    writer.close()
    return file.getvalue()


def _harfbuzz() -> Any:
    import uharfbuzz

    return uharfbuzz
