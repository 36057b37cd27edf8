"""Gives imported cards their size and back, and lays them out on a table. All card importers share it."""

import math
import os
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from tuckbox.exchange.common.game_builder import Builder
from tuckbox.exchange.common.import_report import Guess, counted
from tuckbox.exchange.common.options import ImportOptions
from tuckbox.exchange.importers.files.bleed import given_bleed, print_shop_size
from tuckbox.exchange.importers.files.source_files import added_picture, refusal
from tuckbox.game.content.card_sets import Size, card_size, most_common
from tuckbox.game.content.definition import BACK_FIELD, STOCK_MARK
from tuckbox.game.loading.spreadsheet_game import plain_table
from tuckbox.game.schema.components import CARD_SIZES
from tuckbox.game.schema.model import MAX_PIECES

MAX_SETS = 200
NO_BACK = "none"

_MILLIMETRES = re.compile(r"([0-9]{1,4}(?:\.[0-9]+)?)(?:mm)?[x×*]([0-9]{1,4}(?:\.[0-9]+)?)(?:mm)?")


class Pictured(NamedTuple):
    """A card whose picture is its whole face."""

    component: str
    name: str
    art: str
    back: str | None
    copies: int = 1
    size: Size | None = None
    """If the source has one."""
    kind: str = "card"
    shape: str = "rectangle"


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
    """The picture that the user names, from the source's folder."""
    if options.back is None or options.back.lower() == NO_BACK:
        return None
    home = source if source.is_dir() else source.parent
    if not os.path.isfile(file := home / options.back):  # noqa: PTH113 (never raises)
        raise refusal(source, f"{options.reading.spell('back', options.back)} names no picture.")
    return added_picture(file, builder)


def set_name(wanted: str) -> str:
    """Names that start with the mark are the stock pieces'."""
    name = wanted.strip() or "Cards"
    return f"Set {name}" if name.startswith(STOCK_MARK) else name


def check_total(source: Path, cards: int) -> None:
    if cards > MAX_PIECES:
        raise refusal(source, f"There are more than {MAX_PIECES:,} cards, which is the limit.")


def add_pictured(source: Path, builder: Builder, cards: Sequence[Pictured], options: ImportOptions) -> None:
    """Copies of one picture become one row. The largest set of cards is the deck."""
    size, bleed = _size_and_bleed(source, builder, cards, options)
    check_total(source, total := sum(card.copies for card in cards))
    groups: dict[str, dict[tuple[str, str | None], Pictured]] = {}
    for card in cards:
        group = groups.setdefault(set_name(card.component), {})
        twin = group.get((card.art, card.back))
        group[card.art, card.back] = twin._replace(copies=twin.copies + card.copies) if twin else card
    has_cards, sets = any(card.kind == "card" for card in cards), {}
    for name in sorted(
        groups, key=lambda name: -sum(card.copies for card in groups[name].values() if card.kind == "card")
    ):
        own = list(groups[name].values())
        is_tile, back = has_cards and own[0].kind != "card", Counter(card.back for card in own).most_common(1)[0][0]
        rows = [
            {"name": card.name, "count": card.copies, "art": card.art}
            | ({BACK_FIELD: card.back} if card.back and card.back != back else {})
            for card in own
        ]
        trimmed = own[0].size and _trimmed(own[0].size, bleed)
        declared = trimmed if is_tile else size or trimmed
        shape = own[0].shape if own[0].shape in ("disc", "hexagon") else None
        settings = {"size": declared, "bleed": bleed or None, **builder.add_catalogue(name, rows), "back": back}
        outline = most_common(card_size(declared, builder.pictures[card.art], bleed) for card in own)
        sets[name] = outline, ({"kind": "tile", "shape": shape} if is_tile else {}) | settings
        copies = counted(sum(card.copies for card in own), "tile" if is_tile else "card")
        backs = counted(len({card.back for card in own} - {None}), "back")
        builder.report.read.append(f"{f'{name}: ' * (len(groups) > 1)}{copies}, {len(own):,} different, with {backs}.")
    if not size and not any(card.size for card in cards):
        width, height = outline = next(iter(sets.values()))[0]
        sentence = f"A picture has no true size, so the cards are {width:g} by {height:g} mm."
        builder.report.guessed.append(Guess(sentence, "size", size_in_words(outline), tuple(CARD_SIZES)))
    builder.report.counts |= {"rows": sum(map(len, groups.values())), "cards": total}
    lay_out(source, builder, sets)


def _size_and_bleed(
    source: Path, builder: Builder, cards: Sequence[Pictured], options: ImportOptions
) -> tuple[Size | None, float]:
    size, bleed = given_size(source, options), given_bleed(source, options)
    shop = None if any(card.size for card in cards) else print_shop_size([builder.pictures[card.art] for card in cards])
    if bleed is not None or shop is None or (size and math.dist(sorted(size), shop[0]) > 1):
        return size, bleed or 0
    usual, bleed = shop
    sentence = f"The pictures have a print shop's size, so {bleed:g} mm of bleed is trimmed from each side."
    builder.report.guessed.append(Guess(sentence, "bleed", f"{bleed:g}", (f"{bleed:g}", "0")))
    if not size:
        sentence = f"That leaves cards of {usual[0]:g} by {usual[1]:g} mm."
        builder.report.guessed.append(Guess(sentence, "size", size_in_words(usual), tuple(CARD_SIZES)))
    return size or usual, bleed


def _trimmed(size: Size, bleed: float) -> Size:
    return max(round(size[0] - 2 * bleed, 2), 1), max(round(size[1] - 2 * bleed, 2), 1)


def lay_out(source: Path, builder: Builder, sets: Mapping[str, tuple[Size, dict[str, Any]]]) -> None:
    """A deck, a discard pile and a hand for each seat. Each set comes with its outline and its settings."""
    if len(sets) > MAX_SETS:
        raise refusal(source, f"There are {len(sets):,} sets of cards, and the limit is {MAX_SETS}.")
    table = plain_table({name: size for name, (size, _) in sets.items()})
    components = {
        name: {"kind": "card", **{key: _plain(value) for key, value in settings.items() if value is not None}}
        for name, (_, settings) in sets.items()
    }
    tabletop = table.pop("table") | {"seating": "sides"}
    builder.game |= {"players": table.pop("players"), "table": tabletop, "components": components, **table}


def _plain(value: object) -> object:
    return list(value) if isinstance(value, tuple) else value
