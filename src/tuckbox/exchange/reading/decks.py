"""What the readers of cards share: the cards' size and back, and the table that they are laid on."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tuckbox.exchange.building import Builder
from tuckbox.exchange.options import ImportOptions
from tuckbox.exchange.reading.files import added_picture, refusal
from tuckbox.game.bare import plain_table
from tuckbox.game.cardsets import Size
from tuckbox.game.components import CARD_SIZES
from tuckbox.game.definition import STOCK_MARK
from tuckbox.game.model import MAX_PIECES

MAX_SETS = 200
NO_BACK = "none"

_MILLIMETRES = re.compile(r"([0-9]{1,4}(?:\.[0-9]+)?)(?:mm)?[x×*]([0-9]{1,4}(?:\.[0-9]+)?)(?:mm)?")


def given_size(source: Path, options: ImportOptions) -> Size | None:
    if options.size is None:
        return None
    written = re.sub(r"[-_ ]", "", options.size).lower().replace(",", ".")
    if named := next((size for name, size in CARD_SIZES.items() if name.lower() == written), None):
        return named
    if (found := _MILLIMETRES.fullmatch(written)) and min(float(found[1]), float(found[2])) >= 1:
        return float(found[1]), float(found[2])
    example = options.reading.spell("size", "63x88")
    raise refusal(source, f"A size is in millimetres, as in {example}, or one of {', '.join(CARD_SIZES)}.")


def size_in_words(size: Size) -> str:
    """As the option would say it."""
    return next((name for name, usual in CARD_SIZES.items() if usual == size), f"{size[0]:g}x{size[1]:g}")


def given_back(source: Path, options: ImportOptions, builder: Builder) -> str | None:
    """The picture that the user names, from the source's folder or the current one."""
    if options.back is None or options.back.lower() == NO_BACK:
        return None
    home = source if source.is_dir() else source.parent
    file = next(filter(os.path.isfile, (home / options.back, Path(options.back))), None)
    if file is None:
        raise refusal(source, f"{options.reading.spell('back', options.back)} names no picture.")
    return added_picture(file, builder)


def set_name(wanted: str) -> str:
    """Names that start with the mark are the stock pieces'."""
    name = wanted.strip() or "Cards"
    return f"Set {name}" if name.startswith(STOCK_MARK) else name


def check_total(source: Path, cards: int) -> None:
    if cards > MAX_PIECES:
        raise refusal(source, f"There are more than {MAX_PIECES:,} cards, which is the limit.")


def lay_out(source: Path, builder: Builder, sets: Mapping[str, tuple[Size, dict[str, Any]]]) -> None:
    """A deck, a discard pile and a hand for each seat. Each set comes with its outline and its settings."""
    if len(sets) > MAX_SETS:
        raise refusal(source, f"There are {len(sets):,} sets of cards, and the limit is {MAX_SETS}.")
    table = plain_table({name: size for name, (size, _) in sets.items()})
    components = {
        name: {"kind": "card", **{key: _plain(value) for key, value in settings.items() if value is not None}}
        for name, (_, settings) in sets.items()
    }
    builder.game |= {"players": table.pop("players"), "table": table.pop("table"), "components": components, **table}


def _plain(value: object) -> object:
    return list(value) if isinstance(value, tuple) else value
