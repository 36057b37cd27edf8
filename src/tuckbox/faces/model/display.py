"""A display list holds everything needed to draw one side of a piece, measured from its top left corner.

A colour is `#rgb`, `#rrggbb` or `#rrggbbaa`.
"""

from typing import Literal

from msgspec import Struct

from tuckbox.geometry.units import Hundredths


class Item(Struct, array_like=True):
    x: Hundredths
    y: Hundredths


class Box(Item, tag=0):
    width: Hundredths
    height: Hundredths
    color: str
    radius: Hundredths = 0
    stroke: Hundredths = 0
    """An outline this wide, centred on the edge. 0 fills the box."""


class Run(Item, omit_defaults=True):
    """Letters of one font, on one line. `x` is their left end and `y` their baseline."""

    text: str
    """In the order of reading."""
    size: Hundredths
    width: Hundredths
    """As measured here. A surface whose font sets it wider squeezes it to this."""
    color: str
    font: int = 0
    """The number of a bundled font. Bold and italic are imitated where its family has none."""
    own: str = ""
    """One of the game's own fonts, named as art is. `font` is then only bold or italic."""
    spacing: float = 0
    """After each letter, in ems."""
    rtl: bool = False
    """It runs from right to left."""


class Text(Run, tag=1):
    pass


class Halo(Run, tag=8):
    """The shape of a run in one colour, as its outline or shadow. It is not read as words."""

    spread: Hundredths = 0
    """How far it reaches past the letters."""
    blur: Hundredths = 0
    """As of a CSS shadow."""


class Effect(Item):
    """Makes a halo for a run, this far from it."""

    color: str
    spread: Hundredths = 0
    blur: Hundredths = 0


class Picture(Item, tag=2):
    """Art, cropped to the box. Unless `whole` says otherwise, it is centred and scaled to cover the box."""

    width: Hundredths
    height: Hundredths
    art: str
    word: str = ""
    """What an icon in a line of text is read aloud as."""
    whole: tuple[Hundredths, Hundredths, Hundredths, Hundredths] | None = None
    """The left, top, width and height that all of the art is stretched to."""
    tint: str = ""
    """Multiplies its colours. Art that is all black takes this colour instead."""


class Oval(Item, tag=3):
    """The ellipse that fills a box."""

    width: Hundredths
    height: Hundredths
    color: str
    stroke: Hundredths = 0
    """An outline this wide, centred on the edge. 0 fills the ellipse."""


class Polygon(Struct, array_like=True, tag=4):
    """Always closed."""

    points: tuple[tuple[Hundredths, Hundredths], ...]
    color: str
    stroke: Hundredths = 0
    """An outline this wide, centred on the edge, with round joins. 0 fills the polygon."""


class Shading(Item, tag=5):
    """Fills a box with colours that are evenly spaced, from one point to another."""

    width: Hundredths
    height: Hundredths
    colors: tuple[str, ...]
    start: tuple[Hundredths, Hundredths]
    end: tuple[Hundredths, Hundredths] | None = None
    """Without it they run outwards, to the edge of the ellipse that fills the box."""


class GroupStart(Item, tag=6):
    """Applies to the items up to its `GroupEnd`. Groups can lie inside groups."""

    rotation: float = 0
    """In degrees, clockwise about `x` and `y`."""
    opacity: float = 1
    """Of each item by itself."""
    clip: Box | Oval | Polygon | None = None
    """Nothing is drawn outside it. It is not drawn itself."""
    mirrored: bool = False
    """Left and right change places, about `x`."""


class GroupEnd(Struct, array_like=True, tag=7):
    pass


AnyItem = Box | Text | Halo | Picture | Oval | Polygon | Shading | GroupStart | GroupEnd


class Slot(Struct, array_like=True):
    """A rectangle left clear for something that changes in play, such as a counter's number."""

    x: Hundredths
    y: Hundredths
    width: Hundredths
    height: Hundredths
    size: Hundredths
    """Of text in it, at the largest."""
    color: str
    holds: Literal["text", "number", "tick"] = "text"


class LiveText(Struct, array_like=True):
    """A rectangle for a live field, or for the count of a counter. A browser sets a number that changes by itself."""

    x: Hundredths
    y: Hundredths
    width: Hundredths
    height: Hundredths
    size: Hundredths
    color: str
    font: int
    align: Literal["left", "center", "right"]
    vertical_align: Literal["top", "middle", "bottom"]
    name: str
    printed: str
    """What it reads where the card is not in play, as in a search. Empty for a counter, and on a back."""
    rotation: float = 0
    """In degrees, clockwise about its middle."""
    opacity: float = 1
    own: str = ""
    spacing: float = 0
    effects: tuple[Effect, ...] = ()
    items: tuple[Text | Halo | Picture, ...] = ()
    """`printed`, as it is set."""


class TokenArea(Struct, array_like=True):
    """Where these counters are drawn, in this order, and not at their anchors."""

    x: Hundredths
    y: Hundredths
    width: Hundredths
    height: Hundredths
    counters: tuple[str, ...]
    smallest: Hundredths
    largest: Hundredths
    """Of a token. 0 is no bound."""
    color: str | None
    """Of the words on the bubbles and chips."""


class Face(Struct, array_like=True):
    width: Hundredths
    height: Hundredths
    paper: str
    """The colour under everything, or "" for none. Items are drawn over it in order, clipped to the piece's form."""
    items: tuple[AnyItem, ...] = ()
    slots: tuple[Slot, ...] = ()
    """One for a counter's number, a timer's time, a card's writing, a bag's count or the piece in a bowl. A sheet
    has one for each of its fields, in order, and a score pad one for each line."""
    live: tuple[LiveText, ...] = ()
    token_areas: tuple[TokenArea, ...] = ()
    cut: tuple[tuple[Hundredths, Hundredths], ...] = ()
    """The corners of a piece that is cut to a shape of its own, in place of its form."""

    @property
    def rim(self) -> tuple[tuple[float, float], ...]:
        """`cut`, from its centre."""
        return tuple((x - self.width / 2, y - self.height / 2) for x, y in self.cut)

    @property
    def printed_items(self) -> list[AnyItem]:
        """With each live field as it is printed."""
        items = list(self.items)
        for each in self.live:
            group = GroupStart(each.x + each.width // 2, each.y + each.height // 2, each.rotation, each.opacity)
            items += (group, *each.items, GroupEnd()) if each.items else ()
        return items

    def is_filled_by(self, picture: Picture) -> bool:
        """Exactly, or with the same bleed past every edge."""
        size = self.width - 2 * picture.x, self.height - 2 * picture.y
        return picture.x == picture.y <= 0 and (picture.width, picture.height) == size

    @property
    def bleed(self) -> Hundredths:
        """How far its art runs past its edges."""
        return max((-each.x for each in self.items if isinstance(each, Picture) and self.is_filled_by(each)), default=0)
