"""Exports pictures in the sizes, and under the names, that a print shop asks for."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from PIL import Image

from tuckbox.exchange.common.progress import Progress
from tuckbox.exchange.exporters.pictures import Wanted, pixels_for, rendered
from tuckbox.exchange.exporters.printables import Printable, Side
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.text.paths import slug
from tuckbox.geometry.pose import Size

ShopName = Literal["thegamecrafter", "makeplayingcards"]

_DPI = 300
_INCH = 25.4
_MOST_SCALED = 0.07
_SAME_SIZE = 0.3
"""In millimetres."""


class Shop(NamedTuple):
    title: str
    bleed_pixels: float
    cards: dict[str, Size]
    """Its products, with their sizes once cut, in inches."""
    chits: dict[str, Size]


SHOPS: dict[ShopName, Shop] = {
    "thegamecrafter": Shop(
        "The Game Crafter",
        37.5,
        {
            "Poker Deck": (2.5, 3.5), "Bridge Deck": (2.25, 3.5), "Tarot Deck": (2.75, 4.75), "Mini Deck": (1.75, 2.5),
            "Micro Deck": (1.25, 1.75), "Jumbo Deck": (3.5, 5.5), "Domino Deck": (1.75, 3.5), "Business Deck": (2, 3.5),
            "Square Deck": (3.5, 3.5), "Euro Square Deck": (2.75, 2.75), "Small Square Deck": (2.5, 2.5),
        },
        {"Small Square Chit": (0.5, 0.5), "Medium Square Chit": (0.75, 0.75), "Large Square Chit": (1, 1)},
    ),
    "makeplayingcards": Shop(
        "MakePlayingCards",
        36,
        {
            "Poker": (2.5, 3.5), "Bridge": (2.25, 3.5), "Tarot": (2.75, 4.75), "Mini": (1.75, 2.5), "Jumbo": (3.5, 5),
            "Domino": (1.75, 3.5), "Business": (2, 3.5), "Square": (3.5, 3.5), "Small Square": (2, 2),
        },
        {},
    ),
}  # fmt: skip


def write_for_a_shop(
    game: LoadedGame,
    things: Sequence[Printable],
    folder: Path,
    name: ShopName,
    notes: dict[str, None],
    progress: Progress,
) -> int:
    """A folder for each thing to order. Returns how many pictures there are."""
    shop, files = SHOPS[name], defaultdict[Wanted, list[Path]](list)
    bleed = shop.bleed_pixels * _INCH / _DPI
    orders: defaultdict[tuple[str, Size], list[Printable]] = defaultdict(list)
    for thing in things:
        orders[thing.component, (min(thing.front.size), max(thing.front.size))].append(thing)
    stems: set[str] = set()
    for number, ((component, own), order) in enumerate(orders.items(), 1):
        product, size = _product_for(shop, order[0], own, notes)
        stem = f"{slug(component, 'pieces')}-{slug(product, 'custom-size')}"
        stems.add(stem := f"{stem}-{number}" if stem in stems else stem)
        for file, side in _named_by_quantity(order) if name == "thegamecrafter" else _one_for_each_copy(order):
            lying = size[::-1] if side.size[0] > side.size[1] else size
            files[Wanted(side, pixels_for(game, lying, _DPI, bleed), lying, bleed)].append(folder / stem / file)
    for done, (paths, image) in enumerate(zip(files.values(), rendered(game, list(files), notes), strict=True)):
        progress("Drawing pictures", done, len(files))
        flat = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("RGB")
        for path in paths:
            path.parent.mkdir(parents=True, exist_ok=True)
        # Their cards are upright, so one that lies on its side is turned.
        upright = flat.transpose(Image.Transpose.ROTATE_90) if flat.width > flat.height else flat
        upright.save(paths[0], dpi=(_DPI, _DPI), compress_level=3)
        for path in paths[1:]:
            path.write_bytes(paths[0].read_bytes())
    return sum(map(len, files.values()))


def _product_for(shop: Shop, thing: Printable, own: Size, notes: dict[str, None]) -> tuple[str, Size]:
    """The nearest in size, if a piece can be scaled to it without much change. Otherwise no name, and its own size."""
    products = (shop.cards if thing.kind == "card" else shop.chits) if thing.front.shape == "rectangle" else {}
    sizes = {name: (across * _INCH, down * _INCH) for name, (across, down) in products.items()}
    misfits = {
        name: max(abs(one / other - 1) for one, other in zip(size, own, strict=True)) for name, size in sizes.items()
    }
    product = min(misfits, key=misfits.__getitem__, default="")
    said = f"`{thing.component}` is {own[0]:g} by {own[1]:g} mm"
    if not product or misfits[product] > _MOST_SCALED:
        notes[f"{said}, and tuckbox knows no product of {shop.title} like that. It keeps its own size, with bleed."] = (
            None
        )
        return "", own
    size = sizes[product]
    if max(abs(one - other) for one, other in zip(size, own, strict=True)) > _SAME_SIZE:
        notes[f"{said}, so it is scaled to cover a {product}, of {size[0]:.1f} by {size[1]:.1f}. Check its edges."] = (
            None
        )
    return product, size


def _shared_back(order: Sequence[Printable]) -> Side | None:
    return order[0].back if all(each.back is order[0].back for each in order) else None


def _named_by_quantity(order: Sequence[Printable]) -> Iterator[tuple[str, Side]]:
    """The upload reads the side and the quantity from the brackets, and pairs a face with the back of its name."""
    if shared := _shared_back(order):
        yield "back.png", shared
    for number, thing in enumerate(order, 1):
        stem = f"cards/{number:0{len(str(len(order)))}}-{slug(thing.name, 'piece')}"
        yield f"{stem}[face,{thing.count}].png", thing.front
        if thing.back and not shared:
            yield f"{stem}[back].png", thing.back


def _one_for_each_copy(order: Sequence[Printable]) -> Iterator[tuple[str, Side]]:
    """The upload fills a deck's places in the order of the files, so fronts and backs have the same numbers."""
    if shared := _shared_back(order):
        yield "back.png", shared
    copies = [thing for thing in order for _ in range(thing.count)]
    has_backs = any(each.back for each in order)
    for number, thing in enumerate(copies, 1):
        file = f"{number:0{len(str(len(copies)))}}-{slug(thing.name, 'piece')}.png"
        yield f"fronts/{file}", thing.front
        if not shared and has_backs:
            yield f"backs/{file}", thing.back or thing.front
