"""Loads a game's own fonts, for the writing systems that the bundled fonts lack."""

import hashlib
import logging
from collections.abc import Collection, Sequence
from io import BytesIO

from tuckbox.game.content.definition import Font
from tuckbox.game.text.document import Document
from tuckbox.game.text.paths import ForbiddenPath, GameFolder
from tuckbox.sheets.card_sheet import shortened

MAX_FONT_BYTES = 30_000_000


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
        elif (folder.root / path).stat().st_size > MAX_FONT_BYTES:
            document.warn(place, f"{named} is over the limit of {MAX_FONT_BYTES // 1_000_000} MB, so it is left out.")
        elif font := _read(folder, path, characters):
            fonts.append(font)
        else:
            document.warn(place, f"{named} cannot be read as one TrueType, OpenType or WOFF font, so it is left out.")
    return fonts


def _read(folder: GameFolder, path: str, characters: Collection[str]) -> Font | None:
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

    logging.getLogger("fontTools").setLevel(logging.CRITICAL)
    try:
        body = (folder.root / path).read_bytes()
        with TTFont(BytesIO(body)) as file:
            em, metrics, glyphs = file["head"].unitsPerEm, file["hmtx"], file.getBestCmap()
            widths = {each: metrics[glyphs[ord(each)]][0] / em for each in sorted(characters) if ord(each) in glyphs}
    except Exception:
        # A damaged font is reported with a dozen unrelated types of exception.
        return None
    return Font(path=path, digest=hashlib.sha256(body).hexdigest(), widths=widths)
