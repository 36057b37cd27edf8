"""Collects the display list of one side of a piece while it is being laid out."""

import weakref
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from tuckbox.faces.model.display import (
    AnyItem,
    Box,
    Face,
    GroupEnd,
    GroupStart,
    LiveText,
    Oval,
    Picture,
    Polygon,
    Slot,
    TokenArea,
)
from tuckbox.faces.model.rect import Rect, whole_card
from tuckbox.faces.text.fitting import MAX_CHARACTERS, Style, fit_text, read_text
from tuckbox.faces.text.fonts import BOLD, Fonts
from tuckbox.faces.text.keywords import Keywords
from tuckbox.faces.text.markup import Span
from tuckbox.faces.text.placing import SetItem
from tuckbox.game.content.definition import Definition
from tuckbox.game.schema.card_schema import CardSchema
from tuckbox.game.schema.references import ICON
from tuckbox.geometry.units import hundredths

_SMALLEST_CAPTION = 150

_keywords_by_schema: dict[int, Keywords] = {}


def _keywords_of(schema: CardSchema) -> Keywords | None:
    if schema.keywords and id(schema) not in _keywords_by_schema:
        _keywords_by_schema[id(schema)] = Keywords(schema.keywords)
        weakref.finalize(schema, _keywords_by_schema.pop, id(schema), None)
    return _keywords_by_schema.get(id(schema))


class Drawing:
    def __init__(self, definition: Definition, size: tuple[float, float], paper: str, rounding: float) -> None:
        self.art = definition.art
        self.fonts = Fonts(definition.fonts)
        self.written: Mapping[str, str] = {}
        """What live fields read in place of what is printed."""
        self._keywords = _keywords_of(definition.card_schema)
        self.rect = whole_card(size)
        self.unit = min(self.rect.width, self.rect.height) / 63
        """A millimetre on a poker card. Our own designs measure in it, so that they scale with the card."""
        self.corner = self.rect.short_side * rounding / 100
        self.paper = paper
        self.items: list[AnyItem] = []
        self.slots: list[Slot] = []
        self.live: list[LiveText] = []
        self.cut: tuple[tuple[int, int], ...] = ()
        self.token_areas: list[TokenArea] = []
        self.cut_short: list[str] = []
        """What did not fit, in words for a warning."""
        self.shrunk: list[str] = []
        """What fits whole, but only at less than its size, in the same way."""
        self.left_out: list[str] = []
        """What this shape has no room for at all, in the same way."""
        self.faults: list[str] = []
        """Anything else that is not drawn as the designer asked, each as the end of a sentence."""
        self.unknown_icons: dict[str, str] = {}
        """With the first part of the face that names each."""
        self._icons = {name: path for name, path in definition.card_schema.icons.items() if path in self.art}

    @contextmanager
    def group(
        self, about: Rect, rotation: float = 0, opacity: float = 1, clip: Box | Oval | Polygon | None = None
    ) -> Iterator[None]:
        """For the items that are added meanwhile."""
        is_needed = bool(rotation or opacity < 1 or clip)
        if is_needed:
            x, y, _, _ = about.centred(0, 0).whole
            self.items.append(GroupStart(x, y, rotation, opacity, clip))
        yield
        if is_needed:
            self.items.append(GroupEnd())

    def read(self, text: str, what: str = "the text") -> list[Span]:
        for name in ICON.findall(text[:MAX_CHARACTERS]) if "{" in text else ():
            if name not in self._icons:
                self.unknown_icons.setdefault(name, what)
        spans = read_text(text, self._icons)
        return list(self._keywords.styled(spans)) if self._keywords else spans

    def write(self, what: str, text: str | Sequence[Span], rect: Rect, style: Style) -> None:
        self.items += self.fit(what, self.read(text, what) if isinstance(text, str) else text, rect, style)

    def fit(self, what: str, spans: Sequence[Span], rect: Rect, style: Style) -> list[SetItem]:
        fitted = fit_text(spans, rect, style, self.art, self.fonts)
        if not fitted.whole:
            self.cut_short.append(what)
        elif fitted.shrunk:
            self.shrunk.append(what)
        return fitted.items

    def caption(self, what: str, text: str, rect: Rect, largest: float, color: str, font: int = BOLD) -> None:
        """In the middle of `rect`."""
        smallest = min(_SMALLEST_CAPTION, 5 * self.unit)
        self.write(what, text, rect, Style(largest, smallest, color, font, "center", "middle", leading=1.08))

    def show_whole(self, art: str, rect: Rect) -> None:
        """As large as fits, with nothing cropped."""
        self.items.append(rect.shrunk_to(self.art[art].width / self.art[art].height).picture(art))

    def face(self, bleed: float) -> Face:
        """A picture that fills the face runs past each edge by `bleed` millimetres."""
        items, past = self.items, -hundredths(bleed)
        if past:
            fillers = [each for each in items if isinstance(each, Picture) and each == self.rect.picture(each.art)]
            larger = {id(each): self.rect.inset(past, past).picture(each.art) for each in fillers}
            items = [larger.get(id(each), each) for each in items]
        width, height, changing = (
            round(self.rect.width),
            round(self.rect.height),
            (tuple(self.live), tuple(self.token_areas)),
        )
        return Face(width, height, self.paper, tuple(items), tuple(self.slots), *changing, self.cut)
