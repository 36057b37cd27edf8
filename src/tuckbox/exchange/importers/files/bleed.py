"""Settles how much bleed imported pictures have: as the user says, or by the sizes that print shops ask for."""

import re
from collections.abc import Collection
from pathlib import Path

from tuckbox.exchange.common.options import ImportOptions
from tuckbox.exchange.importers.files.source_files import refusal
from tuckbox.game.content.card_sets import Size
from tuckbox.game.schema.components import CARD_SIZES, MAX_BLEED
from tuckbox.game.schema.set_parts import Art

_RESOLUTIONS = (300, 600, 1200)
_USUAL_BLEED = (2.9, 3.25)
"""3 mm, 36 pixels at 300 dpi, or an eighth of an inch."""
_EVEN = 0.12


def given_bleed(source: Path, options: ImportOptions) -> float | None:
    if options.bleed is None:
        return None
    found = re.fullmatch(r"\s*([0-9]{0,3}[.,]?[0-9]{1,6})\s*(?:mm)?\s*", options.bleed)
    if not found or (bleed := float(found[1].replace(",", "."))) > MAX_BLEED:
        example = options.reading.spell("bleed", 3)
        raise refusal(source, f"Bleed is in millimetres, from 0 to {MAX_BLEED}, as in {example}.")
    return bleed


def print_shop_size(pictures: Collection[Art]) -> tuple[Size, float] | None:
    """The usual card, and the usual bleed, that every one of these measures at a printer's resolution."""
    shapes = {(min(each.width, each.height), max(each.width, each.height)) for each in pictures}
    for pixels in shapes if len(shapes) == 1 else ():
        for dpi in _RESOLUTIONS:
            # Any square picture has an even margin round a square card, so that says nothing.
            for size in (each for each in CARD_SIZES.values() if each[0] != each[1]):
                across, down = ((count * 25.4 / dpi - length) / 2 for count, length in zip(pixels, size, strict=True))
                if abs(across - down) < _EVEN and _USUAL_BLEED[0] < across < _USUAL_BLEED[1]:
                    return size, round((across + down) / 2, 2)
    return None
